/** Leases as a file of any format stores them, and whether each still stands. */
import { hostname } from 'node:os';
import { isRunning } from './processes';
import type { Sql } from './sql';

/** Up to format 9 a lease had no holder, and was renewed every ten seconds instead. */
const LAPSE_WITHOUT_HOLDER_MS = 120_000;

export interface LeaseRow {
  /** The ids of its holder, its queue and its run, with colons between them. */
  readonly id: string;
  readonly host: string;
  readonly pid: number;
  readonly renewedAt: number;
}

export function listLeases(db: Sql): LeaseRow[] {
  return db.all('SELECT id, host, pid, renewed_at AS renewedAt FROM leases');
}

export function holderOf({ id }: LeaseRow): string {
  return id.slice(0, Math.max(0, id.indexOf(':')));
}

export function stands(lease: LeaseRow, isAlive: (holder: string) => boolean): boolean {
  if (holderOf(lease)) return isAlive(holderOf(lease));
  const isRecent = Date.now() - lease.renewedAt < LAPSE_WITHOUT_HOLDER_MS;
  return isRecent && (lease.host !== hostname() || isRunning(lease.pid));
}
