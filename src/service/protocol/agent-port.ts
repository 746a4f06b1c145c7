import { inlineJson } from '../../authoring/json-document';
import { proveDocument, proveTask, type ProvedTask } from '../../authoring/prove-task';
import { shippedTasks } from '../../authoring/select-tasks';
import { InputError } from '../../sim/faults';
import { memo } from '../../sim/memo';
import { didYouMean } from '../../sim/nearest-name';
import { DEFAULT_LIMITS } from '../../sim/rules';
import { explainStorage } from '../../store/connection';
import { findEpisodes, LeaseLost } from '../../store/episodes';
import { findRun, type RunRow } from '../../store/runs';
import { Lease } from '../execution/lease';
import { Session } from '../execution/session';
import { createRun, EXTERNAL, freezeEpisodes, requireSameRules } from '../frozen';
import { getEpisode } from '../lookup';
import { runNameSchema } from '../run-request';
import type { Workspace } from '../workspace';
import { ProtocolError, readRequest, readStep, type ErrorCode, type Request } from './messages';

export type Reply = Readonly<Record<string, unknown>> & {
  readonly error?: { readonly code: ErrorCode; readonly message: string };
};

const proveShipped = memo(proveTask);

function taskOf(sent: unknown): ProvedTask {
  if (typeof sent === 'string') {
    const { sources } = shippedTasks();
    const source = sources.find(({ task }) => task.id === sent);
    if (source) return proveShipped(source);
    const hint = didYouMean(
      sent,
      sources.map(({ task }) => task.id),
    );
    throw new ProtocolError('unknown_task', `There is no task "${sent}".${hint}`);
  }
  if (!(sent instanceof Object) || Array.isArray(sent)) {
    throw new ProtocolError('invalid_request', '"reset" needs a "task": an id, or one whole task.');
  }
  try {
    return proveDocument(inlineJson('task', sent), ['.']);
  } catch (error) {
    throw error instanceof InputError ? new ProtocolError('invalid_task', error.message) : error;
  }
}

/** The run of that name, if it exists and outside agents may add to it. */
export function joinableRun(
  workspace: Workspace,
  name: unknown,
): { name: string; run: RunRow | undefined } {
  const parsed = runNameSchema.safeParse(name).data;
  if (!parsed)
    throw new InputError('A run needs a name, of one line and at most 200 characters.', 'name');
  const run = findRun(workspace.db, parsed);
  if (run && run.agent !== EXTERNAL) {
    throw new InputError(
      `"${parsed}" is a run of the ${run.agent} agent. Choose another name.`,
      'name',
    );
  }
  if (run) requireSameRules(run);
  return { name: parsed, run };
}

/**
 * The agent protocol. Given a run's name, it serves one agent that plays one episode at a time.
 * Without one it serves many, and each message names its run or episode.
 */
export class AgentPort {
  readonly #workspace: Workspace;
  readonly #run: string | undefined;
  readonly #open = new Map<string, { readonly session: Session; readonly lease: Lease }>();
  #latest: string | undefined;

  constructor(workspace: Workspace, run?: string) {
    this.#workspace = workspace;
    this.#run = run;
  }

  handle(line: string): Reply {
    try {
      const request = readRequest(line);
      return request.op === 'reset' ? this.#reset(request) : this.#step(request);
    } catch (error) {
      if (error instanceof ProtocolError)
        return { error: { code: error.code, message: error.message } };
      if (error instanceof InputError)
        return { error: { code: 'invalid_request', message: error.message } };
      const fault = explainStorage(this.#workspace.database, error);
      if (fault instanceof InputError)
        return { error: { code: 'storage', message: fault.message } };
      throw error;
    }
  }

  /** An episode that is still open becomes `abandoned`, or `cancelled` if it has no step. */
  close(): void {
    for (const episode of this.#open.keys()) this.#leave(episode);
  }

  #leave(episode: string): void {
    this.#open.get(episode)?.lease.release();
    this.#open.delete(episode);
  }

  #reset(request: Request): Reply {
    const name = this.#run ?? request.run;
    if (name === undefined)
      throw new ProtocolError('invalid_request', '"reset" needs a "run": the name to log under.');
    const task = taskOf(request.task);
    const { db } = this.#workspace;
    const opened = db.write(() => {
      const found = joinableRun(this.#workspace, name);
      const run =
        found.run ??
        createRun(db, {
          name: found.name,
          config: {
            agent: EXTERNAL,
            tasks: null,
            seed: null,
            concurrency: null,
            repeats: 1,
            limits: DEFAULT_LIMITS,
          },
        });
      const [id = ''] = freezeEpisodes(db, run, [task]);
      const lease = new Lease(db, run.id);
      return { lease, session: new Session(db, run, getEpisode(db, id), lease.id) };
    });

    const { episode, observation } = opened.session;
    if (this.#run !== undefined) {
      this.close();
      this.#latest = episode.id;
    }
    this.#open.set(episode.id, opened);
    return { episode: episode.id, observation };
  }

  #sessionOf(id: unknown): Session {
    if (typeof id !== 'string') {
      const need =
        this.#run === undefined ? 'the "episode" that "reset" gave' : 'a "reset" before it';
      throw new ProtocolError('unknown_episode', `"step" needs ${need}.`);
    }
    const session = this.#open.get(id)?.session;
    if (session) return session;
    const stored = findEpisodes(this.#workspace.db, id).find((episode) => episode.id === id);
    throw stored && !['pending', 'running'].includes(stored.outcome)
      ? new ProtocolError(
          'episode_done',
          `The episode has ended, in ${stored.outcome}. Send "reset" to start another.`,
        )
      : new ProtocolError('unknown_episode', `No episode "${id}" is open here.`);
  }

  #step(request: Request): Reply {
    const session = this.#sessionOf(request.episode ?? this.#latest);
    const { decision, spending, warnings } = readStep(request);
    try {
      const { ok, reason, message, delta } = session.take(decision, spending);
      const { observation, ending } = session;
      if (ending) this.#leave(session.episode.id);
      const result = {
        ok,
        reason,
        message,
        delta,
        observation,
        done: ending !== null,
        success: ending === 'success',
      };
      return warnings.length > 0 ? { ...result, warnings } : result;
    } catch (error) {
      if (!(error instanceof LeaseLost)) throw error;
      this.#leave(session.episode.id);
      throw new ProtocolError('episode_done', 'The episode was cancelled, or its run was removed.');
    }
  }
}
