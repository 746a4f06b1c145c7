/**
 * How light travels through voxels. Each cell takes it from its three neighbours towards the source, so one sweep
 * lights them all, and a shadow softens with distance. A field has four numbers for each cell.
 */
import type { Vec3 } from '../../sim/geometry/vector';
import { cellAt, type Voxels } from './voxels';

/** In metres: how far a source reaches, and how far off a surface still darkens another. */
const LIGHT_RANGE = 7;
const OCCLUSION_RANGE = 2;
/** With cells of 12 cm, these spread bounce light over about a metre and a half. */
const BOUNCE_ROUNDS = 90;

const OCTANTS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z): Vec3 => [x, y, z])));

export interface LightSource {
  readonly position: Vec3;
  /** It gives `power / (distance² + spread)`, so a source with more spread has less glare beside it. */
  readonly power: number;
  readonly spread: number;
  /** In a direction `d` the power is multiplied by `even + aim · d`. */
  readonly even: number;
  readonly aim: Vec3;
}

/** How open each cell is to its surroundings. A surface of normal `n` gets `first + others · n` of an even light. */
export function opennessOf({ size: [width, height, depth], cell, clear }: Voxels): Float32Array {
  const field = new Float32Array(clear.length * 4);
  const passed = new Float32Array(clear.length);
  const fresh = cell / OCCLUSION_RANGE;
  for (const [signX, signY, signZ] of OCTANTS) {
    const [stepY, stepZ] = [signY * width, signZ * width * height];
    for (let z = signZ > 0 ? depth - 2 : 1; z > 0 && z < depth - 1; z -= signZ)
      for (let y = signY > 0 ? height - 2 : 1; y > 0 && y < height - 1; y -= signY)
        for (let x = signX > 0 ? width - 2 : 1; x > 0 && x < width - 1; x -= signX) {
          const index = x + width * (y + height * z);
          const share = clear[index] ?? 0;
          if (share === 0) continue;
          const upstream =
            (passed[index + signX] ?? 0) +
            (passed[index + stepY] ?? 0) +
            (passed[index + stepZ] ?? 0);
          const arriving = fresh + ((1 - fresh) * upstream) / 3;
          passed[index] = arriving * share;
          const [at, part] = [index * 4, arriving / 8];
          field[at] = (field[at] ?? 0) + part;
          field[at + 1] = (field[at + 1] ?? 0) + part * signX;
          field[at + 2] = (field[at + 2] ?? 0) + part * signY;
          field[at + 3] = (field[at + 3] ?? 0) + part * signZ;
        }
  }
  return field;
}

function addOctant(
  voxels: Voxels,
  { position, power, spread, even, aim }: LightSource,
  [signX, signY, signZ]: Vec3,
  passed: Float32Array,
  field: Float32Array,
): void {
  const { corner, cell, size, clear } = voxels;
  const [width, height] = size;
  const [aimX, aimY, aimZ] = aim;
  const start = cellAt(voxels, position);
  const steps = (axis: 0 | 1 | 2, sign: number): number =>
    Math.min(LIGHT_RANGE / cell, sign > 0 ? size[axis] - 2 - start[axis] : start[axis] - 1);
  const offset = (axis: 0 | 1 | 2): number =>
    corner[axis] + (start[axis] + 0.5) * cell - position[axis];
  const [mostX, mostY, mostZ] = [steps(0, signX), steps(1, signY), steps(2, signZ)];
  const [firstX, firstY, firstZ] = [offset(0), offset(1), offset(2)];
  const [stepY, stepZ] = [signY * width, signZ * width * height];
  const origin = start[0] + width * (start[1] + height * start[2]);
  for (let z = 0; z <= mostZ; z++)
    for (let y = 0; y <= mostY; y++)
      for (let x = 0; x <= mostX; x++) {
        const index = origin + x * signX + y * stepY + z * stepZ;
        const upstream =
          x * (passed[index - signX] ?? 0) +
          y * (passed[index - stepY] ?? 0) +
          z * (passed[index - stepZ] ?? 0);
        const arriving = index === origin ? 1 : upstream / (x + y + z);
        passed[index] = index === origin ? 1 : arriving * (clear[index] ?? 0);
        // The planes through the source lie in two octants each, and are lit from one.
        const isShared = (x === 0 && signX < 0) || (y === 0 && signY < 0) || (z === 0 && signZ < 0);
        if (arriving < 0.002 || isShared) continue;
        const dx = firstX + x * signX * cell;
        const dy = firstY + y * signY * cell;
        const dz = firstZ + z * signZ * cell;
        const squared = dx * dx + dy * dy + dz * dz + 1e-4;
        const distance = Math.sqrt(squared);
        const aimed = Math.max(0, even + (aimX * dx + aimY * dy + aimZ * dz) / distance);
        const fade = Math.max(0, 1 - (squared / LIGHT_RANGE ** 2) ** 2);
        const strength = (arriving * aimed * fade * power) / (squared + spread);
        const at = index * 4;
        field[at] = (field[at] ?? 0) - (strength * dx) / distance;
        field[at + 1] = (field[at + 1] ?? 0) - (strength * dy) / distance;
        field[at + 2] = (field[at + 2] ?? 0) - (strength * dz) / distance;
        field[at + 3] = (field[at + 3] ?? 0) + strength;
      }
}

/** The light that comes straight from the sources: the sum of the vectors towards them, and of their strengths. */
export function directLight(voxels: Voxels, sources: readonly LightSource[]): Float32Array {
  const field = new Float32Array(voxels.clear.length * 4);
  const passed = new Float32Array(voxels.clear.length);
  for (const source of sources)
    for (const octant of OCTANTS) addOctant(voxels, source, octant, passed, field);
  return field;
}

/** For each column of cells, the direct light around it. It spreads through doorways, and not through walls. */
export function bounceLight(
  { size: [width, height, depth], clear, isShell }: Voxels,
  direct: Float32Array,
): Float32Array {
  const [levels, isOpen] = [new Float32Array(width * depth), new Uint8Array(width * depth)];
  const columns: number[] = [];
  for (let z = 0; z < depth; z++)
    for (let x = 0; x < width; x++) {
      const foot = x + width * height * z;
      if (isShell[foot + width * (height >> 1)]) continue;
      let [light, room] = [0, 0.01];
      for (let index = foot; index < foot + width * height; index += width) {
        light += (direct[index * 4 + 3] ?? 0) * (clear[index] ?? 0);
        room += clear[index] ?? 0;
      }
      levels[x + width * z] = light / room;
      isOpen[x + width * z] = 1;
      columns.push(x + width * z);
    }
  const blend = (column: number, other: number): void => {
    if (isOpen[other])
      levels[column] = levels[other] = ((levels[column] ?? 0) + (levels[other] ?? 0)) / 2;
  };
  for (let round = 0; round < BOUNCE_ROUNDS; round++)
    for (const column of columns.reverse()) {
      blend(column, column + 1);
      blend(column, column + width);
    }
  // Over and under a doorway or a window there are open cells in a column that is shut.
  return levels.map((level, column) =>
    isOpen[column]
      ? level
      : Math.max(...[-1, 1, -width, width].map((step) => levels[column + step] ?? 0)),
  );
}
