import { randomUUID } from 'node:crypto';
import type { Opinion } from '../records/opinion';
import type { Connection } from './connection';

export function insertOpinion(db: Connection, episode: string, opinion: Opinion): void {
  db.write(() =>
    db.run(
      'INSERT INTO opinions VALUES (:id, :episode, :model, :mode, :step, :citations, :tokens, :createdAt)',
      { ...opinion, id: randomUUID(), episode, citations: JSON.stringify(opinion.citations) },
    ),
  );
}

/** Oldest first. */
export function opinionsOf(db: Connection, episode: string): Opinion[] {
  return db
    .all<Omit<Opinion, 'citations'> & { citations: string }>(
      `SELECT model, mode, step, citations, tokens, created_at AS createdAt
       FROM opinions WHERE episode = :episode ORDER BY rowid`,
      { episode },
    )
    .map((row) => ({ ...row, citations: JSON.parse(row.citations) as Opinion['citations'] }));
}
