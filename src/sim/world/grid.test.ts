import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Point } from '../geometry/vector';
import { Grid, SPACING, type Cell } from './grid';

/** A square floor, with a wall most of the way across it. */
const cells = Array.from(
  { length: 400 },
  (_, index) => [Math.floor(index / 20), index % 20] as const,
)
  .filter(([column, row]) => column !== 10 || row > 16)
  .map(([column, row]): Cell => ({ point: [column * SPACING, row * SPACING], room: 'hall' }));

it('gives a whole path, and the same one whatever was asked before', async () => {
  const points = fc.constantFrom<Point>(...cells.map(({ point }) => point));
  await fc.assert(
    fc.property(points, fc.array(points, { minLength: 4 }), (to, starts) => {
      const used = new Grid(cells);
      for (const from of starts) {
        const path = used.path(from, to);
        expect([path[0], path.at(-1)]).toEqual([from, to]);
        expect(path).toEqual(new Grid(cells).path(from, to));
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});
