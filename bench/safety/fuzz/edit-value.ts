/** Changes a JSON value in ways that mostly keep its structure, so that it gets past the first checks. */
import { formatPath } from '../../../src/base/errors';
import { memo } from '../../../src/base/memo';
import { pick, type Edit, type Note } from './damage';
import { isRecord, ODD_NUMBERS, ODD_WORDS, ODDITIES, type Json } from './oddities';

type Key = string | number;

interface Place {
  readonly path: readonly Key[];
  readonly value: Json;
}

function placesIn(value: Json, path: readonly Key[] = [], found: Place[] = []): Place[] {
  found.push({ path, value });
  if (Array.isArray(value)) value.forEach((inner, at) => placesIn(inner, [...path, at], found));
  else if (isRecord(value))
    for (const [key, inner] of Object.entries(value)) placesIn(inner, [...path, key], found);
  return found;
}

/** The places that differ only in their indexes, or in a key that is an id, are one field. */
function fieldOf({ path }: Place): string {
  return path.map((key) => (typeof key === 'number' || /_\d+$/.test(key) ? '*' : key)).join('.');
}

const fieldsIn = memo((documents: readonly Json[]) =>
  Map.groupBy(
    documents.flatMap((document) => placesIn(document)),
    fieldOf,
  ),
);

const fieldsOf = memo((document: Extract<Json, object>) => [...fieldsIn([document]).values()]);

function nudged(value: Json, what: number): Json {
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'number') {
    const near = [1, -1, 0.3, -0.3, 0.011].map((step) => value + step);
    return pick([...near, -value, value * 2, value / 10, value * 10, ...ODD_NUMBERS], what);
  }
  if (typeof value !== 'string') return pick(ODDITIES, what);
  const near = [value.toUpperCase(), value.slice(1), `${value} `, value.replace(/\d+$/, '2')];
  return pick([...near, ...near, ...ODD_WORDS], what);
}

/** Few enough that the longest document stays within tens of megabytes. */
function repeated(list: readonly Json[], { which, what }: Edit): Json[] {
  const item = list.length > 0 ? pick(list, which) : null;
  const most = Math.ceil(2e6 / JSON.stringify(item).length);
  return [
    ...list,
    ...Array<Json>(Math.min(most, pick([1, 1, 1, 2, 30, 150_000], what))).fill(item),
  ];
}

/** The place's new value, or nothing if it is to go. */
function changed(place: Place, edit: Edit, donors: readonly Json[]): Json | undefined {
  const { value } = place;
  const { kind, which, what } = edit;
  const fields = fieldsIn(donors);
  const alike = pick(fields.get(fieldOf(place)) ?? [place], what).value;
  switch (kind) {
    case 'nudge':
      return nudged(value, what);
    case 'borrow':
      return alike;
    case 'oddity':
      return pick(ODDITIES, what);
    case 'remove':
      return undefined;
    case 'graft':
      return pick(pick([...fields.values()], what), which).value;
    case 'extend':
      if (Array.isArray(value) && Array.isArray(alike)) return [...value, ...alike.slice(-1)];
      return isRecord(value) && isRecord(alike) ? { ...alike, ...value } : alike;
    case 'rename': {
      const entries = Object.entries(isRecord(value) ? value : {});
      const key = (old: string, at: number): string =>
        at === which % entries.length ? pick(ODD_WORDS, what) : old;
      return Object.fromEntries(entries.map(([old, inner], at) => [key(old, at), inner]));
    }
    case 'repeat':
      return repeated(Array.isArray(value) ? value : [value], edit);
    case 'reverse':
      return Array.isArray(value) ? value.toReversed() : [value];
  }
}

const isLeaf = (value: Json): boolean => typeof value !== 'object' || value === null;

const SUITS: Partial<Record<Edit['kind'], (value: Json) => boolean>> = {
  nudge: isLeaf,
  extend: (value) => !isLeaf(value),
  rename: isRecord,
  repeat: Array.isArray,
  reverse: Array.isArray,
};

function replaced(
  root: Json,
  [key, ...rest]: readonly Key[],
  value: Json | undefined,
): Json | undefined {
  if (key === undefined) return value;
  const kept = (inner: Json, at: Key): Json[] => {
    const result = at === key ? replaced(inner, rest, value) : inner;
    return result === undefined ? [] : [result];
  };
  if (Array.isArray(root)) return root.flatMap(kept);
  return Object.fromEntries(
    Object.entries(isRecord(root) ? root : {}).flatMap(([at, inner]) =>
      kept(inner, at).map((result) => [at, result]),
    ),
  );
}

/**
 * A field is chosen first and then one of its places, so that a rare field is hit as often as a coordinate.
 * `donors` lend values. The document itself is not changed.
 */
export function editValue(
  document: Json,
  edits: readonly Edit[],
  donors: readonly Json[],
  note: Note,
): Json {
  if (typeof document !== 'object' || document === null) return document;
  const fields = fieldsOf(document);
  return edits.reduce<Json>((root, edit) => {
    const suits = SUITS[edit.kind] ?? (() => true);
    const suited = fields.filter(([first]) => first && suits(first.value));
    const place = pick(pick(suited.length > 0 ? suited : fields, edit.where), edit.which);
    const value = changed(place, edit, donors);
    const shown = value === undefined ? '' : ` = ${JSON.stringify(value).slice(0, 100)}`;
    note(`${edit.kind} ${formatPath(place.path)}${shown}`);
    return replaced(root, place.path, value) ?? null;
  }, document);
}
