import { setImmediate as breathe } from 'node:timers/promises';
import pLimit from 'p-limit';
import { EndpointError } from '../../agents/model/call';
import type { Player } from '../../agents/player';
import { randomStream } from '../../agents/seeding';
import type { Connection } from '../../store/connection';
import { LeaseLost, listEpisodes } from '../../store/episodes';
import type { RunRow } from '../../store/runs';
import { configOf } from '../frozen';
import type { Lease } from './lease';
import { Session } from './session';

async function playEpisode(
  session: Session,
  player: Player,
  seed: number,
  signal: AbortSignal,
): Promise<void> {
  const { episode, simulation, calls } = session;
  while (!session.ending) {
    // Lets requests and signals in between two steps of an agent that never waits.
    await breathe(undefined, { signal });
    const { observation, history, state } = session;
    const random = (purpose: string): (() => number) =>
      randomStream(seed, episode.task, episode.repeat, observation.step, purpose);
    const turn = { observation, history, state: session.agentState, random, calls, signal };
    session.take(await player(turn, { simulation, state }));
  }
}

/** Plays a run's pending episodes until they are done or the lease says to stop. */
export async function playRun(
  db: Connection,
  run: RunRow,
  player: Player,
  lease: Lease,
): Promise<void> {
  const { seed, concurrency } = configOf(run);
  const pending = listEpisodes(db, run.id).filter(({ outcome }) => outcome === 'pending');
  const faults: unknown[] = [];

  await pLimit(concurrency ?? 1).map(pending, async (episode) => {
    try {
      lease.signal.throwIfAborted();
      const session = new Session(db, run, episode, lease.id);
      await playEpisode(session, player, seed ?? 0, lease.signal).catch((error: unknown) => {
        if (!(error instanceof EndpointError)) throw error;
        session.end(error.kind === 'context_overflow' ? error.kind : 'error', error.message);
        if (error.kind === 'fatal') lease.stop();
      });
    } catch (error) {
      if (!lease.signal.aborted && !(error instanceof LeaseLost)) faults.push(error);
      lease.stop();
    }
  });
  if (faults.length > 0) throw faults[0];
}
