/** Print on packets, covers and panels. No picture has the pixels for letters, so a word is a bar. */
import type { Point } from '../../../sim/geometry/vector';
import type { MeshSurface } from '../mesh-part';
import { scatter } from '../noise';
import { layered, matt, painted } from './paint';
import { laid, type Print } from './sketch';
import { dot, plate, row, TURN, type Solid } from './solids';

/** Lines of words that fill a rectangle, the last line short. */
export function words(
  width: number,
  height: number,
  lines: number,
  [x, y]: Point = [0, 0],
): Solid[] {
  return row(lines, (down, line) => {
    const length = width * (line === lines - 1 && lines > 1 ? 0.65 : 1);
    const first = length * (0.45 + 0.4 * scatter(line, lines));
    const [thickness, level] = [(0.5 * height) / lines, y - down * height];
    const second = length * 0.94 - first;
    return [
      plate(first, thickness, [x + (first - length) / 2, level]),
      plate(second, thickness, [x + (length - second) / 2, level]),
    ];
  }).flat();
}

/** A name over an emblem, and small print below. */
export function label(ink: string, emblem: string): Print {
  return (width, height) =>
    layered([
      ...painted(
        matt(ink),
        ...words(width * 0.8, height * 0.24, 1, [0, height * 0.32]),
        ...words(width * 0.7, height * 0.2, 2, [0, -height * 0.32]),
      ),
      ...painted(matt(emblem), dot(Math.min(width * 0.26, height * 0.17))),
    ]);
}

/** Bends what was laid on a plane at this radius in front of the y axis around that axis. */
function wrapped(radius: number, surfaces: MeshSurface[]): MeshSurface[] {
  for (const { geometry } of surfaces) {
    const [positions, normals] = [
      geometry.getAttribute('position'),
      geometry.getAttribute('normal'),
    ];
    for (let vertex = 0; vertex < positions.count; vertex++) {
      const angle = positions.getX(vertex) / radius;
      // A word is one flat piece, whose middle would sink in unless its ends stood off.
      const out = positions.getZ(vertex) + radius * 0.04;
      positions.setXYZ(
        vertex,
        out * Math.sin(angle),
        positions.getY(vertex),
        out * Math.cos(angle),
      );
      normals.setXYZ(vertex, Math.sin(angle), 0, Math.cos(angle));
    }
  }
  return surfaces;
}

/** On the front and the back, since a bottle may stand either way round. */
export function bottleLabels(
  radius: number,
  y: number,
  height: number,
  ink: string,
  emblem: string,
): MeshSurface[] {
  return [0, TURN / 2].flatMap((turn) => {
    const print = label(ink, emblem)(radius * 1.5, height);
    const surfaces = wrapped(radius, laid('front', [0, y, radius], print));
    for (const { geometry } of surfaces) geometry.rotateY(turn);
    return surfaces;
  });
}
