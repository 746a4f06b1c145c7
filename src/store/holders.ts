/**
 * A holder is a connection that is executing runs or importing them. It keeps a file beside the database locked, and
 * the system releases that lock when the process ends, whatever becomes of its id and the clock.
 */
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import Database from 'better-sqlite3';
import { codeOf } from '../base/errors';
import { storageFault } from './faults';

const ID = /^[\da-f-]{36}$/;

function lockFile(database: string, holder: string): string {
  return `${database}-lock-${holder}`;
}

/** Windows refuses while another process is looking at the file. Unlocked, it holds nothing, and the next holder clears it away. */
function remove(file: string): void {
  try {
    rmSync(file, { force: true });
  } catch (error) {
    if (!codeOf(error)) throw error;
  }
}

/** SQLite does the locking, since Node has no file lock of its own. */
export function isHeld(database: string, holder: string): boolean {
  const file = lockFile(database, holder);
  if (!ID.test(holder) || !existsSync(file)) return false;
  let lock: Database.Database | undefined;
  try {
    lock = new Database(file, { readonly: true, timeout: 0 });
    lock.pragma('schema_version');
    return false;
  } catch (error) {
    if (!storageFault(error)) throw error;
    // Another user's file may not open at all, and then proves nothing.
    return existsSync(file);
  } finally {
    lock?.close();
  }
}

export class Holder {
  readonly id = randomUUID();
  readonly #database: string;
  #lock: Database.Database | undefined;

  constructor(database: string) {
    this.#database = database;
  }

  /** Call it within a write, so that no other process clears the file away before it is locked. */
  hold(): void {
    if (this.#lock) return;
    this.#clearLapsed();
    const lock = new Database(lockFile(this.#database, this.id));
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    this.#lock = lock;
  }

  isAlive(holder: string): boolean {
    return holder === this.id || isHeld(this.#database, holder);
  }

  release(): void {
    this.#lock?.close();
    if (this.#lock) remove(lockFile(this.#database, this.id));
    this.#lock = undefined;
  }

  #clearLapsed(): void {
    const prefix = basename(lockFile(this.#database, ''));
    for (const name of readdirSync(dirname(this.#database))) {
      const holder = name.slice(prefix.length);
      if (name.startsWith(prefix) && ID.test(holder) && !this.isAlive(holder))
        remove(lockFile(this.#database, holder));
    }
  }
}
