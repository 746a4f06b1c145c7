import { expect, it } from 'vitest';
import type { RunView } from '../../service/runs/views';
import { runColour } from './colours';

it('gives forty runs forty colours, alone and together', () => {
  const runs = Array.from({ length: 40 }, (_, place) => ({ id: String(place) }) as RunView);
  expect(new Set(runs.map((run) => runColour(runs, run))).size).toBe(40);
  expect(new Set(runs.map((run) => runColour(runs, run, runs))).size).toBe(40);
});
