import { describe, expect, it } from 'vitest';
import { compare } from './comparison';
import { caveats } from './format';
import { measure, type EpisodeResult } from './metrics';
import type { Outcome } from './outcome';
import { mcNemarExact, wilsonInterval } from './statistics';

function episode(
  task: string,
  outcome: Outcome,
  steps = 10,
  tokens: number | null = 100,
  taskHash = task,
): EpisodeResult {
  return {
    id: `${task} ${outcome}`,
    task,
    taskHash,
    tier: 'basic',
    instruction: '',
    outcome,
    steps,
    tokens,
  };
}

it("gives Wilson's interval", () => {
  expect(wilsonInterval(0.5, 10)).toEqual([expect.closeTo(0.2366, 4), expect.closeTo(0.7634, 4)]);
  expect(wilsonInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
});

it("gives McNemar's exact p, also where 2^-n would underflow", () => {
  expect(mcNemarExact(0, 7)).toBeCloseTo(2 / 128, 12);
  expect(mcNemarExact(8, 2)).toBeCloseTo((2 * (1 + 10 + 45)) / 1024, 12);
  expect([mcNemarExact(0, 0), mcNemarExact(900, 900)]).toEqual([1, 1]);
});

describe('metrics', () => {
  it("leaves the endpoint's errors out of SR, and gives the worst and best case", () => {
    const metrics = measure([
      episode('a', 'success', 4),
      episode('b', 'step_limit', 60, 540),
      episode('c', 'error'),
      episode('d', 'cancelled'),
    ]);
    expect(metrics).toMatchObject({
      episodes: 2,
      errors: 1,
      unfinished: 1,
      sr: 0.5,
      srBounds: [0.25, 0.75],
      steps: 4,
      stepsAll: 32,
      tc: 320,
      tokensPerStep: 10,
    });
    expect(caveats(metrics)[0]).toContain('2 of 4');
  });

  it('averages repeats within a task', () => {
    const repeats = [
      episode('a', 'success'),
      episode('a', 'success'),
      episode('a', 'abandoned'),
      episode('a', 'success'),
    ];
    expect(measure([...repeats, episode('b', 'context_overflow')]).sr).toBe(0.375);
  });

  it('never takes unknown for zero', () => {
    expect(
      measure([episode('a', 'success', 1, null), episode('b', 'success', 1, 50)]),
    ).toMatchObject({ tc: 50, unknownTokens: 1 });
    expect(measure([])).toMatchObject({
      sr: null,
      srInterval: null,
      steps: null,
      tc: null,
      tokensPerStep: null,
    });
  });
});

it('pitfall 7: pairs only tasks with the same content that both runs scored', () => {
  const a = [
    episode('1', 'success'),
    episode('2', 'step_limit'),
    episode('3', 'success'),
    episode('4', 'success'),
  ];
  const b = [
    episode('1', 'step_limit'),
    episode('2', 'step_limit'),
    episode('3', 'error'),
    episode('4', 'step_limit', 1, 1, 'edited'),
  ];
  expect(compare(a, b)).toMatchObject({
    pairs: 2,
    onlyA: 1,
    onlyB: 0,
    difference: 0.5,
    unpaired: { a: 2, b: 2 },
  });
});
