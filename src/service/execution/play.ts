import pLimit from 'p-limit';
import type { Player } from '../../agents/design';
import { isCostly } from '../../agents/registry';
import { EndpointError } from '../../models/call';
import type { EpisodeRow } from '../../records/episode';
import { specOf, type RunRow } from '../../records/run';
import type { Connection } from '../../store/connection';
import { LeaseLost, listEpisodes } from '../../store/episodes';
import { pauseRun } from '../../store/spending';
import type { Camera } from '../pictures/camera';
import { picturesOf } from '../pictures/pictures';
import { Paused, requireUnpaused } from './call-log';
import type { ExecutionHooks } from './hooks';
import type { Lease } from './lease';
import { Session } from './session';
import { turnOf } from './turn';

/** After this many errors with no episode scored between them, the endpoint is taken to be down. */
const MOST_ERRORS_IN_A_ROW = 20;

/** How long a rule-based agent plays between commits. A crash loses nothing, since it would take the same steps again. */
const COMMIT_EVERY_MS = 25;

export interface Execution {
  readonly db: Connection;
  readonly run: RunRow;
  readonly player: Player;
  readonly lease: Lease;
  readonly camera: Pick<Camera, 'take'>;
  readonly hooks: ExecutionHooks;
}

async function playEpisode(
  { run, player, lease: { signal }, camera, hooks }: Execution,
  session: Session,
): Promise<void> {
  const { episode, simulation, calls } = session;
  const seed = specOf(run).seed ?? 0;
  const directions = hooks.directionsFor(episode);
  const commitEveryMs = isCostly(specOf(run)) ? 0 : COMMIT_EVERY_MS;

  /** Whether the episode goes on. */
  async function advance(): Promise<boolean> {
    const { observation, history, state } = session;
    const turn = {
      ...turnOf(
        { seed, task: episode.task, repeat: episode.repeat },
        observation,
        history.slice(directions.hiddenSteps),
      ),
      pictures: picturesOf(camera, simulation.scene, state),
      calls,
      signal,
    };
    const intervention = directions.interventionAt(history.length + 1);
    session.advance(await player(turn, { simulation, state, steps: history }, intervention));
    return session.ending === null;
  }

  while (!session.ending) {
    signal.throwIfAborted();
    calls.permit();
    const due = performance.now() + commitEveryMs;
    let goesOn = await advance();
    while (goesOn && performance.now() < due) goesOn = await advance();
    // Waiting for the commit also yields to requests and signals, which a rule-based agent never does.
    await session.store();
  }
}

/** Plays a run's pending episodes until they are done, the run is paused or the lease says to stop. */
export async function playRun(execution: Execution): Promise<void> {
  const { db, run, lease, hooks } = execution;
  const faults: unknown[] = [];
  let errorsInARow = 0;

  function endIn(error: EndpointError, session: Session): Promise<void> {
    // With no history yet, it is the server's context that is too short, and not the agent's memory that is too long.
    const isTooShort = error.kind === 'context_overflow' && session.history.length === 0;
    const { kind, message } = isTooShort
      ? new EndpointError(
          'fatal',
          `The context is too short for even the first prompt. ${error.message}`,
        )
      : error;
    errorsInARow = kind === 'context_overflow' ? 0 : errorsInARow + 1;
    const isDown = errorsInARow >= MOST_ERRORS_IN_A_ROW;
    const pause =
      kind === 'fatal'
        ? message
        : isDown && `${errorsInARow} episodes in a row ended in error. ${message}`;
    return db.writeSoon(() => {
      session.end(kind === 'context_overflow' ? kind : 'error', message);
      if (pause) pauseRun(db, run.id, pause);
    });
  }

  async function play(episode: EpisodeRow): Promise<void> {
    try {
      lease.signal.throwIfAborted();
      requireUnpaused(db, run.id);
      const session = await db.writeSoon(
        () => new Session(db, run, episode, lease.id, hooks.onEnd),
      );
      try {
        await playEpisode(execution, session);
        errorsInARow = 0;
      } catch (error) {
        if (!(error instanceof EndpointError)) throw error;
        await endIn(error, session);
      }
    } catch (error) {
      // The other episodes' calls in flight are paid for, so they are left to return.
      if (error instanceof Paused) return;
      if (!lease.signal.aborted && !(error instanceof LeaseLost)) faults.push(error);
      lease.stop();
    }
  }

  const begun = new Set<string>();
  while (!lease.signal.aborted) {
    await hooks.addEpisodes(db, run, lease.signal).catch((error: unknown) => {
      // The reason for the pause is queued, and must be stored before the run is seen to have stopped.
      if (error instanceof Paused) db.flush();
      else if (!lease.signal.aborted) throw error;
    });
    // Those that met an error go last, so that a few which always do cannot keep the rest from being played.
    const pending = listEpisodes(db, run.id)
      .filter(({ id, outcome }) => outcome === 'pending' && !begun.has(id))
      .sort((a, b) => Number(a.error !== null) - Number(b.error !== null));
    if (pending.length === 0) break;
    for (const { id } of pending) begun.add(id);
    // Rule-based agents are CPU-bound, so they play one episode at a time.
    await pLimit(isCostly(specOf(run)) ? (specOf(run).concurrency ?? 1) : 1).map(pending, play);
  }
  if (faults.length > 0) throw faults[0];
}
