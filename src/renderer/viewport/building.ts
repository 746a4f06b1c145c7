/** Floors, ceilings and walls. Seen from outside, a wall that would hide a room is cut down to a stub. */
import * as THREE from 'three';
import { contains, nearestOnSegment } from '../../sim/geometry/polygon';
import { onPlan, planDistance, type Point } from '../../sim/geometry/vector';
import type { Room, Scene, SceneObject, Wall } from '../../sim/scene/scene';
import type { Primitive } from '../../sim/scene/shape';
import { fixedFrame } from '../../sim/world/frames';
import { Batch, type Palette, type Placed } from './batch';
import { withMetricUvs } from './geometry';

const STUB_HEIGHT = 0.42;
/** The material of a cut face. The palette gives its neutral grey for a name that it lacks. */
const CUT = 'cut';

/** A picture, a mirror or a curtain: it goes when its wall is cut down. */
export function isHung(scene: Scene, object: SceneObject): boolean {
  const hasParts = scene.objects.some(({ partOf }) => partOf === object.id);
  return (
    object.affordance === 'anchor' &&
    !hasParts &&
    !object.parent &&
    object.position[1] + object.bounds.min[1] > 0.05
  );
}

export function placed(scene: Scene, object: SceneObject): Placed[] {
  const frame = fixedFrame(scene, object, false);
  return object.primitives.map((primitive) => ({ primitive, frame }));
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

function slab({ polygon }: Room, material: THREE.Material, height: number): THREE.Mesh {
  // A floor faces up and a ceiling down, so the outline is laid out from opposite sides.
  const facing = height === 0 ? -1 : 1;
  const outline = new THREE.Shape(polygon.map(([x, z]) => new THREE.Vector2(x, facing * z)));
  const geometry = new THREE.ShapeGeometry(outline)
    .rotateX((facing * Math.PI) / 2)
    .translate(0, height, 0);
  return Object.assign(new THREE.Mesh(withMetricUvs(geometry), material), {
    receiveShadow: height === 0,
  });
}

export class Building extends THREE.Group {
  readonly #ceilings = new THREE.Group();
  readonly #walls: { wall: Wall; isOuter: boolean; whole: Batch; stub: Batch }[];

  constructor(scene: Scene, palette: Palette) {
    super();
    for (const room of scene.rooms) {
      // A ceiling faces away from every light, so it is given a glow of its own.
      const ceiling = Object.assign(palette(room.ceiling).clone(), { emissiveIntensity: 0.3 });
      this.add(slab(room, palette(room.floor), 0));
      this.#ceilings.add(slab(room, ceiling, scene.height));
    }

    const gap = ({ from, to }: Wall, point: Point): number =>
      planDistance(nearestOnSegment(from, to, point), point);
    const hung = Map.groupBy(
      scene.objects.filter((object) => isHung(scene, object)),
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
      const pictures = (hung.get(wall) ?? []).flatMap((object) => placed(scene, object));
      return {
        wall,
        isOuter: !scene.rooms.some(({ polygon }) => contains(polygon, behind)),
        whole: new Batch(
          [...primitives.map((primitive) => ({ primitive })), ...pictures],
          palette,
          false,
        ),
        stub: new Batch(
          primitives.flatMap(cutDown).map((primitive) => ({ primitive })),
          palette,
          false,
        ),
      };
    });
    this.add(this.#ceilings, ...this.#walls.flatMap(({ whole, stub }) => [whole, stub]));
  }

  /** For an eye within the rooms. */
  close(): void {
    this.#ceilings.visible = true;
    for (const { whole, stub } of this.#walls) [whole.visible, stub.visible] = [true, false];
  }

  /** Leaves standing the far outer walls, and the far walls of one room. */
  cutAway([x, z]: Point, room: string | null): void {
    this.#ceilings.visible = false;
    for (const { wall, isOuter, whole, stub } of this.#walls) {
      const facesViewer =
        (x - wall.from[0]) * wall.inward[0] + (z - wall.from[1]) * wall.inward[1] > 0.3;
      whole.visible = facesViewer && (isOuter || wall.room === room);
      stub.visible = !whole.visible;
    }
  }
}
