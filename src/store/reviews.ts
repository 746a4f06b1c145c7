import type { Connection } from './connection';

export interface ReviewRow {
  readonly id: string;
  readonly name: string;
  readonly seed: number;
}

export interface Member {
  readonly episode: string;
  readonly revealed: 0 | 1;
}

/** Call it within a write. */
export function insertReview(db: Connection, review: ReviewRow, episodes: readonly string[]): void {
  db.run('INSERT INTO reviews VALUES (:id, :name, :seed, :now)', {
    ...review,
    now: new Date().toISOString(),
  });
  episodes.forEach((episode, position) =>
    db.run('INSERT INTO review_episodes VALUES (:id, :episode, :position, 0)', {
      id: review.id,
      episode,
      position,
    }),
  );
}

/** Newest first. */
export function listReviews(db: Connection): ReviewRow[] {
  return db.all('SELECT id, name, seed FROM reviews ORDER BY rowid DESC');
}

export function membersOf(db: Connection, review: string): Member[] {
  return db.all(
    'SELECT episode, revealed FROM review_episodes WHERE review = :review ORDER BY position',
    { review },
  );
}

export function revealMember(db: Connection, review: string, episode: string): void {
  db.run('UPDATE review_episodes SET revealed = 1 WHERE review = :review AND episode = :episode', {
    review,
    episode,
  });
}

export function deleteReview(db: Connection, id: string): void {
  db.write(() => db.run('DELETE FROM reviews WHERE id = :id', { id }));
}
