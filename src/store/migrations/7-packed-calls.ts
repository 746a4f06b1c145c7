/** A call's prompt was a list of hashes of paragraphs in `contents`. It now stands with the reply, in `exchange`. */
import { getContent } from '../contents';
import { packText, type CallPlace } from '../exchanges';
import { DamagedData } from '../faults';
import type { Sql } from '../sql';

const NEW_TABLE = `
  ALTER TABLE calls RENAME TO old_calls;
  DROP INDEX calls_by_cache_key;
  CREATE TABLE calls (
    episode TEXT NOT NULL REFERENCES episodes ON DELETE CASCADE,
    step INTEGER NOT NULL,
    probe TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    parameters TEXT NOT NULL,
    image TEXT,
    finish_reason TEXT,
    prompt_tokens INTEGER,
    reply_tokens INTEGER,
    reasoning_tokens INTEGER,
    total_tokens INTEGER,
    cost REAL,
    latency_ms INTEGER,
    served_by TEXT,
    error TEXT,
    cached INTEGER NOT NULL,
    cache_key TEXT,
    -- JSON, compressed: the messages, the reply, the reasoning and the raw usage.
    exchange BLOB NOT NULL,
    PRIMARY KEY (episode, step, probe, attempt)
  ) STRICT;
  CREATE INDEX calls_by_cache_key ON calls (cache_key) WHERE cache_key IS NOT NULL;`;

const CLEAN_UP = `
  DROP TABLE old_calls;
  DELETE FROM run_contents WHERE hash NOT IN (
    SELECT scene FROM episodes UNION SELECT setup FROM episodes
    UNION SELECT parameters FROM calls UNION SELECT image FROM calls WHERE image IS NOT NULL);
  DELETE FROM contents WHERE hash NOT IN (SELECT hash FROM run_contents);`;

interface OldCall extends CallPlace {
  readonly row: number;
  readonly prompt: string;
  readonly reply: string | null;
  readonly reasoning: string | null;
  readonly usage: string;
}

export function packCalls(db: Sql): void {
  const paragraph = (hash: string): string => {
    const text = getContent(db, hash);
    if (typeof text !== 'string') throw new DamagedData('A part of a prompt is missing.');
    return text;
  };
  const callsAfter = (row: number): OldCall[] =>
    db.all(
      `SELECT rowid AS row, episode, step, prompt, reply, reasoning, raw_usage AS usage
       FROM old_calls WHERE rowid > :row ORDER BY rowid LIMIT 1000`,
      { row },
    );

  db.script(NEW_TABLE);
  for (
    let calls = callsAfter(0);
    calls.length > 0;
    calls = callsAfter(calls.at(-1)?.row ?? Infinity)
  ) {
    for (const call of calls) {
      const messages = (
        JSON.parse(call.prompt) as [role: 'system' | 'user', ...hashes: string[]][]
      ).map(([role, ...hashes]) => ({ role, content: hashes.map(paragraph).join('\n\n') }));
      db.run(
        `INSERT INTO calls SELECT episode, step, probe, attempt, parameters, image, finish_reason, prompt_tokens, reply_tokens,
           reasoning_tokens, total_tokens, cost, latency_ms, served_by, error, cached, cache_key, :exchange
         FROM old_calls WHERE rowid = :row`,
        {
          row: call.row,
          exchange: packText(db, call, {
            messages,
            reply: call.reply,
            reasoning: call.reasoning,
            rawUsage: JSON.parse(call.usage) as unknown,
          }),
        },
      );
    }
  }
  db.script(CLEAN_UP);
}
