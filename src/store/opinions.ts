import { randomUUID } from 'node:crypto';
import type { Connection } from './connection';

/** A model's reading of a failure. It is neither a suggestion nor a label, and counts in no chart. */
export interface Opinion {
  readonly model: string;
  readonly mode: string;
  readonly step: number | null;
  /** Never empty, and each of a step that the episode has. */
  readonly citations: readonly { readonly step: number; readonly text: string }[];
  readonly tokens: number | null;
  /** ISO 8601. */
  readonly createdAt: string;
}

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
