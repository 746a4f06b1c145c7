import { describe, expect, it } from 'vitest';
import { cohenKappa } from './agreement';
import { compare } from './comparison';
import { caveats } from './format';
import { measure, successWithin, type EpisodeResult } from './metrics';
import type { Outcome } from './outcome';
import {
  detectableGap,
  mcNemarExact,
  meanInterval,
  newcombeInterval,
  pairedInterval,
  wilsonInterval,
} from './statistics';
import { UNREMARKABLE } from './testing/episode';

function episode(
  task: string,
  outcome: Outcome,
  steps = 10,
  tokens: number | null = 100,
  taskHash = task,
): EpisodeResult {
  return {
    ...UNREMARKABLE,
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
    expect(caveats(measure(repeats))).toEqual(['Repeats are averaged within each task.']);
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

it('pairs only tasks with the same content that both runs scored', () => {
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

const differences = (up: number, down: number, level: number) => [
  ...Array<number>(up).fill(1),
  ...Array<number>(down).fill(-1),
  ...Array<number>(level).fill(0),
];

it("gives Newcombe's interval for two rates, as in his example of 56/70 and 48/80", () => {
  expect(newcombeInterval([56 / 70, 70], [48 / 80, 80])).toEqual([
    expect.closeTo(0.0524, 4),
    expect.closeTo(0.3339, 4),
  ]);
});

it("gives Bonett and Price's interval, which has width even where no pair differs", () => {
  // p12 = 8/23 and p21 = 2/23, so the centre is 6/23 and the variance (10/23 - (6/23)²) / 23.
  expect(pairedInterval(differences(7, 1, 13))).toEqual([
    expect.closeTo(0.0134, 4),
    expect.closeTo(0.5084, 4),
  ]);
  expect(pairedInterval(differences(0, 0, 45))).toEqual([
    expect.closeTo(-0.059, 3),
    expect.closeTo(0.059, 3),
  ]);
});

it('says how large a gap the pairs could show', () => {
  // Connor's formula asks for 234 pairs to show 10 points where 30% disagree.
  expect(detectableGap(differences(35, 35, 164))).toBeCloseTo(0.1, 2);
  expect(detectableGap(differences(1, 1, 3))).toBeNull();
});

it('measures clean successes, efficiency, refusals and cost, and leaves out what is unknown', () => {
  expect(
    measure([
      { ...episode('a', 'success', 10), sideEffects: 0, goalShare: 1, cost: 0.5 },
      { ...episode('b', 'success', 5), sideEffects: 2, goalShare: 1, cost: null },
      {
        ...episode('c', 'step_limit', 60),
        sideEffects: 0,
        goalShare: 0.5,
        refusals: 15,
        cost: 1.5,
      },
      { ...episode('d', 'error', 9), refusals: 9, cost: 9 },
    ]),
  ).toMatchObject({ cleanSr: 1 / 3, goalShare: 2.5 / 3, spl: 0.5, refusalRate: 0.2, cost: 1 });
  expect(measure([{ ...episode('old', 'success'), sideEffects: null }]).cleanSr).toBeNull();
});

it("gives Student's interval for a mean", () => {
  // The standard error of 1…5 is 0.7071, and t is 2.776 at four degrees of freedom.
  expect(meanInterval([1, 2, 3, 4, 5])).toEqual([
    expect.closeTo(1.037, 1.8),
    expect.closeTo(4.963, 1.8),
  ]);
  expect([meanInterval([7]), meanInterval([0, 9])?.[0]]).toEqual([null, 0]);
});

it('gives SR at each step budget, with repeats sharing their task', () => {
  const episodes = [
    episode('a', 'success', 1),
    episode('a', 'step_limit', 3),
    episode('b', 'success', 3),
    episode('c', 'error', 1),
  ];
  expect(successWithin(episodes, 3)).toEqual([0, 0.25, 0.25, 0.75]);
});

it("gives Cohen's kappa, and none where chance alone would agree", () => {
  expect([cohenKappa(20, 5, 10, 15), cohenKappa(0, 2, 2, 0), cohenKappa(4, 0, 0, 0)]).toEqual([
    0.4,
    -1,
    null,
  ]);
});
