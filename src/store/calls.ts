import type { ModelCall } from '../agents/model/call';
import type { ProbeUsage } from '../analysis/tables/subject';
import type { Connection, Parameters } from './connection';
import { getContent, putContent } from './contents';

type StoredPrompt = readonly (readonly [role: string, ...hashes: string[]])[];

/** Prompts are cut at blank lines, where what repeats from step to step meets what does not. */
const SEAM = '\n\n';

interface CallRow extends Omit<
  ModelCall,
  'messages' | 'parameters' | 'tokens' | 'rawUsage' | 'cached'
> {
  readonly cached: 0 | 1;
  readonly prompt: string;
  readonly parameters: string;
  readonly tokens: string;
  readonly rawUsage: string;
}

/** Call it within `writeClaimed`. */
export function insertCall(
  db: Connection,
  at: { run: string; episode: string; step: number },
  call: ModelCall,
  cacheKey: string | null,
): void {
  const { messages, parameters, tokens, rawUsage, ...plain } = call;
  const prompt: StoredPrompt = messages.map(({ role, content }) => [
    role,
    ...content.split(SEAM).map((segment) => putContent(db, at.run, segment)),
  ]);
  db.run(
    `INSERT INTO calls VALUES (:episode, :step, :probe, :attempt, :prompt, :parameters, :reply, :reasoning,
       :finishReason, :promptTokens, :replyTokens, :reasoningTokens, :totalTokens, :rawUsage, :latencyMs, :error,
       :image, :cost, :servedBy, :cached, :cacheKey)`,
    {
      ...at,
      ...plain,
      prompt: JSON.stringify(prompt),
      parameters: putContent(db, at.run, parameters),
      promptTokens: tokens.prompt,
      replyTokens: tokens.reply,
      reasoningTokens: tokens.reasoning,
      totalTokens: tokens.total,
      rawUsage: JSON.stringify(rawUsage ?? null),
      image: call.image && putContent(db, at.run, call.image),
      cached: Number(call.cached),
      cacheKey,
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
}

function selectCalls(db: Connection, where: string, parameters: Parameters): ModelCall[] {
  return db
    .all<CallRow>(
      `SELECT probe, attempt, prompt, parameters, reply, reasoning, finish_reason AS finishReason,
         json_object('prompt', prompt_tokens, 'reply', reply_tokens, 'reasoning', reasoning_tokens,
           'total', total_tokens) AS tokens,
         raw_usage AS rawUsage, latency_ms AS latencyMs, error, image, cost, served_by AS servedBy, cached
       FROM calls WHERE ${where}`,
      parameters,
    )
    .map(({ prompt, ...row }) => ({
      ...row,
      messages: (JSON.parse(prompt) as StoredPrompt).map(([role, ...hashes]) => ({
        role,
        content: hashes.map((hash) => getContent(db, hash)).join(SEAM),
      })),
      parameters: getContent(db, row.parameters) as ModelCall['parameters'],
      image: row.image && (getContent(db, row.image) as string),
      cached: row.cached === 1,
      tokens: JSON.parse(row.tokens) as ModelCall['tokens'],
      rawUsage: JSON.parse(row.rawUsage) as unknown,
    }));
}

/** Oldest first. */
export function listCalls(db: Connection, episode: string, step: number): ModelCall[] {
  return selectCalls(db, 'episode = :episode AND step = :step ORDER BY rowid', { episode, step });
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
       ${mean('reasoning_tokens')} AS reasoning, ${mean('latency_ms')} AS latencyMs
     FROM calls WHERE episode IN (SELECT id FROM episodes WHERE run = :run)
     GROUP BY probe ORDER BY probe != 'perception', probe`,
    { run },
  );
}
