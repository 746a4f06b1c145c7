import { expect, it } from 'vitest';
import { killRound } from './round';

it('loses nothing to a kill while running, stepping, tagging or importing', async () => {
  const tallies = await killRound(1, 1, 6);
  expect(tallies.map(({ kills, losses }) => ({ kills, losses }))).toEqual(
    Array(5).fill({ kills: 1, losses: [] }),
  );
}, 300_000);
