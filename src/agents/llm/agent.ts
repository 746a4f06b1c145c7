/** The reference agent of the paper's Appendix L: Perception, then Memory, then Planning. */
import { mapValues } from '../../base/objects';
import { textAnswer, type Answer } from '../../models/call';
import type { Ask } from '../../models/client';
import type { Repair } from '../../sim/repairs';
import { isChallenge } from '../../sim/world/observation';
import { challengeTemplate } from '../challenge-template';
import { ofRole, type Cue, type Demonstration, type Implementation } from '../design';
import { intervene } from '../intervention/intervene';
import { reworded } from '../intervention/rewording';
import { placeholderText, placeholderThought } from '../placeholder-text';
import { truePerception, type Probes } from '../probes';
import type { Template } from '../template';
import { modelMemory } from './memory';
import { noisyPerception, visualPerception } from './perception';
import { modelPlanning } from './planning';
import { PRESET_RULES } from './presets';
import type { LlmOptions, LlmSpec } from './settings';

/** The variable through which each repair reaches Planning. */
const CARRIERS: Partial<Record<Repair, string>> = { memory: 'summary', room: 'targetRoom' };

function perceptionOf(
  { options, templates, endpoints }: LlmSpec,
  ask: Ask | undefined,
): Probes['perception'] {
  if (templates.perception && ask)
    return visualPerception(templates.perception, ofRole(endpoints, 'perception'), ask);
  const { perceptionNoise } = PRESET_RULES[options.preset];
  return perceptionNoise ? noisyPerception(perceptionNoise) : truePerception;
}

/** A repair or an edit reaches Planning even where the preset withholds Memory's own answer. */
export const createPlayer: Implementation<LlmOptions>['createPlayer'] =
  (frozen, models, replace) => (turn, truth, intervention) => {
    const { wording, repairs = [] } = intervention;
    const forTask = (template: Template, role: string): Template =>
      isChallenge(turn.observation) && (role === 'memory' || role === 'planning')
        ? challengeTemplate(template, role)
        : template;
    const spec = {
      ...frozen,
      templates: mapValues(frozen.templates, (template, role) =>
        reworded(forTask(template, role), wording),
      ),
    };
    const edited = (['summary', 'targetRoom'] as const).filter(
      (name) => intervention[name] !== undefined,
    );
    const restored = [...edited, ...repairs.flatMap((repair) => CARRIERS[repair] ?? [])];
    const probes: Probes = {
      perception: perceptionOf(spec, models.perception),
      memory: modelMemory(spec, ofRole(models, 'memory')),
      planning: modelPlanning(spec, ofRole(models, 'planning'), restored),
    };
    return intervene(replace(probes, wording ?? 0, false), turn, truth, intervention);
  };

export function writeAnswer(
  { role, command, observation, thought, summary, targetRoom }: Demonstration,
  options: LlmOptions,
): Answer {
  const replies: Record<string, unknown> = {
    perception: { objects: [...new Set(observation.visible.map((object) => object.class))] },
    memory: { memory: summary, target_room: targetRoom },
    planning: { thought: options.thought ? thought : undefined, ...command },
  };
  return textAnswer(JSON.stringify(replies[role]));
}

export function placeholderAnswer(cue: Cue, options: LlmOptions): Answer {
  const { step, room } = cue.observation;
  // The most words that Memory is asked for.
  const summary = placeholderText(80, step + 1);
  return writeAnswer(
    { ...cue, thought: placeholderThought(step), summary, targetRoom: room },
    options,
  );
}
