/** The one API that the window, the HTTP host and the command line share. */
import { oc, type, type ContractRouterClient } from '@orpc/contract';
import { z } from 'zod';
import { FAILURE_MODES } from '../analysis/failure-modes';
import type { Table } from '../analysis/tables/table';
import type { SceneGraph } from '../sim/scene/graph';
import type { Scene } from '../sim/scene/scene';
import type { Task } from '../sim/task/task';
import { generationRequestSchema } from './generation-request';
import { studySchema, type Study } from './experiments/study-request';
import { addressSchema, capFields, endpointFields, runRequestSchema } from './run-request';
import type {
  ComparisonView,
  EpisodeView,
  Estimate,
  Generation,
  Inspection,
  KeysView,
  QueueEntry,
  Label,
  ModelCall,
  Replay,
  RunView,
  TaskCheck,
  Verification,
  WorkspaceView,
} from './views';

const reference = z.string().min(1);

/** A run's name or id. */
const aRun = z.strictObject({ run: reference });

const someRuns = z.strictObject({ runs: z.array(reference).min(1) });

/** An episode's id, or enough of its beginning to tell it from the others. */
const anEpisode = z.strictObject({ episode: reference });

/** A selection, as for `--tasks`. */
const someTasks = z.strictObject({ tasks: reference.default('all') });

const remark = {
  note: z.string().max(10_000).optional(),
  author: z.string().trim().min(1).max(200).optional(),
};

const labelRequestSchema = anEpisode.extend({
  mode: z.enum(FAILURE_MODES),
  step: z.int().min(1).optional(),
  ...remark,
});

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
  },
  tasks: {
    list: oc.input(someTasks).output(type<Task[]>()),
    /** Quick, since it proves nothing. */
    count: oc.input(someTasks).output(type<number>()),
    check: oc.input(someTasks).output(type<TaskCheck>()),
    generate: oc.input(generationRequestSchema).output(type<Generation>()),
  },
  queue: {
    add: oc.input(someTasks).output(type<{ added: number; unchanged: number }>()),
    list: oc.output(type<QueueEntry[]>()),
    judge: oc.input(verdictRequestSchema).output(type<QueueEntry>()),
  },
  runs: {
    /** Newest first. */
    list: oc.output(type<RunView[]>()),
    get: oc.input(aRun).output(type<RunView>()),
    /** `start` and `resume` answer at once, and the run goes on in the service. */
    start: oc.input(runRequestSchema).output(type<RunView>()),
    /** A cap that is not given stays as it was. */
    resume: oc.input(aRun.extend(capFields)).output(type<RunView>()),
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
    resume: oc.input(someRuns.extend(capFields)).output(type<RunView[]>()),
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
    replay: oc.input(anEpisode).output(type<Replay>()),
    calls: oc.input(anEpisode.extend({ step: z.int().min(1) })).output(type<ModelCall[]>()),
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
};

export type Api = ContractRouterClient<typeof contract>;
export type LabelRequest = z.infer<typeof labelRequestSchema>;
export type VerdictRequest = z.infer<typeof verdictRequestSchema>;
