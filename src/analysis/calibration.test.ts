/** Each test's size and each interval's coverage, by seeded simulation. */
import { expect, it } from 'vitest';
import { randomStream } from '../base/seeding';
import { compare } from './comparison';
import { meanFigureOf } from './metric-table';
import { measure, type EpisodeResult } from './metrics';
import {
  fisherExact,
  mcNemarExact,
  newcombeInterval,
  studentTail,
  sum,
  type Interval,
} from './statistics';
import { UNREMARKABLE } from './testing/episode';

const TRIALS = Number(process.env.CALIBRATION_TRIALS ?? 400);
/** The nominal 5%, and 2.5 standard errors of a share of the trials. */
const MOST_MISSES = 0.05 + 2.5 * Math.sqrt((0.05 * 0.95) / TRIALS);

interface Design {
  readonly tasks: number;
  readonly sr: number;
  readonly repeats: readonly [number, number];
  /** The share of episodes that end in error, whatever their outcome would have been. */
  readonly missing: number;
  /** How far each task's own chance may lie from `sr`, as a share of the room that there is. */
  readonly spread: number;
}

const DESIGNS: Design[] = [
  { tasks: 60, sr: 0.5, repeats: [1, 1], missing: 0, spread: 0 },
  { tasks: 60, sr: 0.8, repeats: [1, 1], missing: 0.2, spread: 1 },
  { tasks: 60, sr: 0.8, repeats: [1, 5], missing: 0, spread: 0 },
  { tasks: 15, sr: 0.9, repeats: [1, 5], missing: 0, spread: 0 },
  { tasks: 45, sr: 0.05, repeats: [10, 1], missing: 0, spread: 0 },
  { tasks: 45, sr: 0.5, repeats: [3, 3], missing: 0, spread: 1 },
  { tasks: 45, sr: 0.8, repeats: [2, 4], missing: 0.3, spread: 1 },
];

/** Two runs on tasks drawn anew. The first's chance on each is `handicap` times the second's. */
function runsOf(
  { tasks, sr, repeats, missing, spread }: Design,
  random: () => number,
  handicap = 1,
) {
  const chances = Array.from(
    { length: tasks },
    () => sr + spread * Math.min(sr, 1 - sr) * (2 * random() - 1),
  );
  const play = (times: number, factor: number) =>
    chances.flatMap((chance, task) =>
      Array.from({ length: times }, (): EpisodeResult => {
        const isSolved = random() < chance * factor;
        const outcome = random() < missing ? 'error' : isSolved ? 'success' : 'step_limit';
        return { ...UNREMARKABLE, taskHash: String(task), outcome, steps: isSolved ? 10 : 60 };
      }),
    );
  return [play(repeats[0], handicap), play(repeats[1], 1)] as const;
}

/** The share of the trials in which each thing happened. */
function simulate<Name extends string>(
  seed: unknown,
  trial: (random: () => number) => Record<Name, boolean>,
) {
  const random = randomStream(JSON.stringify(seed));
  const shares: Partial<Record<Name, number>> = {};
  for (let count = 0; count < TRIALS; count++)
    for (const [name, happened] of Object.entries(trial(random)) as [Name, boolean][])
      shares[name] = (shares[name] ?? 0) + Number(happened) / TRIALS;
  return shares;
}

const misses = (interval: Interval | null | undefined, truth: number) =>
  !interval || truth < interval[0] || truth > interval[1];

it.each(DESIGNS)('keeps its error rates under %j', (design) => {
  const { sr } = design;
  const rates = simulate(design, (random) => {
    const [a, b] = runsOf(design, random);
    const { pValue, differenceInterval, paired } = compare(a, b);
    const [first, second] = [measure(a), measure(runsOf(design, random)[1])];
    return {
      test: pValue < 0.05,
      paired: misses(differenceInterval, 0),
      wilson: misses(paired.a.overall.srInterval, sr),
      newcombe: misses(
        newcombeInterval([first.sr ?? 0, first.tasks], [second.sr ?? 0, second.tasks]),
        0,
      ),
    };
  });
  for (const [name, rate] of Object.entries(rates)) expect(rate, name).toBeLessThan(MOST_MISSES);
});

it.each(DESIGNS.filter(({ sr, tasks }) => sr >= 0.5 && tasks >= 45))(
  'finds and covers a true gap, and covers the mean of steps, under %j',
  (design) => {
    const rates = simulate(design, (random) => {
      const [a, b] = runsOf(design, random, 0.4);
      const { pValue, differenceInterval } = compare(a, b);
      return {
        found: pValue < 0.05,
        gap: misses(differenceInterval, -0.6 * design.sr),
        steps: misses(meanFigureOf('stepsAll', b, 60).interval, 60 - 50 * design.sr),
      };
    });
    expect(rates.found).toBeGreaterThan(0.85);
    expect(rates.gap).toBeLessThan(MOST_MISSES);
    // Student's interval is a little short where the values are skewed.
    expect(rates.steps).toBeLessThan(0.09);
  },
);

it('would catch the sign test, which takes unequal repeats for a gap', () => {
  const { rejected } = simulate('sign', (random) => {
    const { onlyA, onlyB } = compare(
      ...runsOf({ tasks: 60, sr: 0.8, repeats: [1, 5], missing: 0, spread: 0 }, random),
    );
    return { rejected: mcNemarExact(onlyA, onlyB) < 0.05 };
  });
  expect(rejected).toBeGreaterThan(0.5);
});

it.each([
  [5, 5, 0.3],
  [10, 20, 0.5],
])(
  "keeps the size of Fisher's test on %i and %i reruns at a chance of %f",
  (first, second, chance) => {
    const { rejected } = simulate([first, second], (random) => {
      const hits = (trials: number) =>
        sum(Array.from({ length: trials }, () => Number(random() < chance)));
      return { rejected: fisherExact([hits(first), first], [hits(second), second]) <= 0.05 };
    });
    expect(rejected).toBeLessThan(MOST_MISSES);
  },
);

it.each([
  [12.706, 1],
  [4.303, 2],
  [2.571, 5],
  [2.042, 30],
  [1.962, 1000],
])("gives 5%% for Student's %f at %i degrees of freedom", (t, freedom) => {
  expect(studentTail(-t, freedom)).toBeCloseTo(0.05, 3);
});

it("keeps McNemar's test where each task was played once, and a whisker within the step limit", () => {
  const [a, b] = runsOf(
    { tasks: 8, sr: 0.2, repeats: [1, 1], missing: 0.1, spread: 0 },
    randomStream('once'),
  );
  const { test, pValue, onlyA, onlyB } = compare(a, b);
  expect([test, pValue]).toEqual(['mcnemar', mcNemarExact(onlyA, onlyB)]);
  const nearLimit = [60, 60, 10].map((steps, task) => ({
    ...UNREMARKABLE,
    taskHash: String(task),
    steps,
  }));
  expect(meanFigureOf('stepsAll', nearLimit, 60).interval).toEqual([0, 60]);
});
