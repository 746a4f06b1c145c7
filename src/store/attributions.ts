import type { Cause } from '../analysis/attribution/arms';
import type { Connection } from './connection';

export interface AttributionRow {
  /** The failure. */
  readonly episode: string;
  /** The run that holds its reruns. */
  readonly run: string;
  /** JSON: its `RerunPlan`. */
  readonly design: string;
  /** Null while the reruns are under way. */
  readonly cause: Cause | null;
}

const SELECT = 'SELECT episode, run, design, cause FROM attributions';

export function putAttribution(db: Connection, row: AttributionRow): void {
  db.run(
    `INSERT INTO attributions VALUES (:episode, :run, :design, :cause)
     ON CONFLICT DO UPDATE SET design = :design, cause = :cause`,
    { ...row },
  );
}

export function findAttribution(db: Connection, episode: string): AttributionRow | undefined {
  return db.all<AttributionRow>(`${SELECT} WHERE episode = :episode`, { episode })[0];
}

/** Those whose reruns this run holds. */
export function attributionsIn(db: Connection, run: string): AttributionRow[] {
  return db.all(`${SELECT} WHERE run = :run ORDER BY rowid`, { run });
}
