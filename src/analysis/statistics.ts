export type Interval = readonly [low: number, high: number];

const Z_95 = 1.959963984540054;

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
