/** A run is executed under a lease, which lapses with its holder. */
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { isPlayedByHand, isPlayedByProtocol } from '../agents/registry';
import type { Connection } from './connection';
import { holderOf, listLeases, stands, type LeaseRow } from './lease-rows';
import { pauseRun } from './spending';
import { cancelUnplayed, dropUnplayed } from './unplayed';

/** Call it within a write. The runs of one `queue` are played in the order in which their leases were taken. */
export function takeLease(db: Connection, run: string, queue: string = randomUUID()): string {
  db.holder.hold();
  const id = `${db.holder.id}:${queue}:${run}`;
  db.run('INSERT INTO leases VALUES (:id, :run, :host, :pid, :now)', {
    id,
    run,
    host: hostname(),
    pid: process.pid,
    now: Date.now(),
  });
  return id;
}

export function hasLease(db: Connection, id: string): boolean {
  return db.all('SELECT 1 FROM leases WHERE id = :id', { id }).length > 0;
}

/** The ids of the processes that are executing a run. */
export function leaseHolders(db: Connection, run: string): number[] {
  return db.all<LeaseRow>('SELECT pid FROM leases WHERE run = :run', { run }).map(({ pid }) => pid);
}

/** Whether it waits for an earlier run of its queue to end. */
export function isQueued(db: Connection, run: string): boolean {
  return (
    db.all(
      `SELECT 1 FROM leases AS own JOIN leases AS ahead ON ahead.rowid < own.rowid
       WHERE own.run = :run AND replace(ahead.id, ahead.run, '') = replace(own.id, own.run, '')`,
      { run },
    ).length > 0
  );
}

/** The runs that this connection is executing. */
export function leasedRuns(db: Connection): string[] {
  return db
    .all<{ run: string }>(`SELECT run FROM leases WHERE id LIKE :holder || ':%'`, {
      holder: db.holder.id,
    })
    .map(({ run }) => run);
}

/**
 * Its episodes wait to be resumed, unscored. An outside agent's that has no step is cancelled instead.
 * `reason` is given for a run of a built-in agent, as the cause of its pause.
 */
export function releaseLease(db: Connection, id: string, reason?: string): void {
  db.write(() => {
    const [run] = db.all<{ id: string; agent: string }>(
      'SELECT id, agent FROM runs WHERE id = (SELECT run FROM leases WHERE id = :id)',
      { id },
    );
    if (!run) return;
    if (isPlayedByProtocol(run)) cancelUnplayed(db, id);
    else if (reason && !isPlayedByHand(run)) pauseRun(db, run.id, reason);
    db.run(`UPDATE episodes SET lease = NULL, outcome = 'pending' WHERE lease = :id`, { id });
    db.run('DELETE FROM leases WHERE id = :id', { id });
    dropUnplayed(db, run.id);
  });
}

/** A read-only file keeps them, and can still be read. */
export function releaseLapsedLeases(db: Connection, reason: string): void {
  // One holder may have many leases, and each look at its lock opens a file.
  const byHolder = Map.groupBy(listLeases(db), (lease) => holderOf(lease) || lease.id);
  for (const leases of byHolder.values()) {
    const [first] = leases;
    if (!first || stands(first, (holder) => db.holder.isAlive(holder)) || db.isReadOnly()) continue;
    for (const { id } of leases) releaseLease(db, id, reason);
  }
}

/** Whichever process is executing the run finds its lease gone, and stops. */
export function cancelRun(db: Connection, run: string): void {
  db.write(() => {
    db.run(
      `UPDATE episodes SET outcome = 'cancelled', lease = NULL WHERE run = :run AND outcome IN ('pending', 'running')`,
      { run },
    );
    db.run('DELETE FROM leases WHERE run = :run', { run });
  });
}
