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

function spent(what: 'tokens' | 'cost'): string {
  return `iif(:shared AND study IS NOT NULL,
    (SELECT sum(spent_${what}) FROM runs WHERE study = own.study)
      + ifnull((SELECT ${what} FROM removed_spending WHERE study = own.study), 0),
    spent_${what}) AS ${what}`;
}

const SPENDING = `SELECT token_cap AS tokenCap, cost_cap AS costCap, pause, ${spent('tokens')}, ${spent('cost')}
  FROM runs AS own WHERE id = :run`;

/** With `shared`, the figures are those of its whole study, which is what the caps are held against. */
export function spendingOf(db: Connection, run: string, shared = false): Spending {
  const [found] = db.all<Spending>(SPENDING, { run, shared: Number(shared) });
  // Another process may have removed the run.
  return found ?? { tokenCap: null, costCap: null, tokens: 0, cost: 0, pause: null };
}

/** Call it as a run is removed. Its study's caps go on counting what it paid for, until the study has no run left. */
export function keepSpending(db: Connection, run: string): void {
  db.run(
    `INSERT INTO removed_spending SELECT study, spent_tokens, spent_cost FROM runs WHERE id = :run AND study IS NOT NULL
     ON CONFLICT DO UPDATE SET tokens = tokens + excluded.tokens, cost = cost + excluded.cost`,
    { run },
  );
  db.run(
    'DELETE FROM removed_spending WHERE NOT EXISTS (SELECT 1 FROM runs WHERE study = removed_spending.study AND id != :run)',
    { run },
  );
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
