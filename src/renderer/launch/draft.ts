/** The new-run form's values, and how they become a request. */
import type { Preset } from '../../agents/llm/presets';
import type { AgentName } from '../../agents/registry';
import type { RunSettings } from '../../records/settings/schema';
import type { Api } from '../../service/contract';
import type { RunView } from '../../service/runs/views';
import type { Study } from '../../service/studies/study';

export type Settings = Partial<Omit<RunSettings, 'agent'>>;

export interface Draft {
  readonly kind: 'model' | 'study' | 'rules' | 'hand';
  /** For `rules`. */
  readonly agent: Exclude<AgentName, 'llm'>;
  /** For a study: a model on each line, or Memory's and Planning's with a plus between them. */
  readonly models: string;
  readonly presets: readonly Preset[];
  readonly settings: Settings;
}

/** The endpoint that was used last. */
export function lastAddress(runs: readonly RunView[]): Settings {
  const last =
    runs.find(
      ({ agent, sample, untrusted }) => agent === 'llm' && !sample && untrusted.length === 0,
    )?.manifest ?? {};
  const kept = ['profile', 'baseUrl', 'apiKeyEnv', 'model']
    .filter((key) => last.baseUrl && last[key])
    .map((key) => [key, last[key]] as const);
  return Object.fromEntries(kept);
}

/** A `start` that says who plays brings all its settings, so that a repeated run gains no endpoint. */
export function firstDraft(runs: readonly RunView[], start: Partial<Draft> = {}): Draft {
  const usual = { tasks: 'ablation', ...lastAddress(runs) };
  return {
    kind: 'model',
    agent: 'symbolic',
    models: '',
    presets: ['full'],
    ...start,
    settings: start.kind ? (start.settings ?? usual) : { ...usual, ...start.settings },
  };
}

/** The form for the same run again, under a new name. */
export function draftOf({ agent, name: _, ...settings }: RunSettings): Partial<Draft> {
  return agent === 'llm' ? { kind: 'model', settings } : { kind: 'rules', agent, settings };
}

export function draftOfStudy({
  models,
  presets,
  description: _,
  ...settings
}: Study): Pick<Draft, 'models' | 'presets' | 'settings'> {
  return {
    models: models
      .map(
        ({ model, memoryModel, planningModel }) =>
          model ?? [memoryModel, planningModel].join(' + '),
      )
      .join('\n'),
    presets,
    settings,
  };
}

export function suggestedName(
  { kind, agent, settings: { model = 'model' } }: Draft,
  runs: readonly RunView[],
): string {
  const stem = {
    model: model.trim().split('/').at(-1) ?? '',
    study: 'study',
    rules: agent,
    hand: 'by-hand',
  }[kind];
  let number = 1;
  while (runs.some(({ name, study }) => [name, study].includes(`${stem}-${number}`))) number++;
  return `${stem}-${number}`;
}

export function runRequestOf(
  { kind, agent, settings }: Draft,
  name: string,
): Parameters<Api['runs']['start']>[0] {
  const { tasks, seed, concurrency, repeats, maxSteps, range, chosenFrom } = settings;
  const { perceptionProbe, memoryProbe, planningProbe } = settings;
  const own = agent === 'symbolic' && { perceptionProbe, memoryProbe, planningProbe };
  if (kind === 'rules')
    return { agent, name, tasks, seed, concurrency, repeats, maxSteps, range, chosenFrom, ...own };
  const fitting = Object.entries(settings).filter(
    ([key]) =>
      settings.preset === 'vlm' || key === 'perceptionProbe' || !key.startsWith('perception'),
  );
  return { ...Object.fromEntries(fitting), agent: 'llm', name };
}

/** A draft may hold these from a run, and a study refuses them. */
const RUN_ONLY = ['model', 'preset', 'chosenFrom', 'shard'];

export function studyOf(
  { models, presets, settings }: Draft,
  name: string,
): Parameters<Api['studies']['start']>[0] {
  const shared = Object.fromEntries(
    Object.entries(settings).filter(([key]) => !RUN_ONLY.includes(key) && !key.endsWith('Probe')),
  );
  const entries = models
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      const [first = '', second] = line.split(' + ');
      return second ? { memoryModel: first, planningModel: second } : first;
    });
  return { ...shared, name, models: entries, presets: [...presets] };
}
