/** A process holds a lease on each run that it is executing. The lease lapses with the process. */
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { isPlayedByProtocol } from '../agents/registry';
import type { Connection } from './connection';
import { isAlive, listLeases, type LeaseRow } from './holders';
import { dropUnplayed } from './unplayed';

export const RENEW_EVERY_MS = 10_000;

export function takeLease(db: Connection, run: string): string {
  const id = randomUUID();
  db.run('INSERT INTO leases VALUES (:id, :run, :host, :pid, :now)', {
    id,
    run,
    host: hostname(),
    pid: process.pid,
    now: Date.now(),
  });
  return id;
}

/** False if the lease is gone. */
export function renewLease(db: Connection, id: string): boolean {
  return db.write(
    () => db.run('UPDATE leases SET renewed_at = :now WHERE id = :id', { id, now: Date.now() }) > 0,
  );
}

/** The ids of the processes that are executing a run. */
export function leaseHolders(db: Connection, run: string): number[] {
  return db.all<LeaseRow>('SELECT pid FROM leases WHERE run = :run', { run }).map(({ pid }) => pid);
}

/** The runs that this process is executing. */
export function leasedRuns(db: Connection): string[] {
  return db
    .all<{ run: string }>('SELECT run FROM leases WHERE host = :host AND pid = :pid', {
      host: hostname(),
      pid: process.pid,
    })
    .map(({ run }) => run);
}

/** A built-in agent's episodes wait to be resumed. An outside agent has left its own for good. */
export function releaseLease(db: Connection, id: string): void {
  db.write(() => {
    const [run] = db.all<{ agent: string }>(
      'SELECT agent FROM runs WHERE id = (SELECT run FROM leases WHERE id = :id)',
      { id },
    );
    db.run(
      `UPDATE episodes SET lease = NULL, outcome = CASE
         WHEN NOT :isOutside THEN 'pending'
         WHEN steps >= ifnull(fork_step, 1) THEN 'abandoned'
         ELSE 'cancelled' END
       WHERE lease = :id AND run = (SELECT run FROM leases WHERE id = :id)`,
      { id, isOutside: Number(!!run && isPlayedByProtocol(run)) },
    );
    const [left] = db.all<{ run: string }>('DELETE FROM leases WHERE id = :id RETURNING run', {
      id,
    });
    if (left) dropUnplayed(db, left.run);
  });
}

/** A read-only file keeps them, and can still be read. */
export function releaseLapsedLeases(db: Connection): void {
  for (const lease of listLeases(db)) {
    if (!isAlive(lease) && !db.isReadOnly()) releaseLease(db, lease.id);
  }
}

/** For a thread that follows a crashed one, whose leases do not lapse while their process lives. */
export function releaseOwnLeases(db: Connection): void {
  const own = { host: hostname(), pid: process.pid };
  for (const { id } of db.all<LeaseRow>(
    'SELECT id FROM leases WHERE host = :host AND pid = :pid',
    own,
  ))
    releaseLease(db, id);
}

/** Whichever process is executing the run finds its lease gone at its next write, and stops. */
export function cancelRun(db: Connection, run: string): void {
  db.write(() => {
    db.run(
      `UPDATE episodes SET outcome = 'cancelled', lease = NULL WHERE run = :run AND outcome IN ('pending', 'running')`,
      { run },
    );
    db.run('DELETE FROM leases WHERE run = :run', { run });
  });
}
