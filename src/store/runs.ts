import type { RunRow } from '../records/run';
import type { Connection } from './connection';
import { isVisible } from './hidden';
import type { Parameters } from './sql';

function selectRuns(db: Connection, where: string, parameters: Parameters = {}): RunRow[] {
  return db.all(
    `SELECT id, name, agent, sample, rules_version AS rulesVersion, config, created_at AS createdAt, study, note, origin, untrusted
     FROM runs WHERE ${isVisible(db, 'runs.id')} AND ${where}`,
    parameters,
  );
}

export function insertRun(db: Connection, run: RunRow): void {
  db.run(
    `INSERT INTO runs (id, name, agent, sample, rules_version, config, created_at, study, origin)
     VALUES (:id, :name, :agent, :sample, :rulesVersion, :config, :createdAt, :study, :origin)`,
    { ...run },
  );
}

/** Newest first, and without those that hold forks. */
export function listRuns(db: Connection): RunRow[] {
  return selectRuns(db, `origin IS NULL ORDER BY created_at DESC, rowid DESC`);
}

/** The runs that hold forks of this one's episodes. Oldest first. */
export function runsFrom(db: Connection, origin: string): RunRow[] {
  return selectRuns(db, `origin = :origin ORDER BY rowid`, { origin });
}

/** The ids of the runs, each ahead of those that hold its forks. */
export function withForks(db: Connection, runs: readonly string[]): string[] {
  return runs.flatMap((run) => [
    run,
    ...withForks(
      db,
      runsFrom(db, run).map(({ id }) => id),
    ),
  ]);
}

/** An id wins over a name. */
export function findRun(db: Connection, reference: string): RunRow | undefined {
  return selectRuns(db, `:reference IN (id, name) ORDER BY id = :reference DESC`, {
    reference,
  })[0];
}

/** A run that is still being imported has its name already. */
export function isNameTaken(db: Connection, name: string): boolean {
  return db.all('SELECT 1 FROM runs WHERE :name IN (id, name)', { name }).length > 0;
}

/** Oldest first. */
export function runsOfStudy(db: Connection, study: string): RunRow[] {
  return selectRuns(db, `study = :study ORDER BY rowid`, { study });
}

export function updateRun(db: Connection, run: Pick<RunRow, 'id' | 'name' | 'note'>): void {
  db.run('UPDATE runs SET name = :name, note = :note WHERE id = :id', { ...run });
}

export function updateSpec(db: Connection, { id, config }: RunRow): void {
  db.run('UPDATE runs SET config = :config WHERE id = :id', { id, config });
}

export function trustRun(db: Connection, id: string): void {
  db.run('UPDATE runs SET untrusted = 0 WHERE id = :id', { id });
}

/** True the first time that it is called for a name in this file, and never again. */
export function reachMilestone(db: Connection, name: string): boolean {
  return db.write(() => db.run('INSERT OR IGNORE INTO milestones VALUES (:name)', { name }) > 0);
}

export function hasMilestone(db: Connection, name: string): boolean {
  return db.all('SELECT 1 FROM milestones WHERE name = :name', { name }).length > 0;
}
