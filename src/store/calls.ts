import type { ModelCall } from '../agents/model/call';
import type { Connection } from './connection';
import { getContent, putContent } from './contents';

type StoredPrompt = readonly (readonly [role: string, ...hashes: string[]])[];

/** Prompts are cut at blank lines, where what repeats from step to step meets what does not. */
const SEAM = '\n\n';

interface CallRow extends Omit<ModelCall, 'messages' | 'parameters' | 'tokens' | 'rawUsage'> {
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
): void {
  const { messages, parameters, tokens, rawUsage, ...plain } = call;
  const prompt: StoredPrompt = messages.map(({ role, content }) => [
    role,
    ...content.split(SEAM).map((segment) => putContent(db, at.run, segment)),
  ]);
  db.run(
    `INSERT INTO calls VALUES (:episode, :step, :probe, :attempt, :prompt, :parameters, :reply, :reasoning,
       :finishReason, :promptTokens, :replyTokens, :reasoningTokens, :totalTokens, :rawUsage, :latencyMs, :error)`,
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
    },
  );
}

/** Oldest first. */
export function listCalls(db: Connection, episode: string, step: number): ModelCall[] {
  return db
    .all<CallRow>(
      `SELECT probe, attempt, prompt, parameters, reply, reasoning, finish_reason AS finishReason,
         json_object('prompt', prompt_tokens, 'reply', reply_tokens, 'reasoning', reasoning_tokens,
           'total', total_tokens) AS tokens,
         raw_usage AS rawUsage, latency_ms AS latencyMs, error
       FROM calls WHERE episode = :episode AND step = :step ORDER BY rowid`,
      { episode, step },
    )
    .map(({ prompt, ...row }) => ({
      ...row,
      messages: (JSON.parse(prompt) as StoredPrompt).map(([role, ...hashes]) => ({
        role,
        content: hashes.map((hash) => getContent(db, hash)).join(SEAM),
      })),
      parameters: getContent(db, row.parameters) as ModelCall['parameters'],
      tokens: JSON.parse(row.tokens) as ModelCall['tokens'],
      rawUsage: JSON.parse(row.rawUsage) as unknown,
    }));
}
