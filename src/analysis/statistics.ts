export type Interval = readonly [low: number, high: number];

const Z_95 = 1.959963984540054;
const Z_80 = 0.8416212335729143;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : sum(values) / values.length;
}

/** The 95% Wilson score interval for a rate seen over `n` trials. */
export function wilsonInterval(rate: number, n: number): Interval {
  const spread = (Z_95 * Z_95) / n;
  const centre = (rate + spread / 2) / (1 + spread);
  const half = (Z_95 * Math.sqrt((rate * (1 - rate)) / n + spread / (4 * n))) / (1 + spread);
  return [rate === 0 ? 0 : centre - half, rate === 1 ? 1 : centre + half];
}

/** McNemar's exact two-sided test, from the two counts of pairs that disagree. */
export function mcNemarExact(onlyA: number, onlyB: number): number {
  const n = onlyA + onlyB;
  // The terms are kept as logarithms, since 2^-n underflows past a thousand pairs.
  let logTerm = -n * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(onlyA, onlyB); k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((n - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}

export type Tally = readonly [hits: number, trials: number];

function logChoose(n: number, k: number): number {
  return sum(Array.from({ length: k }, (_, index) => Math.log((n - index) / (index + 1))));
}

/** Fisher's exact one-sided test: the chance that the first would have this many of all the hits, or more. */
export function fisherExact([hits, trials]: Tally, [otherHits, otherTrials]: Tally): number {
  const all = hits + otherHits;
  let tail = 0;
  for (let k = hits; k <= Math.min(trials, all); k++)
    tail += Math.exp(
      logChoose(trials, k) + logChoose(otherTrials, all - k) - logChoose(trials + otherTrials, all),
    );
  return Math.min(1, tail);
}

/** The population standard deviation (divided by n), as in the paper's Table 3. */
export function deviation(values: readonly number[]): number | null {
  const centre = mean(values);
  return centre === null
    ? null
    : Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / values.length);
}

/** Newcombe's 95% interval for the first rate less the second, each seen over its own trials. */
export function newcombeInterval(
  first: readonly [rate: number, n: number],
  second: readonly [rate: number, n: number],
): Interval {
  const [[a], [b]] = [first, second];
  const [[aLow, aHigh], [bLow, bHigh]] = [wilsonInterval(...first), wilsonInterval(...second)];
  return [a - b - Math.hypot(a - aLow, bHigh - b), a - b + Math.hypot(aHigh - a, b - bLow)];
}

/** Adds one pair each way, so that the interval does not collapse where few pairs differ, or none. */
function adjusted(differences: readonly number[]): { centre: number; error: number } {
  const padded = [...differences, 1, -1];
  return { centre: mean(padded) ?? 0, error: (deviation(padded) ?? 0) / Math.sqrt(padded.length) };
}

/** Bonett and Price's 95% interval for the mean of paired differences of rates, one for each task. */
export function pairedInterval(differences: readonly number[]): Interval {
  const { centre, error } = adjusted(differences);
  const seen = mean(differences) ?? 0;
  return [
    Math.min(seen, Math.max(-1, centre - Z_95 * error)),
    Math.max(seen, Math.min(1, centre + Z_95 * error)),
  ];
}

/**
 * The gap that this many pairs, disagreeing this often, would show at the 5% level four times in five
 * (Connor's approximation). No gap can exceed the share that disagrees, so that grows with it if need
 * be. Null if even the widest gap would not show.
 */
export function detectableGap(differences: readonly number[]): number | null {
  const disagreement = mean(differences.map((difference) => difference ** 2)) ?? 0;
  for (let gap = 1; gap <= 1000; gap++) {
    const [share, variance] = [gap / 1000, Math.max(disagreement, gap / 1000)];
    const pairs =
      ((Z_95 * Math.sqrt(variance) + Z_80 * Math.sqrt(variance - share ** 2)) / share) ** 2;
    // The exact test needs six disagreements to reach 5%.
    if (pairs <= differences.length && share * differences.length >= 6) return share;
  }
  return null;
}

/** Student's 97.5% point: exact below three degrees of freedom, and then Fisher's series. */
function studentT(freedom: number): number {
  const z = Z_95;
  const series =
    (z ** 3 + z) / (4 * freedom) +
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2) +
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * freedom ** 3);
  return [12.706, 4.303][freedom - 1] ?? z + series;
}

/**
 * The share of resamples to leave out at each end of a 95% bootstrap interval. It is less than 2.5% for a small
 * sample, whose resamples vary too little (Hesterberg's expanded percentile interval).
 */
export function bootstrapTail(size: number, parameters: number): number {
  const freedom = size - parameters;
  if (freedom < 1) return 0;
  // With this many degrees of freedom, Student's distribution is as good as the normal.
  return studentTail(studentT(freedom) * Math.sqrt(size / freedom), 1000) / 2;
}

/** The 95% interval for the mean of amounts from zero to `most`. Null for fewer than two. */
export function meanInterval(values: readonly number[], most = Infinity): Interval | null {
  const [centre, freedom] = [mean(values) ?? 0, values.length - 1];
  if (freedom < 1) return null;
  const half = (studentT(freedom) * (deviation(values) ?? 0)) / Math.sqrt(freedom);
  return [Math.max(0, centre - half), Math.min(most, centre + half)];
}

/** The chance that Student's t lies at least this far from zero, by the finite series for whole degrees of freedom. */
export function studentTail(t: number, freedom: number): number {
  const angle = Math.atan(Math.abs(t) / Math.sqrt(freedom));
  const isOdd = freedom % 2 === 1;
  let [term, series] = [isOdd ? Math.cos(angle) : 1, 0];
  for (let k = isOdd ? 3 : 2; k <= freedom; k += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (k - 1)) / k;
  }
  const inside = Math.sin(angle) * series;
  return Math.max(0, 1 - (isOdd ? (2 * (angle + inside)) / Math.PI : inside));
}

/**
 * Student's two-sided test that paired differences of rates have a mean of zero. With unequal repeats they are
 * skewed, and the plain test rejects too often. The two pairs that `pairedInterval` adds prevent that.
 */
export function pairedTTest(differences: readonly number[]): number {
  const { centre, error } = adjusted(differences);
  return differences.length < 2 ? 1 : studentTail(centre / error, differences.length - 1);
}
