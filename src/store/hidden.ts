/**
 * An import or a removal takes many short writes, and must still seem to happen at once. So its runs and episodes are
 * hidden from every other connection meanwhile. What a lapsed holder left hidden is to be deleted.
 */
import type { Connection } from './connection';

/** The holder of what is being removed, which nobody sees. */
export const NOBODY = '';

/** The holder of an episode that was interrupted before its first step. It waits for its agent to name it. */
export const ASIDE = 'aside';

/** A condition on a row that has these columns of ids. An episode is hidden by its own id or by its run's. */
export function isVisible(db: Connection, ...columns: string[]): string {
  return `NOT EXISTS (SELECT 1 FROM hidden WHERE hidden.id IN (${columns.join(', ')}) AND holder != '${db.holder.id}')`;
}

/** Call it within a write. */
export function hide(db: Connection, id: string, holder: string = db.holder.id): void {
  if (holder === db.holder.id) db.holder.hold();
  db.run('INSERT OR REPLACE INTO hidden VALUES (:id, :holder)', { id, holder });
}

/** Shows all that this connection has hidden. */
export function reveal(db: Connection): void {
  db.run('DELETE FROM hidden WHERE holder = :holder', { holder: db.holder.id });
}

export function isHidden(db: Connection, id: string): boolean {
  return db.all('SELECT 1 FROM hidden WHERE id = :id', { id }).length > 0;
}

/** The other connections that have something hidden, by whether they are still at work. */
export function otherHolders(db: Connection): { alive?: string[]; lapsed?: string[] } {
  const holders = db.all<{ holder: string }>(
    'SELECT DISTINCT holder FROM hidden WHERE holder NOT IN (:own, :aside)',
    { own: db.holder.id, aside: ASIDE },
  );
  return Object.groupBy(
    holders.map(({ holder }) => holder),
    (holder) => (db.holder.isAlive(holder) ? 'alive' : 'lapsed'),
  );
}
