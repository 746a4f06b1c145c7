/**
 * Trigonometry in degrees, from arithmetic and square roots alone. `Math.sin` and its kin may differ
 * between platforms in the last digit, which would be enough to change a state hash.
 */

const RADIANS_PER_DEGREE = Math.PI / 180;

/** The same direction, from 0 up to 360. */
export function wrapDegrees(degrees: number): number {
  return ((degrees % 360) + 360) % 360;
}

/** The shortest turn from one heading to another, from -180 up to 180. Positive is to the right. */
export function turnBetween(from: number, to: number): number {
  return wrapDegrees(to - from + 180) - 180;
}

export function sin(degrees: number): number {
  const wrapped = wrapDegrees(degrees);
  const sign = wrapped > 180 ? -1 : 1;
  const folded = 90 - Math.abs((wrapped % 180) - 90);
  if (folded === 90) return sign;

  const radians = folded * RADIANS_PER_DEGREE;
  let series = 1;
  for (let order = 19; order > 1; order -= 2) {
    series = 1 - (series * radians * radians) / (order * (order - 1));
  }
  return sign * radians * series;
}

export function cos(degrees: number): number {
  return sin(degrees + 90);
}

/** The angle of (x, y) from the x axis, from -180 to 180. */
export function atan2(y: number, x: number): number {
  if (y === 0) return x < 0 ? 180 : 0;
  if (x < 0) return Math.sign(y) * 180 - atan2(y, -x);

  // Halving the angle three times brings it under 12°, where the series converges fast.
  let adjacent = x;
  for (let halving = 0; halving < 3; halving++) adjacent += Math.sqrt(adjacent * adjacent + y * y);
  const tangent = y / adjacent;
  let series = 0;
  for (let order = 19; order > 0; order -= 2) series = 1 / order - series * tangent * tangent;
  return (8 * tangent * series) / RADIANS_PER_DEGREE;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
