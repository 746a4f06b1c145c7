import { pick, randomStream } from '../../../../src/base/seeding';

export interface Dice {
  chance(probability: number): boolean;
  /** A whole number, with both ends included. */
  between(least: number, most: number): number;
  among<Item>(items: readonly [Item, ...Item[]]): Item;
  pick<Item>(items: readonly Item[]): Item | undefined;
  shuffle<Item>(items: readonly Item[]): Item[];
}

export function diceFor(...key: readonly (string | number)[]): Dice {
  const random = randomStream(...key);
  return {
    chance: (probability) => random() < probability,
    between: (least, most) => least + Math.floor(random() * (most - least + 1)),
    among: (items) => pick(random, items) ?? items[0],
    pick: (items) => pick(random, items),
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: random() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
