import type { Connection } from './connection';

/** With a `model`, the text names who served it. Without one, it is a warning. */
export interface Remark {
  readonly model: string;
  readonly text: string;
}

/** The same remark is kept once. */
export function addRemark(db: Connection, run: string, text: string, model = ''): void {
  db.run('INSERT OR IGNORE INTO run_remarks VALUES (:run, :model, :text)', { run, model, text });
}

export function listRemarks(db: Connection, run: string): Remark[] {
  return db.all('SELECT model, text FROM run_remarks WHERE run = :run', { run });
}
