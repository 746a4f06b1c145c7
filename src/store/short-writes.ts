/** Long work as many short writes, between which other processes get the lock and this one answers requests. */
import { setTimeout as sleep } from 'node:timers/promises';
import { sleepBlocking } from '../base/deadline';
import type { Connection } from './connection';

/** It yields wherever its changes so far may be committed. */
export type LongWork<Result = void> = Generator<void, Result>;

/** SQLite polls for a lock, so the rest must be about as long as the write for another writer to find it free. */
const [WRITE_MS, REST_MS] = [10, 10];

function advance<Result>(work: LongWork<Result>, forMs: number): IteratorResult<void, Result> {
  const due = performance.now() + forMs;
  let next = work.next();
  while (!next.done && performance.now() < due) next = work.next();
  return next;
}

export async function inShortWrites<Result>(
  db: Connection,
  work: LongWork<Result>,
): Promise<Result> {
  for (;;) {
    const next = db.write(() => advance(work, WRITE_MS));
    if (next.done) return next.value;
    await sleep(REST_MS);
  }
}

/** For work that this thread must finish before it does anything else. */
export function inBlockingWrites(db: Connection, work: LongWork): void {
  while (!db.write(() => advance(work, WRITE_MS)).done) sleepBlocking(REST_MS);
}

/** For work that is known to be small. */
export function inOneWrite<Result>(db: Connection, work: LongWork<Result>): Result {
  return db.write(() => advance(work, Infinity).value as Result);
}
