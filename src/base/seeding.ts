import { hash } from 'node:crypto';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

type Key = readonly (string | number)[];

/** 32 bits, fixed by the key alone. */
export function bitsOf(...key: Key): number {
  return Number.parseInt(hash('sha256', JSON.stringify(key)).slice(0, 8), 16);
}

/** Numbers from 0 up to 1, fixed by the key alone. */
export function randomStream(...key: Key): () => number {
  const generator = xoroshiro128plus(bitsOf(...key) | 0);
  // The first outputs of this generator still show the seed's bits.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function pick<Item>(random: () => number, items: readonly Item[]): Item | undefined {
  return items[Math.floor(random() * items.length)];
}
