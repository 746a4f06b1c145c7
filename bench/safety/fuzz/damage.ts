/** A case is a recipe of damage, which any target applies to its own valid documents. */
import * as fc from 'fast-check';

const EDIT_KINDS = {
  nudge: 6,
  borrow: 5,
  oddity: 3,
  remove: 2,
  extend: 2,
  graft: 1,
  rename: 1,
  repeat: 1,
  reverse: 1,
} as const;

const CORRUPTION_KINDS = {
  flip: 3,
  token: 3,
  cut: 2,
  copy: 1,
  truncate: 1,
  flood: 1,
  encode: 1,
} as const;

/** Each number picks from a list, by its remainder. */
interface Mutation<Kind> {
  readonly kind: Kind;
  readonly where: number;
  readonly which: number;
  readonly what: number;
}

/** A change to a JSON value. */
export type Edit = Mutation<keyof typeof EDIT_KINDS>;
/** A change to bytes. */
export type Corruption = Mutation<keyof typeof CORRUPTION_KINDS>;

export interface Damage {
  readonly document: number;
  /** For a choice of the target's own. */
  readonly variant: number;
  readonly edits: readonly Edit[];
  readonly corruptions: readonly Corruption[];
}

const index = fc.nat(2 ** 30);

function choices<Kind extends string>(
  weights: Record<Kind, number>,
): fc.Arbitrary<Mutation<Kind>[]> {
  const kinds = (Object.keys(weights) as Kind[]).flatMap((kind) =>
    Array<Kind>(weights[kind]).fill(kind),
  );
  const one = fc.record({
    kind: fc.constantFrom(...kinds),
    where: index,
    which: index,
    what: index,
  });
  // A single change is the likeliest to get past the first validation.
  return fc.oneof(fc.tuple(one), fc.array(one, { minLength: 1, maxLength: 4 }));
}

const common = { document: index, variant: index };
const none = fc.constant([]);

export const damages: fc.Arbitrary<Damage> = fc.oneof(
  { weight: 4, arbitrary: fc.record({ ...common, edits: choices(EDIT_KINDS), corruptions: none }) },
  {
    weight: 1,
    arbitrary: fc.record({ ...common, edits: none, corruptions: choices(CORRUPTION_KINDS) }),
  },
);

export function pick<Item>(items: readonly Item[], number: number): Item {
  if (items.length === 0) throw new Error('There is nothing to pick from.');
  return items[number % items.length] as Item;
}

/** Records what was done to a document, in words from which a fault can be reproduced. */
export type Note = (change: string) => void;
