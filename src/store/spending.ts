/** What a run has paid for, its caps, and whether it may go on. A study's runs share their spending. */
import type { Connection } from './connection';

export interface Caps {
  readonly tokenCap: number | null;
  readonly costCap: number | null;
}

export interface Spending extends Caps {
  readonly tokens: number;
  readonly cost: number;
  /** Why the run is paused. */
  readonly pause: string | null;
}

const SPENDING = `
  SELECT token_cap AS tokenCap, cost_cap AS costCap, pause,
    iif(:shared AND study IS NOT NULL, (SELECT sum(spent_tokens) FROM runs WHERE study = own.study), spent_tokens) AS tokens,
    iif(:shared AND study IS NOT NULL, (SELECT sum(spent_cost) FROM runs WHERE study = own.study), spent_cost) AS cost
  FROM runs AS own WHERE id = :run`;

/** With `shared`, the figures are those of its whole study, which is what the caps are held against. */
export function spendingOf(db: Connection, run: string, shared = false): Spending {
  const [found] = db.all<Spending>(SPENDING, { run, shared: Number(shared) });
  // Another process may have removed the run.
  return found ?? { tokenCap: null, costCap: null, tokens: 0, cost: 0, pause: null };
}

/** A cap that is not given stays as it is. */
export function setCaps(db: Connection, run: string, { tokenCap, costCap }: Partial<Caps>): void {
  if (tokenCap !== undefined)
    db.run('UPDATE runs SET token_cap = :tokenCap WHERE id = :run', { run, tokenCap });
  if (costCap !== undefined)
    db.run('UPDATE runs SET cost_cap = :costCap WHERE id = :run', { run, costCap });
}

/** The first reason stands. */
export function pauseRun(db: Connection, run: string, reason: string): void {
  db.write(() =>
    db.run('UPDATE runs SET pause = :reason WHERE id = :run AND pause IS NULL', { run, reason }),
  );
}

export function clearPause(db: Connection, run: string): void {
  db.run('UPDATE runs SET pause = NULL WHERE id = :run', { run });
}

/** Of the tokens that a run paid for, those that its providers read from their prompt caches. */
export interface PromptCacheUse {
  readonly tokens: number;
  /** In US dollars. Null if their price is unknown. */
  readonly cost: number | null;
}

export function promptCacheUseOf(db: Connection, run: string): PromptCacheUse | null {
  const [found] = db.all<PromptCacheUse>(
    'SELECT cached_prompt_tokens AS tokens, cached_prompt_cost AS cost FROM runs WHERE id = :run AND cached_prompt_tokens > 0',
    { run },
  );
  return found ?? null;
}
