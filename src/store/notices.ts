import type { RunNotice } from '../records/run';
import type { Connection } from './connection';

/** The same notice is kept once. */
export function addNotice(db: Connection, run: string, text: string, model = ''): void {
  db.run('INSERT OR IGNORE INTO run_remarks VALUES (:run, :model, :text)', { run, model, text });
}

/** Only the first example of a warning is kept. */
export function addWarning(db: Connection, run: string, text: string, example?: string): void {
  const isKnown = db.all(
    `SELECT 1 FROM run_remarks WHERE run = :run AND model = '' AND substr(text, 1, length(:text)) = :text`,
    { run, text },
  );
  if (isKnown.length === 0) addNotice(db, run, example ? `${text} For example: ${example}` : text);
}

export function listNotices(db: Connection, run: string): RunNotice[] {
  return db.all('SELECT model, text FROM run_remarks WHERE run = :run', { run });
}
