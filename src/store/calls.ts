import type { ProbeUsage } from '../analysis/tables/subject';
import type { ModelCall } from '../models/call';
import type { Connection } from './connection';
import { getContent, putContent } from './contents';
import type { CallPlace } from './exchanges';
import { packExchange, unpackExchange, type CallTexts } from './prompt-edits';
import type { Parameters } from './sql';

interface CallRow
  extends
    CallPlace,
    Omit<ModelCall, keyof CallTexts | 'parameters' | 'tokens' | 'cached' | 'cachedPromptCost'> {
  readonly row: number;
  readonly cached: 0 | 1;
  readonly parameters: string;
  readonly tokens: string;
  readonly exchange: Buffer;
  readonly cachedPrompt: number | null;
  readonly cachedPromptCost: number | null;
}

/** Call it within `writeClaimed`. */
export function insertCall(
  db: Connection,
  at: { run: string; episode: string; step: number },
  call: ModelCall,
  cacheKey: string | null,
): void {
  const { tokens, image } = call;
  db.run(
    `INSERT INTO calls VALUES (:episode, :step, :probe, :attempt, :parameters, :image, :finishReason, :promptTokens,
       :replyTokens, :reasoningTokens, :totalTokens, :cost, :latencyMs, :servedBy, :error, :cached, :cacheKey, :exchange,
       :cachedPrompt, :cachedPromptCost)`,
    {
      episode: at.episode,
      step: at.step,
      probe: call.probe,
      attempt: call.attempt,
      parameters: putContent(db, at.run, call.parameters),
      image: image && putContent(db, at.run, image),
      finishReason: call.finishReason,
      promptTokens: tokens.prompt,
      replyTokens: tokens.reply,
      reasoningTokens: tokens.reasoning,
      totalTokens: tokens.total,
      cost: call.cost,
      latencyMs: call.latencyMs,
      servedBy: call.servedBy,
      error: call.error,
      cached: Number(call.cached),
      cacheKey,
      exchange: packExchange(db, { ...at, probe: call.probe }, call),
      cachedPrompt: tokens.cachedPrompt ?? null,
      cachedPromptCost: call.cachedPromptCost ?? null,
    },
  );
  // An answer at an unknown cost makes the episode's null, and so unknown.
  const cost = call.error === null ? call.cost : (call.cost ?? 0);
  db.run('UPDATE episodes SET cost = cost + :cost WHERE id = :episode', { ...at, cost });
  db.run(
    'UPDATE runs SET spent_tokens = spent_tokens + :tokens, spent_cost = spent_cost + :cost WHERE id = :run',
    {
      ...at,
      tokens: call.cached ? 0 : (tokens.total ?? 0),
      cost: cost ?? 0,
    },
  );
  if (tokens.cachedPrompt && !call.cached)
    db.run(
      `UPDATE runs SET cached_prompt_tokens = cached_prompt_tokens + :tokens, cached_prompt_cost = cached_prompt_cost + :cost
       WHERE id = :run`,
      { run: at.run, tokens: tokens.cachedPrompt, cost: call.cachedPromptCost ?? null },
    );
}

/** Oldest first. They are sorted here, since SQLite would take longer to set up its sorter than to find them. */
function selectCalls(db: Connection, where: string, parameters: Parameters): ModelCall[] {
  return db
    .all<CallRow>(
      `SELECT rowid AS row, episode, step, probe, attempt, parameters, finish_reason AS finishReason,
         json_object('prompt', prompt_tokens, 'reply', reply_tokens, 'reasoning', reasoning_tokens,
           'total', total_tokens) AS tokens,
         latency_ms AS latencyMs, error, image, cost, served_by AS servedBy, cached, exchange,
         cached_prompt_tokens AS cachedPrompt, cached_prompt_cost AS cachedPromptCost
       FROM calls WHERE ${where}`,
      parameters,
    )
    .sort((a, b) => a.row - b.row)
    .map(({ row, episode, step, exchange, cachedPrompt, cachedPromptCost, ...call }) => ({
      ...unpackExchange(db, { episode, step, probe: call.probe }, row, exchange),
      ...call,
      parameters: getContent(db, call.parameters) as ModelCall['parameters'],
      image: call.image && (getContent(db, call.image) as string),
      cached: call.cached === 1,
      tokens: {
        ...(JSON.parse(call.tokens) as ModelCall['tokens']),
        ...(cachedPrompt !== null && { cachedPrompt }),
      },
      ...(cachedPromptCost !== null && { cachedPromptCost }),
    }));
}

/** Oldest first. */
export function listCalls(db: Connection, episode: string, step: number): ModelCall[] {
  return selectCalls(db, 'episode = :episode AND step = :step', { episode, step });
}

/** Oldest first. */
export function callsOfProbe(db: Connection, place: CallPlace, probe: string): ModelCall[] {
  return selectCalls(db, 'episode = :episode AND step = :step AND probe = :probe', {
    ...place,
    probe,
  });
}

export function stepsWithCalls(db: Connection, episode: string): number[] {
  return db
    .all<{ step: number }>(
      'SELECT DISTINCT step FROM calls WHERE episode = :episode ORDER BY step',
      { episode },
    )
    .map(({ step }) => step);
}

/** `totalTokens` of a step's calls, without unpacking them. */
export function tokensOfStep(db: Connection, place: CallPlace): number | null {
  const [found] = db.all<{ tokens: number; unknown: number }>(
    `SELECT total(total_tokens) AS tokens, total(total_tokens IS NULL) AS unknown
     FROM calls WHERE episode = :episode AND step = :step AND error IS NULL`,
    { ...place },
  );
  return found?.unknown === 0 ? found.tokens : null;
}

export function findCachedCall(db: Connection, cacheKey: string): ModelCall | undefined {
  return selectCalls(db, 'cache_key = :cacheKey ORDER BY rowid LIMIT 1', { cacheKey })[0];
}

/** Each step's longest prompt, where the endpoint counted it. */
export function promptSizes(
  db: Connection,
  episode: string,
): { step: number; probe: ModelCall['probe']; tokens: number }[] {
  return db.all(
    `SELECT step, probe, max(prompt_tokens) AS tokens FROM calls
     WHERE episode = :episode AND prompt_tokens IS NOT NULL GROUP BY step ORDER BY step`,
    { episode },
  );
}

export function usageByProbe(db: Connection, run: string): ProbeUsage[] {
  const mean = (column: string): string => `avg(${column}) FILTER (WHERE error IS NULL)`;
  return db.all(
    `SELECT probe, count(*) - count(error) AS answered, count(error) AS failed, sum(cached) AS cached,
       ${mean('prompt_tokens')} AS prompt, ${mean('reply_tokens')} AS reply,
       ${mean('reasoning_tokens')} AS reasoning, ${mean('latency_ms')} AS latencyMs,
       ${mean('cached_prompt_tokens')} AS cachedPrompt
     FROM calls WHERE episode IN (SELECT id FROM episodes WHERE run = :run)
     GROUP BY probe ORDER BY probe != 'perception', probe`,
    { run },
  );
}
