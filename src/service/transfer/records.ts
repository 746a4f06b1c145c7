/** Episodes, steps, tags and model calls as flat records, the same in CSV and in JSON Lines. */
import { modesOf } from '../../analysis/failure-modes';
import type { Slip } from '../../analysis/stages/stages';
import { csvLine } from '../../analysis/tables/writers';
import { capitalised } from '../../base/format';
import { wellFormedJson } from '../../base/objects';
import type { ModelCall } from '../../models/call';
import { modelOf } from '../../records/manifest';
import { specOf, type RunRow } from '../../records/run';
import type { Step } from '../../records/step';
import type { Label } from '../../records/tag';
import { listCalls, stepsWithCalls } from '../../store/calls';
import type { Connection } from '../../store/connection';
import { listSteps } from '../../store/steps';
import type { EpisodeView, ListedEpisode } from '../episodes/views';
import type { ExportTable } from './requests';

type Value = string | number | boolean | null | object;

const EPISODE = [
  'tier',
  'scenario',
  'apartment',
  'crossRoom',
  'instruction',
  'outcome',
  'steps',
  'planSteps',
  'refusals',
  'tokens',
  'cost',
  'goalShare',
  'sideEffects',
  'cause',
  'error',
  'taskHash',
] as const satisfies (keyof EpisodeView)[];
/** They come last, so that no other column moves. */
const CHALLENGE = ['family', 'level', 'pair'] as const satisfies (keyof EpisodeView)[];
const STEP = [
  'action',
  'target',
  'ok',
  'reason',
  'message',
  'room',
  'summary',
  'targetRoom',
  'tokens',
  'met',
  'delta',
  'stateHash',
] as const satisfies (keyof Step)[];
const TAG = [
  'mode',
  'step',
  'endStep',
  'note',
  'author',
  'kind',
  'createdAt',
] as const satisfies (keyof Label)[];
const CALL = [
  'probe',
  'attempt',
  'messages',
  'parameters',
  'reply',
  'reasoning',
  'finishReason',
  'tokens',
  'cost',
  'latencyMs',
  'servedBy',
  'cached',
  'error',
] as const satisfies (keyof ModelCall)[];

const SLIP = [
  'stage',
  'step',
  'clause',
  'object',
  'reason',
  'detail',
  'verb',
  'other',
  'class',
  'container',
  'room',
] as const satisfies (keyof Slip)[];

/** Empty but for challenge tasks. They come last, so that no older column moves. */
const CUE = [
  'cue',
  'cueNumber',
  'cueText',
  'facts',
  'knownAt',
  'lookIn',
] as const satisfies (keyof Slip)[];

const BLOCKER = [...SLIP, ...CUE, 'deadEndAt'] as const;

/** A run, with those of its episodes that are to be written. */
export interface Selected {
  readonly run: RunRow;
  readonly episodes: readonly ListedEpisode[];
}

const KEYS = ['run', 'episode', 'task', 'repeat'];

const COLUMNS: Readonly<Record<ExportTable, readonly string[]>> = {
  episodes: [
    ...KEYS,
    'agent',
    'model',
    ...EPISODE,
    'suggestedMode',
    'suggestedStep',
    'modes',
    'notes',
    ...BLOCKER.map((key) => `blocker${capitalised(key)}`),
    ...CHALLENGE,
  ],
  steps: [...KEYS, 'step', ...STEP, 'thought'],
  tags: [...KEYS, ...TAG],
  unmet: [...KEYS, ...SLIP, 'lostAt', ...CUE],
  calls: [...KEYS, 'step', ...CALL, 'toolCalls', 'cachedPromptCost'],
};

/** A step at a time, since every call of a conversation holds all that came before it. */
function* callValues(db: Connection, episode: string): Generator<Value[]> {
  for (const step of stepsWithCalls(db, episode))
    for (const call of listCalls(db, episode, step))
      yield [
        step,
        ...CALL.map((key) => call[key]),
        call.toolCalls ?? null,
        call.cachedPromptCost ?? null,
      ];
}

function valuesOf(
  db: Connection,
  run: RunRow,
  episode: ListedEpisode,
  table: ExportTable,
): Iterable<Value[]> {
  const {
    id,
    labels,
    suggestions: [suggested],
  } = episode;
  if (table === 'steps')
    return listSteps(db, id).map((step) => [
      step.index,
      ...STEP.map((key) => step[key]),
      step.thought ?? null,
    ]);
  if (table === 'tags') return labels.map((label) => TAG.map((key) => label[key]));
  if (table === 'unmet')
    return episode.unmet.map((loss) => [
      ...SLIP.map((key) => loss[key]),
      loss.lostAt,
      ...CUE.map((key) => loss[key] ?? null),
    ]);
  if (table === 'calls') return callValues(db, id);
  const judged = [
    suggested?.mode ?? null,
    suggested?.step ?? null,
    modesOf(labels).join(' '),
    labels.flatMap(({ note }) => note ?? []).join('\n'),
    ...BLOCKER.map((key) => episode.blocker?.[key] ?? null),
    ...CHALLENGE.map((key) => episode[key]),
  ];
  return [[run.agent, modelOf(specOf(run)), ...EPISODE.map((key) => episode[key]), ...judged]];
}

function* rowsOf(
  db: Connection,
  runs: readonly Selected[],
  table: ExportTable,
): Generator<Value[]> {
  for (const { run, episodes } of runs)
    for (const episode of episodes)
      for (const values of valuesOf(db, run, episode, table))
        yield [run.name, episode.id, episode.task, episode.repeat, ...values];
}

/** With a byte order mark, without which Excel misreads accents. A list is JSON in its cell. */
export function* csvRecords(
  db: Connection,
  runs: readonly Selected[],
  table: ExportTable,
): Generator<string> {
  yield `\uFEFF${csvLine(COLUMNS[table])}\r\n`;
  for (const row of rowsOf(db, runs, table))
    yield `${csvLine(row.map((value) => (value instanceof Object ? JSON.stringify(value) : value)))}\r\n`;
}

export function* jsonRecords(
  db: Connection,
  runs: readonly Selected[],
  table: ExportTable,
): Generator<string> {
  for (const row of rowsOf(db, runs, table))
    yield `${wellFormedJson(Object.fromEntries(COLUMNS[table].map((name, index) => [name, row[index]])))}\n`;
}
