import type { RunNotice } from '../records/run';
import type { Connection } from './connection';

/** The same notice is kept once. */
export function addNotice(db: Connection, run: string, text: string, model = ''): void {
  db.run('INSERT OR IGNORE INTO run_remarks VALUES (:run, :model, :text)', { run, model, text });
}

export function listNotices(db: Connection, run: string): RunNotice[] {
  return db.all('SELECT model, text FROM run_remarks WHERE run = :run', { run });
}
