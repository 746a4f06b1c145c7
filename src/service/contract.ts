/** The one API that the window, the HTTP host and the command line share. */
import { oc, type, type ContractRouterClient } from '@orpc/contract';
import { z } from 'zod';
import { FAILURE_MODES } from '../analysis/failure-modes';
import type { SceneGraph } from '../sim/scene/graph';
import type { Scene } from '../sim/scene/scene';
import type { Task } from '../sim/task/task';
import { generationRequestSchema } from './generation-request';
import { runRequestSchema } from './run-request';
import type {
  ComparisonView,
  EpisodeView,
  Generation,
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
    resume: oc.input(aRun).output(type<RunView>()),
    /** Its unfinished episodes become `cancelled`, whichever process is executing them. */
    cancel: oc.input(aRun).output(type<RunView>()),
    /** Deletes the run with its episodes and labels. */
    remove: oc.input(aRun).output(type<undefined>()),
    verify: oc.input(aRun).output(type<Verification>()),
    compare: oc
      .input(z.strictObject({ a: reference, b: reference }))
      .output(type<ComparisonView>()),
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
