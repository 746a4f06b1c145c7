/** What a query can ask of an episode. */
import { REFUSAL_REASONS } from '../../sim/actions/refusal';
import { FAMILIES, TIERS } from '../../sim/task/tiers';
import { CAUSES } from '../attribution/arms';
import { FAILURE_MODES } from '../failure-modes';
import type { EpisodeResult } from '../metrics';
import { OUTCOME_KINDS, OUTCOMES } from '../outcome';
import { CUES, DETAILS, FUNNEL_LEVELS, STAGES, type Loss, type Slip } from '../stages/stages';

export interface QueriedEpisode extends EpisodeResult {
  readonly repeat: number;
  /** A blind review's episodes have none of these. */
  readonly blocker?: Slip | null;
  readonly unmet?: readonly Loss[];
  readonly findings?: readonly number[];
  readonly suggestions: readonly { readonly mode: string }[];
  readonly labels: readonly { readonly mode: string; readonly note: string | null }[];
  readonly cause: string | null;
}

type Value = string | number | boolean | null | undefined;

export interface Field {
  /** A `name` matches whole, and a `text` in part. */
  readonly kind: 'name' | 'text' | 'number' | 'boolean';
  /** All that it can be, where that is fixed. */
  readonly values?: readonly string[];
  /** With several, any may match. */
  of(episode: QueriedEpisode): Value | Value[];
}

const name = (of: Field['of'], values?: readonly string[]): Field => ({
  kind: 'name',
  of,
  ...(values && { values }),
});
const number = (of: Field['of']): Field => ({ kind: 'number', of });

export const FIELDS: Readonly<Record<string, Field>> = {
  id: name(({ id }) => [id, id.slice(0, 8)]),
  task: name(({ task }) => task),
  tier: name(({ tier }) => tier, TIERS),
  scenario: number(({ scenario }) => scenario),
  family: name(({ family }) => family, FAMILIES),
  level: number(({ level }) => level),
  pair: name(({ pair }) => pair),
  apartment: name(({ apartment }) => apartment),
  crossRoom: { kind: 'boolean', of: ({ crossRoom }) => crossRoom === 1 },
  instruction: { kind: 'text', of: ({ instruction }) => instruction },
  repeat: number(({ repeat }) => repeat),
  outcome: name(
    ({ outcome }) => [outcome, OUTCOME_KINDS[outcome]],
    [...OUTCOMES, 'failure', 'unfinished'],
  ),
  steps: number(({ steps }) => steps),
  planSteps: number(({ planSteps }) => planSteps),
  refusals: number(({ refusals }) => refusals),
  tokens: number(({ tokens }) => tokens),
  cost: number(({ cost }) => cost),
  goalShare: number(({ goalShare }) => goalShare),
  sideEffects: number(({ sideEffects }) => sideEffects),
  stage: name(({ blocker }) => blocker?.stage, STAGES),
  step: number(({ blocker }) => blocker?.step),
  reason: name(({ blocker }) => blocker?.reason, REFUSAL_REASONS),
  detail: name(({ blocker }) => blocker?.detail, DETAILS),
  verb: name(({ blocker }) => blocker?.verb),
  clause: name(({ blocker }) => blocker?.clause),
  object: name(({ blocker }) => blocker?.object),
  other: name(({ blocker }) => blocker?.other),
  class: name(({ blocker }) => blocker?.class),
  container: name(({ blocker }) => blocker?.container),
  room: name(({ blocker }) => blocker?.room),
  cue: name(({ blocker }) => blocker?.cue, CUES),
  cueNumber: number(({ blocker }) => blocker?.cueNumber),
  cueText: { kind: 'text', of: ({ blocker }) => blocker?.cueText },
  facts: { kind: 'text', of: ({ blocker }) => blocker?.facts },
  knownAt: number(({ blocker }) => blocker?.knownAt),
  lookIn: { kind: 'text', of: ({ blocker }) => blocker?.lookIn },
  deadEndAt: number(({ blocker }) => blocker?.deadEndAt),
  unmet: name(({ unmet }) => unmet?.map(({ stage }) => stage), STAGES),
  lostAt: name(({ unmet }) => unmet?.map(({ lostAt }) => lostAt), FUNNEL_LEVELS),
  finding: number(({ findings = [] }) => [...findings]),
  suggested: name(({ suggestions: [first] }) => first?.mode, [...FAILURE_MODES, 'none']),
  tag: name(({ labels }) => labels.map(({ mode }) => mode)),
  note: { kind: 'text', of: ({ labels }) => labels.map(({ note }) => note) },
  cause: name(({ cause }) => cause, CAUSES),
};

/** What a word without a field is looked for in. */
export const ANY_TEXT: Field = {
  kind: 'text',
  of: ({ task, tier, instruction, outcome, labels, blocker }) => [
    task,
    tier,
    instruction,
    outcome,
    blocker?.stage,
    ...labels.flatMap(({ mode, note }) => [mode, note]),
  ],
};
