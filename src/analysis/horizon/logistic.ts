/** Success against the logarithm of the level, by logistic regression. */
import { sum } from '../statistics';

/** What was won at one level. Repeats make `wins` fractional. */
export interface LevelTally {
  readonly level: number;
  readonly wins: number;
  readonly trials: number;
}

/** The log-odds of success are `intercept + slope * log2(level)`. */
export interface Fit {
  readonly intercept: number;
  readonly slope: number;
}

const MOST_ITERATIONS = 100;
const TOLERANCE = 1e-6;
/** In log-odds. A longer step of Newton's method can overshoot for good. */
const LONGEST_STEP = 2;

function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function rateAt({ intercept, slope }: Fit, level: number): number {
  return sigmoid(intercept + slope * Math.log2(level));
}

/** Null unless success falls with level. */
export function halfLevel({ intercept, slope }: Fit): number | null {
  return slope < -1e-4 ? 2 ** (-intercept / slope) : null;
}

interface Moments {
  readonly total: number;
  readonly centre: number;
  readonly spread: number;
}

/** The sum of the weights, and the weighted mean and sum of squares of `xs`. */
function momentsOf(xs: readonly number[], weights: readonly number[]): Moments {
  const weighted = (of: (x: number) => number): number =>
    xs.reduce((all, x, place) => all + (weights[place] ?? 0) * of(x), 0);
  const total = sum(weights);
  const centre = weighted((x) => x) / total;
  return { total, centre, spread: weighted((x) => (x - centre) ** 2) };
}

/** One step of Newton's method. The penalty amounts to giving each level as many more trials as its leverage, half of them won. */
function improved(fit: Fit, tallies: readonly LevelTally[], xs: readonly number[]): Fit {
  const rows = tallies.map(({ wins, trials }, place) => {
    const x = xs[place] ?? 0;
    const rate = sigmoid(fit.intercept + fit.slope * x);
    return { x, wins, trials, rate, variance: rate * (1 - rate) };
  });
  const plain = momentsOf(
    xs,
    rows.map(({ trials, variance }) => trials * variance),
  );
  const weights: number[] = [];
  let [residuals, moment] = [0, 0];
  for (const { x, wins, trials, rate, variance } of rows) {
    const leverage = trials * variance * (1 / plain.total + (x - plain.centre) ** 2 / plain.spread);
    const residual = wins + leverage / 2 - (trials + leverage) * rate;
    weights.push((trials + leverage) * variance);
    residuals += residual;
    moment += residual * x;
  }
  const { total, centre, spread } = momentsOf(xs, weights);
  const [lift, tilt] = [residuals / total, (moment - residuals * centre) / spread];
  const scale = Math.min(1, LONGEST_STEP / (Math.abs(lift) + Math.abs(tilt)));
  return {
    intercept: fit.intercept + scale * (lift - tilt * centre),
    slope: fit.slope + scale * tilt,
  };
}

/**
 * With Firth's penalty, so that the fit is finite even where all is won below a level and all is lost above it.
 * It takes one tally a level, and gives null for fewer than two.
 */
export function fitLogistic(tallies: readonly LevelTally[]): Fit | null {
  if (tallies.length < 2) return null;
  const xs = tallies.map(({ level }) => Math.log2(level));
  let fit: Fit = { intercept: 0, slope: 0 };
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const next = improved(fit, tallies, xs);
    if (Math.abs(next.intercept - fit.intercept) + Math.abs(next.slope - fit.slope) < TOLERANCE)
      return next;
    fit = next;
  }
  return fit;
}

/** One tally for each level, lowest first. */
export function byLevel(tallies: readonly LevelTally[]): LevelTally[] {
  const sums = new Map<number, LevelTally>();
  for (const { level, wins, trials } of tallies) {
    const before = sums.get(level) ?? { wins: 0, trials: 0 };
    sums.set(level, { level, wins: before.wins + wins, trials: before.trials + trials });
  }
  return [...sums.values()].sort((a, b) => a.level - b.level);
}
