import { hash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

type Key = readonly (string | number)[];

/** 32 pseudo-random bits that depend only on the key. */
export function bitsOf(...key: Key): number {
  return Number.parseInt(hash('sha256', JSON.stringify(key)).slice(0, 8), 16);
}

/** A seeded stream of numbers in [0, 1) that depends only on the key. */
export function randomStream(...key: Key): () => number {
  const generator = xoroshiro128plus(bitsOf(...key) | 0);
  // This generator's first outputs are correlated with the seed, so they are skipped.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function pick<Item>(random: () => number, items: readonly Item[]): Item | undefined {
  return items[Math.floor(random() * items.length)];
}
