/** A scene as a grid of cells that let light through or stop it. It holds only what never moves. */
import { extentOf } from '../../sim/geometry/extent';
import { contains } from '../../sim/geometry/polygon';
import { placeBox, toLocal } from '../../sim/geometry/transform';
import type { Vec3 } from '../../sim/geometry/vector';
import { boundsAround, cornersOf, sizeOf } from '../../sim/scene/bounds';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import type { Collider } from '../../sim/scene/shape';
import { fixedFrame, moverOf } from '../../sim/world/frames';

/** In metres. A wall is this thick, and so keeps the light of two rooms apart. */
const FINEST_CELL = 0.12;
/** A house that would have more cells gets larger ones. */
const MOST_CELLS = 300_000;
const MARGIN_CELLS = 2;

/** Cubes of the side `cell`, from `corner` on. They are listed along x, then y, then z. */
export interface Grid {
  readonly corner: Vec3;
  readonly cell: number;
  readonly size: Vec3;
}

/** The outermost cells are solid, so every open cell has six neighbours. */
export interface Voxels extends Grid {
  /** The share of light that passes each cell. */
  readonly clear: Float32Array;
  /** 1 in a wall, floor or ceiling, and outside the rooms. */
  readonly isShell: Uint8Array;
}

/** The cell that holds a point, or the nearest one that is not outermost. */
export function cellAt({ corner, cell, size }: Grid, point: Vec3): Vec3 {
  const along = (axis: 0 | 1 | 2): number =>
    Math.max(1, Math.min(size[axis] - 2, Math.floor((point[axis] - corner[axis]) / cell)));
  return [along(0), along(1), along(2)];
}

/**
 * Doors and drawers are left out, so what is behind them is lit when they open. A lamp would shut in its own light,
 * and a rug or a picture would count as a whole cell thick.
 */
function stopsLight(scene: Scene, object: SceneObject): boolean {
  const isFlat = !object.partOf && !object.surface && Math.min(...sizeOf(object.bounds)) < 0.08;
  return !(object.portable || object.light || isFlat || moverOf(scene, object));
}

/** A board thinner than a cell fills one layer of them, since it stops light as well as a block does. */
function addBox(voxels: Voxels, box: Collider, isShell: boolean): void {
  const { corner, cell, size, clear } = voxels;
  const { min, max } = boundsAround(cornersOf(box));
  const [from, to] = [cellAt(voxels, min), cellAt(voxels, max)];
  const thinnest = box.halfSize.indexOf(Math.min(...box.halfSize));
  const cover = (local: Vec3, axis: 0 | 1 | 2): number => {
    const [offset, half] = [Math.abs(local[axis]), box.halfSize[axis]];
    if (axis === thinnest && half < cell / 2) return Number(offset <= cell * 0.501);
    return Math.max(0, Math.min(cell, 2 * half, half + cell / 2 - offset)) / cell;
  };
  for (let z = from[2]; z <= to[2]; z++)
    for (let y = from[1]; y <= to[1]; y++)
      for (let x = from[0]; x <= to[0]; x++) {
        const local = toLocal(box, [
          corner[0] + (x + 0.5) * cell,
          corner[1] + (y + 0.5) * cell,
          corner[2] + (z + 0.5) * cell,
        ]);
        const covered = cover(local, 0) * cover(local, 1) * cover(local, 2);
        const index = x + size[0] * (y + size[1] * z);
        clear[index] = Math.max(0, (clear[index] ?? 0) - covered);
        if (isShell && covered > 0.2) voxels.isShell[index] = 1;
      }
}

export function voxelsOf(scene: Scene): Voxels {
  const { min, size: plan } = extentOf(scene.rooms.flatMap(({ polygon }) => polygon));
  const cell = Math.max(FINEST_CELL, Math.cbrt((plan[0] * plan[1] * scene.height) / MOST_CELLS));
  const corner: Vec3 = [min[0] - MARGIN_CELLS * cell, -cell, min[1] - MARGIN_CELLS * cell];
  const across = (metres: number): number => Math.ceil(metres / cell) + 2 * MARGIN_CELLS;
  const size: Vec3 = [across(plan[0]), Math.ceil(scene.height / cell) + 2, across(plan[1])];
  const count = size[0] * size[1] * size[2];
  const [clear, isShell] = [new Float32Array(count), new Uint8Array(count).fill(1)];
  for (let z = 0; z < size[2]; z++)
    for (let x = 0; x < size[0]; x++) {
      const point = [corner[0] + (x + 0.5) * cell, corner[2] + (z + 0.5) * cell] as const;
      if (!scene.rooms.some(({ polygon }) => contains(polygon, point))) continue;
      for (let y = 1; y < size[1] - 1; y++) {
        const index = x + size[0] * (y + size[1] * z);
        clear[index] = 1;
        isShell[index] = 0;
      }
    }
  const voxels = { corner, cell, size, clear, isShell };
  for (const box of scene.walls.flatMap(({ colliders }) => colliders)) addBox(voxels, box, true);
  for (const object of scene.objects.filter((each) => stopsLight(scene, each)))
    for (const box of object.colliders.filter(({ transparent }) => !transparent))
      addBox(voxels, placeBox(fixedFrame(scene, object, false), box), false);
  return voxels;
}
