import Database from 'better-sqlite3';

/** Reads a database directly, without our own store. */
export function query<Row>(file: string, sql: string): Row[] {
  const db = new Database(file, { fileMustExist: true });
  try {
    return db.prepare(sql).all() as Row[];
  } finally {
    db.close();
  }
}

export function countOf(file: string, table: string): number {
  return query<{ rows: number }>(file, `SELECT count(*) AS rows FROM ${table}`)[0]?.rows ?? 0;
}
