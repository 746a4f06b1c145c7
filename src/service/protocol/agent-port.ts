import { z } from 'zod';
import { asPastStep } from '../../agents/agent';
import { messageOf } from '../../base/errors';
import type { EpisodeRow } from '../../records/episode';
import { ACTION_NAMES, ACTIONS, type Action } from '../../sim/actions/table';
import { findEpisodes } from '../../store/episodes';
import { getEpisode } from '../../store/lookup';
import { dropUnplayed } from '../../store/unplayed';
import { Lease } from '../execution/lease';
import type { Workspace } from '../workspace/workspace';
import { forkEntry, runName, taskEntry, type Enter } from './entry';
import {
  errorReply,
  ProtocolError,
  readField,
  readRequest,
  type Reply,
  type Request,
} from './messages';
import { OpenEpisode } from './open-episode';
import { resultsOf } from './results';
import { listTasks, taskOf } from './tasks';

export interface PortOptions {
  /** With it, the port serves one agent, which plays one episode at a time. */
  readonly run?: string;
  /** An episode that hears nothing for this long has been left. */
  readonly idleSeconds?: number;
}

const storedStep = z.strictObject({ episode: z.string().min(1), step: z.int().min(1) });

const ACTION_LIST = ACTION_NAMES.map((name) => {
  const action: Action = ACTIONS[name];
  const { target, description } = action;
  return { name, target, default: 'default' in action ? action.default : null, description };
});

/** The agent protocol. Unless it is given a run, each message names its run or episode. */
export class AgentPort {
  readonly #workspace: Workspace;
  readonly #options: PortOptions;
  readonly #open = new Map<string, OpenEpisode>();
  #latest: string | undefined;

  constructor(workspace: Workspace, options: PortOptions = {}) {
    this.#workspace = workspace;
    this.#options = options;
  }

  get isPlaying(): boolean {
    return this.#open.size > 0;
  }

  async handle(line: string): Promise<Reply> {
    try {
      return await this.answer(readRequest(line));
    } catch (error) {
      return errorReply(this.#workspace.database, error);
    }
  }

  /** Throws what `handle` would give as an error. */
  async answer(request: Request): Promise<Reply> {
    switch (request.op) {
      case 'reset':
        return this.#reset(request);
      case 'step':
        return this.#episodeOf(request).open.step(request);
      case 'observe':
        return {
          ...(await this.#episodeOf(request).open.observe(
            readField(request, 'image', z.boolean()),
          )),
        };
      case 'close': {
        const { id, open } = this.#episodeOf(request);
        open.leave();
        return { episode: id, outcome: this.#stored(id)?.outcome ?? 'cancelled' };
      }
      case 'tasks':
        return { tasks: listTasks(readField(request, 'tasks', z.string())) };
      case 'actions':
        return { actions: ACTION_LIST };
      case 'results':
        return {
          ...resultsOf(this.#workspace.db, nameIn(request, request.run ?? this.#options.run)),
        };
    }
  }

  /** Leaves every episode that is still open. */
  close(): void {
    for (const open of this.#open.values()) open.leave();
  }

  #entryOf(request: Request): Enter {
    const { db } = this.#workspace;
    const name = nameIn(request, this.#options.run ?? request.run);
    const from = readField(request, 'from', storedStep);
    if (!from)
      return taskEntry(db, name, taskOf(request.task, readField(request, 'tasks', z.string())));
    if (request.task != null)
      throw new ProtocolError(
        'invalid_request',
        '"reset" takes a "task" or a "from", and not both.',
      );
    if (findEpisodes(db, from.episode).length === 0)
      throw new ProtocolError('unknown_episode', `There is no episode "${from.episode}".`);
    return forkEntry(db, name, from);
  }

  async #reset(request: Request): Promise<Reply> {
    const { db, runner } = this.#workspace;
    const { camera } = runner;
    const image = readField(request, 'image', z.boolean()) ?? false;
    const enter = this.#entryOf(request);
    if (image)
      await camera.open().catch((error: unknown) => {
        throw new ProtocolError('no_camera', messageOf(error));
      });
    const { session, lease } = db.write(() => {
      const { run, episode } = enter();
      dropUnplayed(db, run.id);
      const lease = new Lease(db, run.id);
      return { lease, session: runner.openSession(run, getEpisode(db, episode), lease) };
    });

    const { id, parent } = session.episode;
    if (this.#options.run !== undefined) {
      this.close();
      this.#latest = id;
    }
    const { idleSeconds } = this.#options;
    const onLeave = (): void => void this.#open.delete(id);
    const open = new OpenEpisode({ session, lease, camera, image, idleSeconds, onLeave });
    this.#open.set(id, open);
    const history = session.history.map(asPastStep);
    return { episode: id, ...(await open.observe()), ...(parent !== null && { history }) };
  }

  #stored(id: string): EpisodeRow | undefined {
    return findEpisodes(this.#workspace.db, id).find((episode) => episode.id === id);
  }

  #episodeOf(request: Request): { id: string; open: OpenEpisode } {
    const id = request.episode ?? this.#latest;
    if (typeof id !== 'string') {
      const need =
        this.#options.run === undefined ? 'the "episode" that "reset" gave' : 'a "reset" before it';
      throw new ProtocolError('unknown_episode', `"${request.op}" needs ${need}.`);
    }
    const open = this.#open.get(id);
    if (open) return { id, open };
    const stored = this.#stored(id);
    throw stored && !['pending', 'running'].includes(stored.outcome)
      ? new ProtocolError(
          'episode_done',
          `The episode has ended, in ${stored.outcome}. Send "reset" to start another.`,
        )
      : new ProtocolError('unknown_episode', `No episode "${id}" is open here.`);
  }
}

function nameIn({ op }: Request, name: unknown): string {
  if (name == null)
    throw new ProtocolError('invalid_request', `"${op}" needs a "run": the name to log under.`);
  return runName(name);
}
