/** The level at which half of the attempts succeed, or what bounds it. */
import { bootstrapTail, sum, wilsonInterval, type Interval } from '../statistics';
import { byLevel, fitLogistic, halfLevel, type Fit, type LevelTally } from './logistic';

/** An independent draw from a family: a task, or a pair of twins. */
export type Draw = LevelTally;

export interface Point {
  readonly level: number;
  /** Tasks, or pairs on the curve of pairs. */
  readonly n: number;
  readonly rate: number;
  readonly interval: Interval;
}

/** 95%. An end is null where the levels that were played do not bound it. */
export type Bounds = readonly [low: number | null, high: number | null];

export interface Curve {
  /** Whether `level` is the level of 50% success, or one that it lies above or below. */
  readonly kind: 'estimate' | 'above' | 'below' | 'unknown';
  readonly level: number | null;
  readonly interval: Bounds;
  /** Why there is no estimate. */
  readonly reason:
    'no_failures' | 'no_successes' | 'one_level' | 'not_falling' | 'outside_levels' | null;
  /** Null unless success falls with level. */
  readonly fit: Fit | null;
  readonly points: readonly Point[];
}

const RESAMPLES = 1000;

function rateOf(draws: readonly Draw[]): number {
  return sum(draws.map(({ wins }) => wins)) / sum(draws.map(({ trials }) => trials));
}

function intervalOf(draws: readonly Draw[]): Interval {
  return wilsonInterval(rateOf(draws), draws.length);
}

/** These need no fit: if success does not rise with level, it is at least what all the higher levels show together. */
export function boundsOf(draws: readonly Draw[]): Bounds {
  const levels = byLevel(draws).map(({ level }) => level);
  const from = (lowest: number): Draw[] => draws.filter(({ level }) => level >= lowest);
  const upTo = (highest: number): Draw[] => draws.filter(({ level }) => level <= highest);
  const low = levels.findLast((level) => intervalOf(from(level))[0] > 0.5) ?? null;
  const high = levels.find((level) => intervalOf(upTo(level))[1] < 0.5) ?? null;
  return low !== null && high !== null && low >= high ? [null, null] : [low, high];
}

/** Zero or infinity where success does not fall with level, by whether less or more than half is won. */
export function crossingOf(draws: readonly Draw[]): number {
  const tallies = byLevel(draws);
  const fit = fitLogistic(tallies);
  return (fit && halfLevel(fit)) ?? (rateOf(tallies) >= 0.5 ? Infinity : 0);
}

/**
 * No resample of a level that is all won holds a loss, so a bootstrap cannot tell where success falls between that level and
 * the next. The interval therefore reaches each such level that is next to the estimate.
 */
function bootstrap(draws: readonly Draw[], estimate: number, random: () => number): Interval {
  const crossings = Float64Array.from({ length: RESAMPLES }, () =>
    crossingOf(draws.map((own) => draws[Math.floor(random() * draws.length)] ?? own)),
  ).sort();
  const tail = Math.floor(bootstrapTail(draws.length, 2) * RESAMPLES);
  const tallies = byLevel(draws);
  const before = tallies.findLast(({ level }) => level <= estimate);
  const after = tallies.find(({ level }) => level >= estimate);
  return [
    Math.min(
      crossings[tail] ?? 0,
      before && before.wins === before.trials ? before.level : estimate,
    ),
    Math.max(crossings.at(-1 - tail) ?? Infinity, after?.wins === 0 ? after.level : estimate),
  ];
}

/** `draws` is not empty. */
export function curveOf(draws: readonly Draw[], random: () => number): Curve {
  const tallies = byLevel(draws);
  const points = tallies.map(({ level, wins, trials }) => ({
    level,
    n: trials,
    rate: wins / trials,
    interval: intervalOf(draws.filter((draw) => draw.level === level)),
  }));
  const [lowest, highest] = [tallies[0]?.level ?? 1, tallies.at(-1)?.level ?? 1];
  const [low, high] = boundsOf(draws);
  const above = {
    kind: 'above',
    level: highest,
    interval: [low, null],
    fit: null,
    points,
  } as const;
  const below = {
    kind: 'below',
    level: lowest,
    interval: [null, high],
    fit: null,
    points,
  } as const;
  if (rateOf(draws) === 1) return { ...above, reason: 'no_failures' };
  if (rateOf(draws) === 0) return { ...below, reason: 'no_successes' };

  const fit = fitLogistic(tallies);
  const level = fit && halfLevel(fit);
  if (!fit || level === null) {
    const reason = fit ? 'not_falling' : 'one_level';
    if (low !== null) return { ...above, level: low, reason };
    if (high !== null) return { ...below, level: high, reason };
    return { kind: 'unknown', level: null, interval: [null, null], reason, fit: null, points };
  }
  if (level > highest + 1e-4) return { ...above, reason: 'outside_levels', fit };
  if (level < lowest - 1e-4) return { ...below, reason: 'outside_levels', fit };
  const [from, to] = bootstrap(draws, level, random);
  const interval = [from < lowest ? null : from, to > highest ? null : to] as const;
  return { kind: 'estimate', level, interval, reason: null, fit, points };
}
