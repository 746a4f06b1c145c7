import type { Connection } from './connection';

/** With a `model`, the text names who served it. Without one, it is a warning. */
export interface RunNotice {
  readonly model: string;
  readonly text: string;
}

/** The same remark is kept once. */
export function addNotice(db: Connection, run: string, text: string, model = ''): void {
  db.run('INSERT OR IGNORE INTO run_remarks VALUES (:run, :model, :text)', { run, model, text });
}

export function listNotices(db: Connection, run: string): RunNotice[] {
  return db.all('SELECT model, text FROM run_remarks WHERE run = :run', { run });
}
