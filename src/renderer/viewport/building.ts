/** Floors, ceilings and walls. Seen from outside, a wall that would hide a room is cut down to a stub. */
import * as THREE from 'three';
import { contains, distanceToSegment } from '../../sim/geometry/polygon';
import { onPlan, type Point } from '../../sim/geometry/vector';
import type { Room, Scene, SceneObject, Wall } from '../../sim/scene/scene';
import type { Primitive } from '../../sim/scene/shape';
import { HALF_WALL } from '../../sim/scene/walls';
import { fixedFrame } from '../../sim/world/frames';
import { detailedSurfaces } from './detail';
import { matrixOf, withMetricUvs } from './geometry';
import {
  materialIn,
  MeshPart,
  surfacesOf,
  transformed,
  type DrawnMaterial,
  type MeshSurface,
} from './mesh-part';

const STUB_HEIGHT = 0.42;
/** The material of a cut face. A name that the scene lacks is drawn in neutral grey. */
const CUT = 'cut';

/** A picture, a mirror or a curtain, which is hidden when its wall is cut down. */
export function isWallMounted(scene: Scene, object: SceneObject): boolean {
  const hasParts = scene.objects.some(({ partOf }) => partOf === object.id);
  return (
    object.affordance === 'anchor' &&
    !hasParts &&
    !object.parent &&
    object.position[1] + object.bounds.min[1] > 0.05
  );
}

/** An object's surfaces, in the apartment's coordinates. */
export function placedSurfaces(scene: Scene, object: SceneObject): MeshSurface[] {
  return transformed(
    detailedSurfaces(object, scene.materials),
    matrixOf(fixedFrame(scene, object, false)),
  );
}

function cutDown(primitive: Primitive): Primitive[] {
  const {
    shape,
    position: [x, y, z],
  } = primitive;
  if (shape.kind !== 'box' || y - shape.size[1] / 2 > 0.01) return [];
  const [thickness, height, length] = shape.size;
  if (height <= STUB_HEIGHT) return [primitive];
  return [
    {
      ...primitive,
      shape: { kind: 'box', size: [thickness, STUB_HEIGHT, length] },
      position: [x, STUB_HEIGHT / 2, z],
    },
    {
      ...primitive,
      shape: { kind: 'box', size: [thickness, 0.004, length] },
      position: [x, STUB_HEIGHT, z],
      material: CUT,
    },
  ];
}

/** Every face of the masonry is lit as its inner one is. The others lie in the dark, and would show as seams. */
function wallSurfaces(
  scene: Scene,
  { inward }: Wall,
  primitives: readonly Primitive[],
): MeshSurface[] {
  return primitives.flatMap((primitive) => {
    const surfaces = surfacesOf([primitive], scene.materials);
    const { shape } = primitive;
    if (shape.kind !== 'box' || shape.size[0] !== HALF_WALL) return surfaces;
    for (const { geometry } of surfaces) {
      const normals = geometry.getAttribute('normal');
      for (let vertex = 0; vertex < normals.count; vertex++)
        normals.setXYZ(vertex, inward[0], 0, inward[1]);
    }
    return surfaces;
  });
}

function slab({ polygon }: Room, material: DrawnMaterial, height: number): MeshSurface {
  // A floor faces up and a ceiling down, so the outline is laid out from opposite sides.
  const facing = height === 0 ? -1 : 1;
  const outline = new THREE.Shape(polygon.map(([x, z]) => new THREE.Vector2(x, facing * z)));
  const geometry = new THREE.ShapeGeometry(outline)
    .rotateX((facing * Math.PI) / 2)
    .translate(0, height, 0);
  return { geometry: withMetricUvs(geometry), material };
}

export class Building {
  /** For the apartment to draw, each with its room's id. */
  readonly parts: readonly { readonly room: string; readonly part: MeshPart }[];
  readonly #ceilings: MeshPart[];
  readonly #walls: { wall: Wall; isOuter: boolean; whole: MeshPart; stub: MeshPart }[];

  constructor(scene: Scene) {
    const { materials, height } = scene;
    const slabs = scene.rooms.map((room) => ({
      room: room.id,
      floor: new MeshPart([slab(room, materialIn(materials, room.floor), 0)]),
      ceiling: new MeshPart([slab(room, materialIn(materials, room.ceiling), height)]),
    }));
    this.#ceilings = slabs.map(({ ceiling }) => ceiling);

    const gap = ({ from, to }: Wall, point: Point): number => distanceToSegment(from, to, point);
    const mounted = Map.groupBy(
      scene.objects.filter((object) => isWallMounted(scene, object)),
      ({ position }) =>
        scene.walls
          .toSorted((a, b) => gap(a, onPlan(position)) - gap(b, onPlan(position)))
          .find(({ room }) =>
            scene.rooms.some(
              ({ id, polygon }) => id === room && contains(polygon, onPlan(position)),
            ),
          ),
    );
    this.#walls = scene.walls.map((wall) => {
      const { from, to, inward, primitives } = wall;
      const behind: Point = [
        (from[0] + to[0]) / 2 - inward[0] * 0.1,
        (from[1] + to[1]) / 2 - inward[1] * 0.1,
      ];
      const pictures = (mounted.get(wall) ?? []).flatMap((object) => placedSurfaces(scene, object));
      return {
        wall,
        isOuter: !scene.rooms.some(({ polygon }) => contains(polygon, behind)),
        whole: new MeshPart([...wallSurfaces(scene, wall, primitives), ...pictures]),
        stub: new MeshPart(wallSurfaces(scene, wall, primitives.flatMap(cutDown))),
      };
    });
    this.parts = [
      ...this.#walls.flatMap(({ wall: { room }, whole, stub }) =>
        [whole, stub].map((part) => ({ room, part })),
      ),
      ...slabs.flatMap(({ room, floor, ceiling }) =>
        [floor, ceiling].map((part) => ({ room, part })),
      ),
    ];
  }

  /** Shows every wall and ceiling, for a camera inside the rooms. */
  close(): void {
    for (const ceiling of this.#ceilings) ceiling.visible = true;
    for (const { whole, stub } of this.#walls) [whole.visible, stub.visible] = [true, false];
  }

  /** Leaves standing the far outer walls, and the far walls of one room. */
  cutAway([x, z]: Point, room: string | null): void {
    for (const ceiling of this.#ceilings) ceiling.visible = false;
    for (const { wall, isOuter, whole, stub } of this.#walls) {
      const facesViewer =
        (x - wall.from[0]) * wall.inward[0] + (z - wall.from[1]) * wall.inward[1] > 0.3;
      whole.visible = facesViewer && (isOuter || wall.room === room);
      stub.visible = !whole.visible;
    }
  }
}
