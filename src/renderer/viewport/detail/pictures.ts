import { Color } from 'three';
import type { Point } from '../../../sim/geometry/vector';
import { gradient, layered, painted, tinted, WHITE } from './paint';
import { DROP, type Details, type Print } from './sketch';
import { dot, sheet, type Solid } from './solids';

/** From the back: each ridge's height and swell as shares of the picture, its pace, and its colours from foot to top. */
const RIDGES = [
  [0.56, 0.1, 11, ['#9db4cb', '#5f7fa8']],
  [0.4, 0.06, 6, ['#86a88f', '#3d6b58']],
  [0.2, 0.07, 4, ['#33552a', '#8fae4a']],
] as const;

/** Hills under a low sun, for a painting or, with a glow, for a screen. Each `phase` gives other hills, and `tone` washes over the colours. */
export function landscape(glow: number, phase = 0, tone?: Color): Print {
  const material = { color: WHITE, roughness: 0.7, glow };
  return (width, height) => {
    const band = (topAt: (u: number) => number, colours: readonly string[]): Solid => {
      const shade = gradient(...colours);
      const solid = sheet(24, 2, (u, v) => [(u - 0.5) * width, (v * topAt(u) - 0.5) * height, 0]);
      return tinted(solid, (_, { y }) => (tone ? shade(y).lerp(tone, 0.35) : shade(y)));
    };
    const sun: Point = [width * 0.25 * Math.cos(phase * 6), height * 0.24];
    return layered(
      painted(
        material,
        band(() => 1, ['#f7c98b', '#f2dfc0', '#4f93d6']),
      ),
      painted({ ...material, color: '#fff3cf' }, dot(Math.min(width, height) * 0.08, sun)),
      ...RIDGES.map(([level, swell, pace, colours]) =>
        painted(
          material,
          band(
            (u) =>
              level +
              swell * (Math.sin(u * pace + pace * (1 + phase)) + 0.35 * Math.sin(u * pace * 2.7)),
            colours,
          ),
        ),
      ),
    );
  };
}

export const PICTURES: Details = {
  // The glass reflects, and needs no painted glints.
  mirror: (sketch) => sketch.each((_, index) => index > 1 && DROP),

  picture: (sketch) => {
    if (sketch.count('ellipsoid') > 0) return sketch.each();
    const painting: Print = (width, height) =>
      landscape(
        0,
        sketch.chance(0),
        new Color(sketch.materialAt(2).color),
      )(width - height * 0.2, height * 0.8);
    return sketch.each((primitive, index) =>
      index === 1 ? sketch.printedOn(primitive, 'front', painting) : index > 1 && DROP,
    );
  },
};
