/** An episode's calls, where two files may each have made some that the other lacks. */
import type { Connection } from '../connection';
import { packExchange, unpackExchange, type CallTexts, type RolePlace } from '../prompt-edits';
import type { Parameters } from '../sql';
import { insertRow, rowsWhere } from './rows';

const SUPERSEDED = 'The step was taken in another database, from another answer.';

interface Call {
  readonly row: Parameters;
  readonly exchange: CallTexts;
}

function rowsOf(db: Connection, episode: string): Parameters[] {
  return rowsWhere(db, 'calls', 'episode = :episode ORDER BY rowid', { episode });
}

function placeOf(episode: string, { step, probe }: Parameters): RolePlace {
  return { episode, step: Number(step), probe: String(probe) };
}

function callsOf(db: Connection, episode: string): Call[] {
  return db
    .all<Parameters>('SELECT rowid, * FROM calls WHERE episode = :episode ORDER BY rowid', {
      episode,
    })
    .map(({ rowid, ...row }) => ({
      row,
      exchange: unpackExchange(db, placeOf(episode, row), Number(rowid), row.exchange as Buffer),
    }));
}

/** Without its attempt and its error, which being superseded changes. */
function identityOf({ row: { step, probe, latency_ms }, exchange }: Call): string {
  return JSON.stringify([step, probe, latency_ms, exchange.reply, exchange.toolCalls]);
}

/**
 * Theirs led to the steps, so they take the place of ours. Any others of ours were paid for, and stay as failed
 * attempts. Another file's answers must not be served from this one's cache.
 */
export function copyCalls(from: Connection, to: Connection, episode: string): void {
  const ours = callsOf(to, episode);
  if (ours.length === 0) {
    for (const row of rowsOf(from, episode)) insertRow(to, 'calls', { ...row, cache_key: null });
    return;
  }
  const attempts = new Map<string, number>();
  function add({ row, exchange }: Call, changed: Parameters): void {
    const key = JSON.stringify([row.step, row.probe]);
    const attempt = (attempts.get(key) ?? 0) + 1;
    attempts.set(key, attempt);
    const packed = packExchange(to, placeOf(episode, row), exchange);
    insertRow(to, 'calls', { ...row, ...changed, attempt, exchange: packed }, true);
  }

  to.run('DELETE FROM calls WHERE episode = :episode', { episode });
  const unmatched = Map.groupBy(ours, identityOf);
  for (const call of callsOf(from, episode))
    add(call, { cache_key: unmatched.get(identityOf(call))?.shift()?.row.cache_key ?? null });
  for (const call of [...unmatched.values()].flat())
    add(call, { error: call.row.error ?? SUPERSEDED, cache_key: null });
}
