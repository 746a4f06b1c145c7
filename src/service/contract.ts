/** The one API that the window, the HTTP host and the command line share. */
import { oc, type, type ContractRouterClient } from '@orpc/contract';
import { z } from 'zod';
import type { AttributionEstimate } from '../analysis/attribution/words';
import type { StepProgress } from '../analysis/diagnosis/step-progress';
import type { Mode } from '../analysis/failure-modes';
import type { ImportedRun } from '../analysis/imported-run';
import type { Table } from '../analysis/tables/table';
import { PROBE_NAMES, type ModelCall } from '../models/call';
import type { Inspection } from '../models/inspect';
import type { SceneGraph } from '../sim/scene/graph';
import type { Scene } from '../sim/scene/scene';
import type { Task } from '../sim/task/task';
import type { Label } from '../store/labels';
import type { AttributionReport, AttributionStatus } from './attribution/report';
import type { Diagnosis } from './diagnosis/diagnosis';
import type { OpinionAnswer } from './diagnosis/opinion';
import { studySchema, type Study } from './experiments/study-request';
import type { Relative } from './forks/family';
import { attributionRequestSchema, forkRequestSchema } from './forks/requests';
import { generationRequestSchema } from './generation-request';
import {
  blindSchema,
  labelRequestSchema,
  modeRequestSchema,
  remark,
  reviewRequestSchema,
} from './labelling/requests';
import {
  addressSchema,
  amendmentFields,
  endpointFields,
  playFields,
  runNameSchema,
  runRequestSchema,
  type RunRequest,
} from './run-request';
import { exportRequestSchema } from './transfer/requests';
import type {
  ActionOutline,
  ComparisonView,
  EpisodeView,
  Estimate,
  Generation,
  HandTurn,
  KeysView,
  PromptTest,
  QueueEntry,
  Recording,
  Replay,
  ReviewView,
  RunView,
  SearchHit,
  TaskCheck,
  Verification,
  WorkspaceView,
} from './views';

const reference = z.string().min(1);

/** A run's name or id. */
const aRun = z.strictObject({ run: reference });

const aReview = z.strictObject({ review: reference });

const someRuns = z.strictObject({ runs: z.array(reference).min(1) });

/** An episode's id, or enough of its beginning to tell it from the others. */
const anEpisode = z.strictObject({ episode: reference });

/** A selection, as for `--tasks`. */
const someTasks = z.strictObject({ tasks: reference.default('all') });

const verdictRequestSchema = z
  .strictObject({
    task: reference,
    decision: z.enum(['accept', 'revise', 'discard']),
    executable: z.boolean().optional(),
    clear: z.boolean().optional(),
    reachable: z.boolean().optional(),
    /** The corrected task. It is proved, and then waits for a verdict of its own. */
    revision: z.unknown().optional(),
    ...remark,
  })
  .refine(
    ({ decision, executable, clear, reachable }) =>
      decision !== 'accept' || ![executable, clear, reachable].includes(false),
    'A task that fails a check cannot be accepted. Revise or discard it.',
  )
  .refine(({ decision, revision }) => decision === 'revise' || revision === undefined, {
    path: ['revision'],
    error: 'Only "revise" takes a revision.',
  });

export const contract = {
  workspace: {
    describe: oc.output(type<WorkspaceView>()),
    /** Changes whenever any process has written to the database. Cheap enough to poll. */
    revision: oc.output(type<string>()),
    /** Every client of this service then sees the other database. */
    open: oc
      .input(z.strictObject({ file: z.string().trim().min(1), create: z.boolean().default(false) }))
      .output(type<WorkspaceView>()),
    /** Instructions, summaries and notes in which each of the words begins a word. */
    search: oc.input(z.strictObject({ text: z.string().max(500) })).output(type<SearchHit[]>()),
  },
  tasks: {
    list: oc.input(someTasks).output(type<Task[]>()),
    /** Quick, since it proves nothing. */
    count: oc.input(someTasks).output(type<number>()),
    /** As their files have them, and so just as quick. */
    browse: oc.input(someTasks).output(type<Task[]>()),
    /** The solver's plan for a shipped task, or for one in the queue, played out and not stored. */
    preview: oc
      .input(z.strictObject({ task: reference, queued: z.boolean().default(false) }))
      .output(type<Recording>()),
    /** What a run on these tasks would be warned of. */
    warnings: oc
      .input(someTasks.extend({ chosenFrom: runNameSchema.optional() }))
      .output(type<string[]>()),
    check: oc.input(someTasks).output(type<TaskCheck>()),
    generate: oc.input(generationRequestSchema).output(type<Generation>()),
  },
  queue: {
    add: oc.input(someTasks).output(type<{ added: number; unchanged: number }>()),
    list: oc.output(type<QueueEntry[]>()),
    judge: oc.input(verdictRequestSchema).output(type<QueueEntry>()),
  },
  runs: {
    /** Newest first, and without those that hold forks. */
    list: oc.output(type<RunView[]>()),
    get: oc.input(aRun).output(type<RunView>()),
    /** `start` and `resume` answer at once, and the run goes on in the service. */
    start: oc.input(runRequestSchema).output(type<RunView>()),
    resume: oc.input(aRun.extend(amendmentFields)).output(type<RunView>()),
    /** It makes no further call, and keeps the answers to those in flight. */
    pause: oc.input(aRun).output(type<RunView>()),
    /** It calls no model, and stores nothing. */
    estimate: oc.input(runRequestSchema).output(type<Estimate>()),
    /** Each of `runs` is a run or a study. */
    named: oc.input(someRuns).output(type<RunView[]>()),
    /** The paper's tables that these runs have rows for. */
    tables: oc.input(someRuns).output(type<Table[]>()),
    /** Its unfinished episodes become `cancelled`, whichever process is executing them. */
    cancel: oc.input(aRun).output(type<RunView>()),
    update: oc
      .input(aRun.extend({ name: runNameSchema.optional(), note: remark.note }))
      .output(type<RunView>()),
    /** The request that would start the same run again, with its prompts as text. */
    request: oc.input(aRun).output(type<RunRequest>()),
    /** Deletes the run with its episodes and labels. */
    remove: oc.input(aRun).output(type<undefined>()),
    verify: oc.input(aRun).output(type<Verification>()),
    compare: oc
      .input(z.strictObject({ a: reference, b: reference }))
      .output(type<ComparisonView>()),
  },
  studies: {
    shipped: oc.output(type<Study[]>()),
    /** `file` is a path, or a shipped study's name. */
    read: oc.input(z.strictObject({ file: reference })).output(type<Study>()),
    estimate: oc.input(studySchema).output(type<Estimate[]>()),
    /** Adds the runs that are missing and resumes the others. It answers at once. */
    start: oc.input(studySchema).output(type<RunView[]>()),
    /** Resumes the runs as they were frozen, one after another. */
    resume: oc.input(someRuns.extend(amendmentFields)).output(type<RunView[]>()),
  },
  endpoints: {
    /** The connection test. Without a model, it lists them. */
    check: oc.input(z.strictObject(endpointFields)).output(type<Inspection>()),
  },
  keys: {
    /** No route ever answers with a key. */
    list: oc.output(type<KeysView>()),
    /** A null key forgets the one that the address has. */
    set: oc
      .input(
        z.strictObject({
          baseUrl: addressSchema,
          key: z
            .string()
            .trim()
            .regex(/^[!-~]{1,4000}$/, 'A key has no spaces or accents')
            .nullable(),
        }),
      )
      .output(type<KeysView>()),
  },
  episodes: {
    list: oc.input(aRun).output(type<EpisodeView[]>()),
    /** The episodes that could share a playhead with this one, and itself. */
    peers: oc.input(anEpisode).output(type<EpisodeView[]>()),
    /** `blind` leaves out who played, the suggestions, and all labels but that author's blind ones. */
    replay: oc.input(anEpisode.extend({ blind: blindSchema.optional() })).output(type<Replay>()),
    calls: oc
      .input(anEpisode.extend({ step: z.int().min(1), blind: z.boolean().optional() }))
      .output(type<ModelCall[]>()),
  },
  diagnosis: {
    /** What was true, and the suggested modes. `blind` leaves out every judgement. */
    get: oc.input(anEpisode.extend({ blind: z.boolean().optional() })).output(type<Diagnosis>()),
    /** The steps to go. The first answer takes the solver a moment. Null for an episode of other rules. */
    course: oc.input(anEpisode).output(type<StepProgress | null>()),
    /** One call to a model, for a second opinion. */
    ask: oc.input(anEpisode.extend(endpointFields)).output(type<OpinionAnswer>()),
  },
  forks: {
    /** Why the episode cannot be forked, or null. */
    obstacle: oc.input(anEpisode).output(type<string | null>()),
    /** It answers at once with the fork, whose `run` is its own. */
    start: oc.input(forkRequestSchema).output(type<EpisodeView>()),
    family: oc.input(anEpisode).output(type<Relative[]>()),
    /** Deletes the fork with its own forks. */
    remove: oc.input(anEpisode).output(type<undefined>()),
  },
  attribution: {
    estimate: oc.input(attributionRequestSchema).output(type<AttributionEstimate>()),
    /** It answers at once. Asked again, it goes on from where it was. */
    start: oc.input(attributionRequestSchema).output(type<AttributionStatus>()),
    status: oc.input(aRun).output(type<AttributionStatus>()),
    report: oc.input(aRun).output(type<AttributionReport>()),
  },
  transfer: {
    /** The file, as pieces in base64. */
    export: oc.input(exportRequestSchema).output(type<AsyncGenerator<string>>()),
    /** Adds a piece to the file that the client has given this id. */
    upload: oc
      .input(z.strictObject({ id: z.uuid(), base64: z.base64() }))
      .output(type<undefined>()),
    /** All the bundles whole, or nothing. */
    import: oc
      .input(
        z.strictObject({
          uploads: z.array(z.strictObject({ id: z.uuid(), name: z.string().max(500) })).min(1),
          merge: z.boolean().optional(),
        }),
      )
      .output(type<ImportedRun[]>()),
    /** Allows what `untrusted` lists. */
    trust: oc.input(aRun).output(type<RunView>()),
  },
  scenes: {
    /** `scene` is a shipped apartment's name, or a scene file's path. */
    graph: oc.input(z.strictObject({ scene: reference })).output(type<SceneGraph>()),
    /** A scene as a run froze it. The answer for a hash never changes. */
    frozen: oc.input(z.strictObject({ hash: reference })).output(type<Scene>()),
  },
  labels: {
    /** The same mode, step and author again gives the same label, with the new note if there is one. */
    add: oc.input(labelRequestSchema).output(type<Label>()),
    remove: oc.input(z.strictObject({ label: reference })).output(type<undefined>()),
  },
  modes: {
    list: oc.output(type<Mode[]>()),
    /** With an `id`, it rewords that mode. */
    put: oc.input(modeRequestSchema).output(type<Mode>()),
    /** Refused while a label uses it. */
    remove: oc.input(z.strictObject({ mode: reference })).output(type<undefined>()),
  },
  reviews: {
    list: oc.output(type<ReviewView[]>()),
    create: oc.input(reviewRequestSchema).output(type<ReviewView>()),
    /** The sample in its shuffled order, as one author may see it. */
    queue: oc.input(blindSchema).output(type<EpisodeView[]>()),
    /** Shows and locks the blind labels of each episode that two people have labelled. */
    reveal: oc.input(aReview).output(type<ReviewView>()),
    /** Deletes the sample with its blind and settled labels. */
    remove: oc.input(aReview).output(type<undefined>()),
  },
  prompts: {
    /** Asks one probe again at a stored step, with another prompt. The episode does not change. */
    try: oc
      .input(
        anEpisode.extend({
          step: z.int().min(1),
          probe: z.enum(PROBE_NAMES),
          prompt: z.string().max(200_000),
          endpoint: z.strictObject(endpointFields).optional(),
        }),
      )
      .output(type<PromptTest>()),
  },
  hand: {
    /** A `human` run, whose episodes wait to be played. */
    start: oc
      .input(
        z.strictObject({
          name: runNameSchema,
          tasks: playFields.tasks,
          maxSteps: playFields.maxSteps,
          range: playFields.range,
        }),
      )
      .output(type<RunView>()),
    actions: oc.output(type<ActionOutline[]>()),
    look: oc.input(anEpisode).output(type<HandTurn>()),
    act: oc
      .input(
        anEpisode.extend({
          action: z.string().max(100),
          target: z.union([z.string().max(200), z.number()]).nullable(),
        }),
      )
      .output(type<HandTurn>()),
    /** The episode fails, as `abandoned`. */
    giveUp: oc.input(anEpisode).output(type<HandTurn>()),
  },
};

export type Api = ContractRouterClient<typeof contract>;
export type VerdictRequest = z.infer<typeof verdictRequestSchema>;
