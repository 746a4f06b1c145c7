import { ofRole, type Design, type RepairEffects } from '../design';
import { usesVariable, type Template } from '../template';
import { TASK_VARIABLES, VIEW_VARIABLES } from '../variables';
import { PRESET_RULES, probeChangedBy, type Preset } from './presets';
import memoryV1 from './prompts/memory-v1.txt?raw';
import memoryV2 from './prompts/memory-v2.txt?raw';
import perception from './prompts/perception.txt?raw';
import planning from './prompts/planning.txt?raw';
import { LLM_SETTINGS, type LlmOptions, type LlmSpec } from './settings';

const COMMON = {
  ...TASK_VARIABLES,
  ...VIEW_VARIABLES,
  history: 'The latest actions with their results, as many as the window holds',
};

/** The variables through which a preset acts on a probe. Without them it would change nothing. */
function neededBy(preset: Preset, probe: 'memory' | 'planning'): readonly string[] {
  const { withholds, adds, memoryNoise } = PRESET_RULES[preset];
  if (probe === 'memory') return memoryNoise || withholds?.memory ? ['inventory'] : [];
  if (withholds?.memory) return [];
  return adds === 'fullHistory' ? [adds] : (withholds?.planning ?? []);
}

function presetFaults(template: Template, preset: Preset, probe: 'memory' | 'planning'): string[] {
  return neededBy(preset, probe)
    .filter((name) => !usesVariable(template, name))
    .map(
      (name) => `The preset ${preset} works through {{${name}}}, which this prompt does not use.`,
    );
}

function repairs({ options: { preset }, templates, own }: LlmSpec): RepairEffects {
  const { withholds, perceptionNoise } = PRESET_RULES[preset];
  const reads = (name: string): boolean =>
    !!own?.planning || usesVariable(ofRole(templates, 'planning'), name);
  const effect = (name: string): 'adds' | 'replaces' =>
    withholds?.planning?.includes(name) ? 'adds' : 'replaces';
  const canMiss = !!own?.perception || preset === 'vlm' || !!perceptionNoise;
  return {
    intent: 'replaces',
    ...(canMiss && { perception: 'replaces' }),
    ...(reads('summary') && { memory: effect('summary') }),
    ...(reads('targetRoom') && { room: effect('targetRoom') }),
  };
}

export const llm = {
  description: "The paper's Perception, Memory and Planning probes. Two calls a step.",
  isDeterministic: false,
  isPaid: true,
  settings: LLM_SETTINGS,
  roles: {
    perception: {
      prompts: { v1: perception },
      variables: { classes: 'Every class in the apartment' },
      usedWith: { setting: 'preset', value: 'vlm' },
      getsPictures: () => true,
    },
    memory: {
      // The example in v1 reports finished work, which small models copy before they have done any.
      prompts: { v1: memoryV1, v2: memoryV2 },
      variables: {
        ...COMMON,
        summary: 'Its own previous summary',
        floorPlan: 'A sentence on the attached picture. Only in visual-map',
      },
      promptFaults: (template, { preset }) => presetFaults(template, preset, 'memory'),
      getsPictures: ({ preset }) => PRESET_RULES[preset].adds === 'floorPlan',
    },
    planning: {
      prompts: { v1: planning },
      variables: {
        ...COMMON,
        summary: 'The Historical Summary',
        targetRoom: "Memory's target room",
        fullHistory: 'Every action so far. Only in raw-history',
      },
      promptFaults: (template, { preset }) => presetFaults(template, preset, 'planning'),
    },
  },
  needsCamera: ({ preset }) => preset === 'vlm',
  whyNotReplaceable: (probe, { preset }) =>
    probe === probeChangedBy(preset)
      ? 'The preset works on the built-in probe that this would replace'
      : null,
  repairs,
  load: () => import('./agent'),
} satisfies Design<LlmOptions>;
