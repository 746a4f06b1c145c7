/** The processes that hold leases, and whether they still live. */
import { hostname, uptime } from 'node:os';
import { codeOf } from '../base/errors';
import type { Sql } from './sql';

/** Another machine's process cannot be asked after, so its lease lapses by the clock. */
const REMOTE_LAPSE_MS = 120_000;

/** Allows for the rounding of the uptime, and is shorter than any restart. */
const BOOT_MARGIN_MS = 3000;

export interface LeaseRow {
  readonly id: string;
  readonly host: string;
  readonly pid: number;
  readonly renewedAt: number;
}

/** A process here keeps its lease however long it sleeps, but not across a restart of the machine. */
export function isAlive({ host, pid, renewedAt }: LeaseRow): boolean {
  const silence = Date.now() - renewedAt;
  if (host !== hostname()) return silence < REMOTE_LAPSE_MS;
  if (silence > uptime() * 1000 + BOOT_MARGIN_MS) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** It reads a file of any format. */
export function listLeases(db: Sql): LeaseRow[] {
  return db.all('SELECT id, host, pid, renewed_at AS renewedAt FROM leases');
}
