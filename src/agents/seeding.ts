import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hashOf } from '../sim/hash';

/** Numbers from 0 up to 1, fixed by the key alone. */
export function randomStream(...key: readonly (string | number)[]): () => number {
  const generator = xoroshiro128plus(Number.parseInt(hashOf(key).slice(0, 8), 16) | 0);
  // The first outputs of this generator still show the seed's bits.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function pick<Item>(random: () => number, items: readonly Item[]): Item | undefined {
  return items[Math.floor(random() * items.length)];
}
