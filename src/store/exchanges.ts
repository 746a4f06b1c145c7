/**
 * The texts of a model call, compressed against the calls before it. A prompt repeats nearly all of the last
 * step's, so little is left. Calls are chained in the order of their rows, within each 60 steps of an episode.
 */
import { deflateSync, inflateSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { DamagedData } from './faults';
import type { Sql } from './sql';

export interface CallPlace {
  readonly episode: string;
  readonly step: number;
}

/** A call that has been unpacked. */
interface Link {
  readonly text: Buffer;
  /** What the next call is compressed against. */
  readonly dictionary: Buffer;
}

/** These two are part of the format. The first bounds what is unpacked to read one call. */
const CHAIN_STEPS = 60;
const DICTIONARY_BYTES = { least: 8192, most: 32_000 } as const;

const LONGEST_TEXT = 2 ** 28;
const LONGEST_FOREIGN_TEXT = 2 ** 26;

/** In bytes, well within the cache. A step's later calls are unpacked with the one asked for, which saves a query each. */
const READ_AHEAD = 2 ** 21;

const IN_CHAIN = 'episode = :episode AND step BETWEEN :first AND :last';

/** By episode and packed bytes, which hold checksums of both the text and its dictionary. So no entry goes stale. */
const links = new LRUCache<string, Link>({
  maxSize: 16 * 2 ** 20,
  sizeCalculation: ({ text, dictionary }, key) => text.length + dictionary.length + key.length,
});

export function cacheKeyOf(episode: string, packed: Buffer): string {
  return episode + packed.toString('latin1');
}

function chainOf({ episode, step }: CallPlace): { episode: string; first: number; last: number } {
  const first = step - ((step - 1) % CHAIN_STEPS);
  return { episode, first, last: first + CHAIN_STEPS - 1 };
}

function link(episode: string, packed: Buffer, text: Buffer, before: Link | undefined): Link {
  // Four times this call's length reaches back to the same probe's last prompt, though the others' be longer.
  const length = Math.min(DICTIONARY_BYTES.most, Math.max(DICTIONARY_BYTES.least, 4 * text.length));
  const kept = before
    ? [before.dictionary.subarray(Math.max(0, before.dictionary.length + text.length - length))]
    : [];
  const made = { text, dictionary: Buffer.concat([...kept, text.subarray(-length)]) };
  links.set(cacheKeyOf(episode, packed), made);
  return made;
}

function inflate(packed: Buffer, before: Link | undefined, longest = LONGEST_TEXT): Buffer {
  try {
    // Copied, since zlib's answer is a view of a larger buffer.
    return Buffer.from(
      inflateSync(packed, { dictionary: before?.dictionary, maxOutputLength: longest }),
    );
  } catch (error) {
    const isTooLong = error instanceof RangeError;
    throw new DamagedData(
      isTooLong
        ? `A model call unpacks to more than ${longest / 2 ** 20} MB.`
        : 'A model call cannot be unpacked.',
    );
  }
}

function linkOf(db: Sql, place: CallPlace, packed: Buffer): Link {
  const { episode } = place;
  const known = links.get(cacheKeyOf(episode, packed));
  if (known) return known;
  const chain = db.all<{ step: number; exchange: Buffer }>(
    `SELECT step, exchange FROM calls WHERE ${IN_CHAIN} ORDER BY rowid`,
    chainOf(place),
  );
  const wanted = chain.findIndex(({ exchange }) => exchange.equals(packed));
  // From the nearest known link, so that a chain which outgrows the cache is not unpacked anew for each call.
  const start = chain
    .slice(0, wanted + 1)
    .findLastIndex(({ exchange }) => links.has(cacheKeyOf(episode, exchange)));
  let last: Link | undefined;
  let found: Link | undefined;
  let ahead = 0;
  for (const { step, exchange } of chain.slice(Math.max(0, start))) {
    if (found && (step !== place.step || ahead > READ_AHEAD)) break;
    last =
      links.get(cacheKeyOf(episode, exchange)) ??
      link(episode, exchange, inflate(exchange, last), last);
    if (found) ahead += last.text.length + last.dictionary.length;
    else if (exchange.equals(packed)) found = last;
  }
  if (!found) throw new DamagedData('A model call is missing from its episode.');
  return found;
}

/** For calls from outside, in the order of their rows. It takes nothing from the cache, which would hide a missing link. */
export function* textsOf(
  episode: string,
  calls: readonly { readonly step: number; readonly exchange: Buffer }[],
): Generator<{ step: number; text: Buffer }> {
  for (const chain of Map.groupBy(calls, ({ step }) => chainOf({ episode, step }).first).values()) {
    let last: Link | undefined;
    for (const { step, exchange } of chain) {
      last = link(episode, exchange, inflate(exchange, last, LONGEST_FOREIGN_TEXT), last);
      yield { step, text: last.text };
    }
  }
}

const LATEST = `SELECT exchange FROM calls WHERE rowid = (SELECT max(rowid) FROM calls WHERE ${IN_CHAIN})`;

function latestOf(db: Sql, place: CallPlace): Buffer | undefined {
  return db.all<{ exchange: Buffer }>(LATEST, chainOf(place))[0]?.exchange;
}

/** For the row that is inserted next at this place. Call it within the same write. */
export function packText(db: Sql, place: CallPlace, texts: object): Buffer {
  const latest = latestOf(db, place);
  const before = latest && linkOf(db, place, latest);
  const text = Buffer.from(JSON.stringify(texts));
  const packed = deflateSync(text, { dictionary: before?.dictionary, chunkSize: 2048 });
  link(place.episode, packed, text, before);
  // A writer needs only the end of each chain.
  if (latest) links.delete(cacheKeyOf(place.episode, latest));
  return packed;
}

/** Frees what a writer kept for the next call of an episode that has ended at this place. */
export function closeChain(db: Sql, place: CallPlace): void {
  const latest = latestOf(db, place);
  if (latest) links.delete(cacheKeyOf(place.episode, latest));
}

export function unpackText(db: Sql, place: CallPlace, packed: Buffer): unknown {
  return JSON.parse(linkOf(db, place, packed).text.toString());
}
