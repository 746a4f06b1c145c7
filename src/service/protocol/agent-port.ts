import { z } from 'zod';
import { asPastStep } from '../../agents/agent';
import { isPlayedByProtocol } from '../../agents/registry';
import { messageOf } from '../../base/errors';
import type { EpisodeRow } from '../../records/episode';
import type { RunRow } from '../../records/run';
import { actionOutlines } from '../../sim/actions/outline';
import { findEpisodes } from '../../store/episodes';
import { getEpisode, getRun } from '../../store/lookup';
import { dropUnplayed, INTERRUPTED_AT_START, takeBack } from '../../store/unplayed';
import { Lease } from '../execution/lease';
import { failuresIn } from '../tasks/select';
import { runCamera } from '../pictures/run-camera';
import type { Workspace } from '../workspace/workspace';
import { aidsReply, diagnoseReply, findingsReply, resultsReply, stepsReply } from './analysis';
import { forkEntry, runName, taskEntry, type Enter } from './entry';
import {
  errorReply,
  ProtocolError,
  readField,
  readRequest,
  type Reply,
  type Request,
} from './messages';
import { OpenEpisode, type Leaving } from './open-episode';
import { discardPaused, endedError, pausedEntry } from './paused';
import { answerAgain } from './resent-step';
import { admissibleIn, type Sight } from './sight';
import { listTasks, selectionIn, taskOf } from './tasks';

export interface PortOptions {
  /** With it, the port serves one agent, which plays one episode at a time. */
  readonly run?: string;
  /** An episode that hears nothing for this long is paused. */
  readonly idleSeconds?: number;
}

const storedStep = z.strictObject({ episode: z.string().min(1), step: z.int().min(1) });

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
    const wantsCommands = readField(request, 'admissible', z.boolean());
    const reply = await this.#replyTo(request);
    const { observation } = reply as Partial<Sight>;
    return wantsCommands && observation
      ? { ...reply, observation: { ...observation, admissible: admissibleIn(observation) } }
      : reply;
  }

  /** Leaves every episode that is still open. */
  close(how: Leaving): void {
    for (const open of this.#open.values()) open.leave(how);
  }

  async #replyTo(request: Request): Promise<Reply> {
    switch (request.op) {
      case 'reset':
        return this.#reset(request);
      case 'step':
        return this.#step(request);
      case 'observe': {
        const image = readField(request, 'image', z.boolean());
        return { ...(await this.#playing(this.#idIn(request)).observe(image)) };
      }
      case 'close':
        return this.#leave(request, readField(request, 'giveUp', z.boolean()) ? 'giveUp' : 'close');
      case 'pause':
        return this.#leave(request, 'pause');
      case 'resume':
        return this.#resume(request);
      case 'discard': {
        const episode = this.#stored(this.#idIn(request));
        discardPaused(this.#workspace.db, episode);
        return { episode: episode.id };
      }
      case 'tasks':
        return { tasks: listTasks(this.#workspace, selectionIn(request)) };
      case 'actions':
        return { actions: actionOutlines(this.#asksOfChallenge(request)) };
      case 'results':
        return resultsReply(this.#workspace.db, this.#nameIn(request), request);
      case 'diagnose':
        return diagnoseReply(this.#workspace.db, this.#runIn(request), request);
      case 'findings':
        return findingsReply(this.#workspace.db, this.#runIn(request), request);
      case 'steps':
        return stepsReply(this.#workspace.db, this.#runIn(request), request);
      case 'aids':
        return aidsReply(this.#workspace, this.#runIn(request), request);
    }
  }

  /** Unless the request says, it asks about the episode under way. */
  #asksOfChallenge(request: Request): boolean {
    const open = this.#open.get(readField(request, 'episode', z.string()) ?? this.#latest ?? '');
    return (
      readField(request, 'challenge', z.boolean()) ?? open?.session.episode.tier === 'challenge'
    );
  }

  async #entryOf(request: Request): Promise<Enter> {
    const { db } = this.#workspace;
    const name = nameIn(request, this.#options.run ?? request.run);
    const from = readField(request, 'from', storedStep);
    if (!from) {
      const selection = selectionIn(request);
      const task = await taskOf({ db }, request.task, selection);
      return taskEntry(db, name, task, failuresIn({ db }, selection));
    }
    if (request.task != null)
      throw new ProtocolError(
        'invalid_request',
        '"reset" takes a "task" or a "from", and not both.',
      );
    if (findEpisodes(db, from.episode).length === 0)
      throw new ProtocolError('unknown_episode', `There is no episode "${from.episode}".`);
    return forkEntry(db, name, from);
  }

  /** Whether the request asks for pictures, once they can be drawn. */
  async #wantsImage(request: Request): Promise<boolean> {
    if (!readField(request, 'image', z.boolean())) return false;
    await this.#workspace.runner.camera.open().catch((error: unknown) => {
      throw new ProtocolError('no_camera', messageOf(error));
    });
    return true;
  }

  #enter(enter: Enter, image: boolean): OpenEpisode {
    const { db, runner } = this.#workspace;
    const { session, lease } = db.write(() => {
      const { run, episode } = enter();
      dropUnplayed(db, run.id);
      const lease = new Lease(db, run.id);
      return { lease, session: runner.openSession(run, getEpisode(db, episode), lease) };
    });
    const { id } = session.episode;
    const { idleSeconds } = this.#options;
    const onLeave = (): void => void this.#open.delete(id);
    const camera = runCamera(db, session.episode.run, runner.camera);
    return new OpenEpisode({ session, lease, camera, image, idleSeconds, onLeave });
  }

  /** A port that serves one agent leaves the episode before it. */
  #begin(enter: Enter, image: boolean): OpenEpisode {
    const open = this.#enter(enter, image);
    const { id } = open.session.episode;
    if (this.#options.run !== undefined) {
      this.close('close');
      this.#latest = id;
    }
    this.#open.set(id, open);
    return open;
  }

  async #reset(request: Request): Promise<Reply> {
    const enter = await this.#entryOf(request);
    const open = this.#begin(enter, await this.#wantsImage(request));
    return startOf(open, open.session.episode.parent !== null);
  }

  async #resume(request: Request): Promise<Reply> {
    const id = this.#idIn(request);
    const image = await this.#wantsImage(request);
    const open =
      this.#open.get(id) ?? this.#begin(pausedEntry(this.#workspace.db, this.#stored(id)), image);
    return startOf(open, true);
  }

  #step(request: Request): Promise<Reply> {
    const id = this.#idIn(request);
    const index = readField(request, 'index', z.int().min(1));
    const open = this.#open.get(id);
    const stepsTaken = (): number => open?.session.history.length ?? this.#stored(id).steps;
    if (index === undefined || index === stepsTaken() + 1) return this.#playing(id).step(request);
    const { db, runner } = this.#workspace;
    const episode = this.#stored(id);
    if (!isPlayedByProtocol(getRun(db, episode.run))) throw notOpen(id);
    const image = readField(request, 'image', z.boolean()) ?? open?.image ?? false;
    const camera = image && runCamera(db, episode.run, runner.camera);
    return answerAgain(db, episode, { ...request, index }, camera);
  }

  #leave(request: Request, how: Leaving): Reply {
    const id = this.#idIn(request);
    (this.#open.get(id) ?? this.#enter(this.#pausedEntry(id), false)).leave(how);
    return { episode: id, outcome: this.#find(id)?.outcome ?? 'cancelled' };
  }

  /** A paused episode is opened again by any message that names it. */
  #playing(id: string): OpenEpisode {
    return this.#open.get(id) ?? this.#begin(this.#pausedEntry(id), false);
  }

  /** Only `resume` takes up one that was cancelled, or cancelling could not stop an agent. */
  #pausedEntry(id: string): Enter {
    const episode = this.#stored(id);
    if (episode.outcome === 'cancelled' && episode.error !== INTERRUPTED_AT_START)
      throw endedError(episode);
    return pausedEntry(this.#workspace.db, episode);
  }

  #find(id: string): EpisodeRow | undefined {
    return findEpisodes(this.#workspace.db, id).find((episode) => episode.id === id);
  }

  #stored(id: string): EpisodeRow {
    takeBack(this.#workspace.db, id);
    const episode = this.#find(id);
    if (!episode) throw notOpen(id);
    return episode;
  }

  #nameIn(request: Request): string {
    return nameIn(request, request.run ?? this.#options.run);
  }

  #runIn(request: Request): RunRow {
    return getRun(this.#workspace.db, this.#nameIn(request));
  }

  #idIn(request: Request): string {
    const id = request.episode ?? this.#latest;
    if (typeof id === 'string') return id;
    const need =
      this.#options.run === undefined ? 'the "episode" that "reset" gave' : 'a "reset" before it';
    throw new ProtocolError('unknown_episode', `"${request.op}" needs ${need}.`);
  }
}

function notOpen(id: string): ProtocolError {
  return new ProtocolError('unknown_episode', `No episode "${id}" is open here.`);
}

async function startOf(open: OpenEpisode, hasHistory: boolean): Promise<Reply> {
  const { episode, history } = open.session;
  const past = hasHistory && { history: history.map(asPastStep) };
  return { episode: episode.id, ...(await open.observe()), ...past };
}

function nameIn({ op }: Request, name: unknown): string {
  if (name == null)
    throw new ProtocolError('invalid_request', `"${op}" needs a "run": the name to log under.`);
  return runName(name);
}
