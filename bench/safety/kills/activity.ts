/** What is killed, and what must be true afterwards. */
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { PRISM } from '../../support/processes';

export type Child = ChildProcessByStdio<Writable, Readable, null>;

export interface RunningActivity {
  readonly child: Child;
  /** Settles when the work that writes begins, and when it is over or has been cut off. */
  readonly begun: Promise<unknown>;
  readonly over: Promise<unknown>;
  /** Throws if anything is lost. Gives how many acknowledged things it found. */
  readonly check: () => number | Promise<number>;
}

export interface Activity {
  readonly name: string;
  /** What `check` counts. */
  readonly kept: string;
  readonly start: (database: string) => RunningActivity;
}

/** Its temporary files lie beside the database, since a killed process cannot remove them. */
export function startPrism(database: string, ...args: readonly string[]): Child {
  const child = spawn(process.execPath, [PRISM, '--db', database, '--json', ...args], {
    env: { ...process.env, TMPDIR: dirname(database) },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  child.stdin.on('error', () => undefined);
  return child;
}

/** Settles when the child has opened its database. */
export async function opening(child: Child, database: string): Promise<void> {
  while (!existsSync(`${database}-wal`) && child.exitCode === null) await sleep(1);
}
