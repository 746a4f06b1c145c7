/**
 * A long prompt is stored as an edit of the same role's previous one, so that a step's bytes stay flat while a
 * conversation or a history grows. Compression alone cannot do that: its window is 32 KB.
 */
import { hash } from 'node:crypto';
import { diffArrays } from 'diff';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { without } from '../base/objects';
import type { ModelCall } from '../models/call';
import { cacheKeyOf, packText, unpackText, type CallPlace } from './exchanges';
import { DamagedData } from './faults';
import type { Sql } from './sql';

export type CallTexts = Pick<
  ModelCall,
  'messages' | 'reply' | 'reasoning' | 'rawUsage' | 'toolCalls' | 'passBack'
>;

export interface RolePlace extends CallPlace {
  readonly probe: string;
}

interface PackedRow {
  readonly step: number;
  readonly exchange: Buffer;
}

const editSchema = z.object({
  /** Of the messages' JSON that results. */
  length: z.int().min(0),
  hash: z.string(),
  /** Along the previous JSON: a number keeps that many characters or, if negative, skips them. Text is inserted. */
  changes: z.array(z.union([z.int(), z.string()])),
});

type Edit = z.output<typeof editSchema>;

/** In characters. Below it, a prompt is within the reach of compression. */
const SHORTEST_EDITED = 8192;

/** In lines added and removed. It bounds the time that two unlike prompts take to compare. */
const MOST_CHANGES = 400;

/** In calls. A reader who steps backwards then starts from a prompt nearby. */
const CHECKPOINT_EVERY = 100;

/** The messages' JSON of the calls that were used last, by episode and packed bytes. */
const prompts = new LRUCache<string, string>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: (json, key) => json.length + key.length,
});

function digestOf(json: string): string {
  return hash('sha256', json, 'base64url').slice(0, 11);
}

/** A piece ends at each line of a message, and after each message. */
function piecesOf(json: string): string[] {
  return json.split(/(?<=\\n|\},)/);
}

function editBetween(before: string, after: string): Edit | undefined {
  const parts = diffArrays(piecesOf(before), piecesOf(after), { maxEditLength: MOST_CHANGES });
  const changes = parts?.map(({ added, removed, value }) => {
    const text = value.join('');
    return added ? text : text.length * (removed ? -1 : 1);
  });
  return changes && { length: after.length, hash: digestOf(after), changes };
}

function applyEdit(before: string, { length, changes }: Edit): string {
  let at = 0;
  let after = '';
  for (const change of changes) {
    if (typeof change === 'string') after += change;
    else after += before.slice(at, (at += Math.abs(change))).slice(0, Math.max(0, change));
  }
  if (after.length !== length) throw new DamagedData('A prompt does not fit the one before it.');
  return after;
}

/** The edit that a call's unpacked JSON holds, if it holds one. */
export function editIn(stored: unknown): Edit | undefined {
  if (!(stored instanceof Object && 'edit' in stored)) return undefined;
  const edit = editSchema.safeParse(stored.edit).data;
  if (!edit) throw new DamagedData('A prompt cannot be read.');
  return edit;
}

/** The role's calls before a row, latest first. */
function earlierCalls(db: Sql, place: RolePlace, row: number, most: number): PackedRow[] {
  return db.all(
    `SELECT step, exchange FROM calls WHERE rowid IN (
       SELECT rowid FROM calls WHERE episode = :episode AND probe = :probe AND rowid < :row ORDER BY +rowid DESC LIMIT :most)
     ORDER BY rowid DESC`,
    { episode: place.episode, probe: place.probe, row, most },
  );
}

/** The messages' JSON of the role's last call before a row, or nothing if it made none. */
function previousPrompt(db: Sql, place: RolePlace, row: number): string | undefined {
  const { episode } = place;
  const [latest] = earlierCalls(db, place, row, 1);
  if (!latest) return undefined;
  const known = prompts.get(cacheKeyOf(episode, latest.exchange));
  if (known !== undefined) return known;

  const later: { key: string; edit: Edit }[] = [];
  for (const { step, exchange } of earlierCalls(db, place, row, -1)) {
    const key = cacheKeyOf(episode, exchange);
    let base = prompts.get(key);
    if (base === undefined) {
      const stored = unpackText(db, { episode, step }, exchange) as Partial<CallTexts>;
      const edit = editIn(stored);
      if (edit) {
        later.push({ key, edit });
        continue;
      }
      base = JSON.stringify(stored.messages ?? []);
    }
    return later.reduceRight((json, each, distance) => {
      const after = applyEdit(json, each.edit);
      if (distance % CHECKPOINT_EVERY === 0) prompts.set(each.key, after);
      return after;
    }, base);
  }
  throw new DamagedData('A prompt is missing from its episode.');
}

/** For the row that is inserted next at this place. Call it within the same write. */
export function packExchange(db: Sql, place: RolePlace, exchange: CallTexts): Buffer {
  const { messages, reply, reasoning, rawUsage = null, toolCalls, passBack } = exchange;
  const answer = { reply, reasoning, rawUsage, toolCalls, passBack };
  const json = JSON.stringify(messages);
  if (json.length < SHORTEST_EDITED) return packText(db, place, { messages, ...answer });

  const before = previousPrompt(db, place, Number.MAX_SAFE_INTEGER);
  const edit = before === undefined ? undefined : editBetween(before, json);
  // A writer needs only each role's latest prompt.
  for (const old of earlierCalls(db, place, Number.MAX_SAFE_INTEGER, 1))
    prompts.delete(cacheKeyOf(place.episode, old.exchange));
  const packed = packText(db, place, { ...(edit ? { edit } : { messages }), ...answer });
  prompts.set(cacheKeyOf(place.episode, packed), json);
  return packed;
}

export function unpackExchange(db: Sql, place: RolePlace, row: number, packed: Buffer): CallTexts {
  const stored = unpackText(db, place, packed) as CallTexts;
  const edit = editIn(stored);
  if (!edit) return stored;
  const key = cacheKeyOf(place.episode, packed);
  const json = prompts.get(key) ?? applyEdit(previousPrompt(db, place, row) ?? '', edit);
  if (digestOf(json) !== edit.hash) throw new DamagedData('A prompt does not match its hash.');
  prompts.set(key, json);
  return { ...without(stored, ['edit']), messages: JSON.parse(json) as CallTexts['messages'] };
}
