import type { Point } from './vector';

/** The rectangle around some points of the floor plan. */
export function extentOf(
  points: readonly Point[],
): Record<'min' | 'max' | 'centre' | 'size', Point> {
  const [xs, zs] = [points.map(([x]) => x), points.map(([, z]) => z)];
  const min: Point = [Math.min(...xs), Math.min(...zs)];
  const max: Point = [Math.max(...xs), Math.max(...zs)];
  return {
    min,
    max,
    centre: [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2],
    size: [max[0] - min[0], max[1] - min[1]],
  };
}
