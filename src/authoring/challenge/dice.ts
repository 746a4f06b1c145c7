import { pick } from '../../base/seeding';

/** A draw that came to nothing. Another is tried. */
export class Misfit extends Error {}

/** Seeded choices. */
export class Dice {
  readonly #random: () => number;

  constructor(random: () => number) {
    this.#random = random;
  }

  chance(probability: number): boolean {
    return this.#random() < probability;
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.#random() * (high - low + 1));
  }

  /** `what` names the items, for when there are none. */
  one<Item>(items: readonly Item[], what = 'things to choose from'): Item {
    const item = pick(this.#random, items);
    if (item === undefined) throw new Misfit(`It has too few ${what}.`);
    return item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const ranked = items.map((item) => ({ item, rank: this.#random() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }
}
