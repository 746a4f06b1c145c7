/** `kill -9` at seeded moments of work that writes. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../../src/base/errors';
import { randomStream } from '../../../src/base/seeding';
import { scratch } from '../../support/processes';
import { query } from '../../support/query';
import { activitiesIn } from './activities';
import type { Activity } from './activity';

export interface KillSummary {
  readonly activity: Activity;
  readonly kills: number;
  /** The acknowledged things that were found again, over all the kills. */
  readonly found: number;
  readonly losses: readonly string[];
}

interface KillResult {
  /** Whether the work was still going on. */
  readonly isCut: boolean;
  readonly lasted: number;
  readonly found: number;
  readonly loss?: string;
}

async function killOnce({ start }: Activity, killAfterMs: number): Promise<KillResult> {
  using folder = scratch();
  const database = folder.file('killed.db');
  const { child, begun, over, check } = start(database);
  const closed = once(child, 'close');
  await begun;
  const began = performance.now();
  const isCut = await Promise.race([
    over.then(() => false),
    sleep(killAfterMs, true, { ref: false }),
  ]);
  const lasted = performance.now() - began;
  child.kill('SIGKILL');
  await Promise.all([closed, over]);
  try {
    assert.deepEqual(query(database, 'PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
    assert.deepEqual(query(database, 'PRAGMA foreign_key_check'), []);
    return { isCut, lasted, found: await check() };
  } catch (error) {
    return { isCut, lasted, found: 0, loss: `After ${lasted.toFixed(0)} ms: ${messageOf(error)}` };
  }
}

/**
 * Kills at a seeded share of the time that the work last took uninterrupted. A kill that comes too
 * late does not count.
 */
async function killRepeatedly(
  activity: Activity,
  kills: number,
  seed: number,
): Promise<KillSummary> {
  const random = randomStream('kills', activity.name, seed);
  const results = [await killOnce(activity, 120_000)];
  const cut = (): KillResult[] => results.filter(({ isCut }) => isCut);
  while (cut().length < kills) {
    const whole = results.findLast(({ isCut }) => !isCut)?.lasted ?? 0;
    results.push(await killOnce(activity, random() * whole));
  }
  return {
    activity,
    kills: cut().length,
    found: cut().reduce((total, { found }) => total + found, 0),
    losses: results.flatMap(({ loss }) => loss ?? []),
  };
}

/** `maxSteps` sets the size of the runs that are killed, tagged and imported. */
export async function killRound(
  killsEach: number,
  seed: number,
  maxSteps = 20,
): Promise<KillSummary[]> {
  using held = new DisposableStack();
  const tallies: KillSummary[] = [];
  for (const activity of await activitiesIn(held.use(scratch()), held, maxSteps))
    tallies.push(await killRepeatedly(activity, killsEach, seed));
  return tallies;
}
