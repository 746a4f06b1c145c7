/** The new-run form's values, and those that it opens with. */
import { roleSetting } from '../../records/settings/role-setting';
import type { RunSettings } from '../../records/settings/schema';
import type { DesignOutline } from '../../service/designs/views';
import type { RunView } from '../../service/runs/views';
import { FAMILIES, type Family } from '../../sim/task/tiers';
import { isByHand, presetSetting, settingsIn } from '../shared/design-facts';
import { endpointDraftOf, lastEndpoint, ownEndpointOf, type EndpointDraft } from './endpoint-draft';
import { entriesOf, type Entries, type Settings } from './entries';

export const KINDS = ['model', 'study', 'rules', 'hand'] as const;
export type Kind = (typeof KINDS)[number];

/** What belongs to one design, and is never sent for another. */
export interface DesignDraft {
  readonly entries: Entries;
  /** By role. Without one, a role has its default prompt and the shared endpoint. */
  readonly prompts: Readonly<Record<string, string | undefined>>;
  readonly endpoints: Readonly<Record<string, EndpointDraft | null | undefined>>;
}

export interface Draft {
  kind: Kind;
  /** The design that was chosen last. A kind that does not offer it takes its first. */
  agent: string;
  name: string;
  tasks: string;
  /** The run makes its own tasks, of the families in `adaptive`. */
  isAdaptive: boolean;
  adaptive: Family[];
  budget: string;
  /** For a study: a model on each line, or one for each role with a plus between them. */
  models: string;
  skipUnserved: boolean;
  presets: string[];
  endpoint: EndpointDraft;
  /** The settings of episodes, requests and caps, which designs share. */
  entries: Entries;
  byDesign: Readonly<Record<string, DesignDraft | undefined>>;
}

/** `copy` is a run's settings, all of which the form takes. */
export type Opening =
  { readonly kind?: Kind; readonly tasks?: string } | { readonly copy: RunSettings };

export function designsFor(designs: readonly DesignOutline[], kind: Kind): DesignOutline[] {
  if (kind === 'hand') return designs.filter(isByHand);
  return designs.filter(({ isPaid, outside }) => !outside && isPaid === (kind !== 'rules'));
}

export function chosenDesign(
  designs: readonly DesignOutline[],
  { kind, agent }: Pick<Draft, 'kind' | 'agent'>,
): DesignOutline {
  const offered = designsFor(designs, kind);
  const design = offered.find(({ name }) => name === agent) ?? offered[0];
  if (!design) throw new Error(`There is no design of agent for the kind "${kind}".`);
  return design;
}

export function designDraftOf({ byDesign }: Draft, { name }: DesignOutline): DesignDraft {
  return byDesign[name] ?? { entries: {}, prompts: {}, endpoints: {} };
}

/** The prompt of each role that a run used. */
export function promptsIn({ roles }: DesignOutline, given: Settings): Record<string, string> {
  return Object.fromEntries(
    roles.flatMap(({ name }) => {
      const prompt = given[roleSetting(name, 'prompt')];
      return typeof prompt === 'string' ? [[name, prompt]] : [];
    }),
  );
}

function copied(designs: readonly DesignOutline[], run: RunSettings): Partial<Draft> {
  const design = designs.find(({ name }) => name === run.agent);
  if (!design) return {};
  const endpoints = design.roles.map(
    ({ name }) => [name, ownEndpointOf(designs, run, name)] as const,
  );
  return {
    kind: design.isPaid ? 'model' : 'rules',
    agent: design.name,
    tasks: run.tasks,
    ...(run.adaptive && {
      isAdaptive: true,
      adaptive: run.adaptive,
      budget: String(run.budget ?? ''),
    }),
    ...(design.isPaid && { endpoint: endpointDraftOf(designs, run) }),
    entries: entriesOf(settingsIn(design, 'episodes', 'requests', 'caps'), run),
    byDesign: {
      [design.name]: {
        entries: entriesOf(settingsIn(design, 'design', 'probes'), run),
        prompts: promptsIn(design, run),
        endpoints: Object.fromEntries(endpoints),
      },
    },
  };
}

export function firstDraft(
  designs: readonly DesignOutline[],
  runs: readonly RunView[],
  opening: Opening,
): Draft {
  const usualPreset = designs.map(presetSetting).find(Boolean)?.unset;
  return {
    kind: 'model',
    agent: '',
    name: '',
    tasks: 'ablation',
    isAdaptive: false,
    adaptive: [...FAMILIES],
    budget: '',
    models: '',
    skipUnserved: false,
    presets: usualPreset ? [usualPreset] : [],
    endpoint: lastEndpoint(designs, runs),
    entries: {},
    byDesign: {},
    ...('copy' in opening ? copied(designs, opening.copy) : opening),
  };
}

/** A run of any paid design but the first says which in its name. */
export function suggestedName(
  designs: readonly DesignOutline[],
  runs: readonly RunView[],
  draft: Draft,
): string {
  const design = chosenDesign(designs, draft);
  const model = draft.endpoint.model.trim().split('/').at(-1) || 'model';
  const stem = {
    model: design === designsFor(designs, 'model')[0] ? model : `${model}-${design.name}`,
    study: 'study',
    rules: design.name,
    hand: 'by-hand',
  }[draft.kind];
  let number = 1;
  while (runs.some(({ name, study }) => [name, study].includes(`${stem}-${number}`))) number++;
  return `${stem}-${number}`;
}
