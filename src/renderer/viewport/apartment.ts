import * as THREE from 'three';
import type { Pose } from '../../sim/geometry/pose';
import {
  aboutAxis,
  compose,
  multiply,
  toWorld,
  upright,
  type Transform,
} from '../../sim/geometry/transform';
import {
  distance,
  onPlan,
  planDistance,
  scale,
  standingPoint,
  type Point,
  type Vec3,
} from '../../sim/geometry/vector';
import { BODY } from '../../sim/rules';
import { centreOf, sizeOf } from '../../sim/scene/bounds';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import {
  fixedFrame,
  frameOf,
  jointOf,
  jointTransform,
  moverOf,
  roomAt,
} from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';
import { Batch } from './batch';
import { Building, isWallMounted, placedSurfaces } from './building';
import { MeshPart, surfacesOf } from './mesh-part';

/** A fixed number, since adding a light would recompile every shader. */
const LAMPS = 3;

export function setTransform(node: THREE.Object3D, { position, rotation }: Transform): void {
  node.position.set(...position);
  node.quaternion.set(...rotation);
}

function isOverhead(object: SceneObject): boolean {
  return object.bounds.min[1] > BODY.height;
}

/** Low and to the right of the eye, and further out for a larger object. */
function inHand(
  object: SceneObject,
  { x, z, yaw, pitch }: Pose,
  isFirstPerson: boolean,
): Transform {
  const reach = 0.3 + Math.max(...sizeOf(object.bounds));
  const tilt = aboutAxis('x', isFirstPerson ? pitch : 0);
  const eye: Transform = {
    position: [x, BODY.eyeHeight, z],
    rotation: multiply(aboutAxis('y', yaw), tilt),
  };
  const hand = upright(
    isFirstPerson ? [reach * 0.42, -reach * 0.58, reach] : [0.14, -0.45, 0.36],
    0,
  );
  return compose(compose(eye, hand), upright(scale(centreOf(object.bounds), -1), 0));
}

/** A scene's meshes, in the simulator's own axes. They are merged room by room, so that a room out of sight costs nothing. */
export class Apartment extends THREE.Group {
  readonly building: Building;
  readonly #scene: Scene;
  readonly #changing = new Map<SceneObject, MeshPart>();
  readonly #batches: Batch[];
  readonly #lamps = Array.from({ length: LAMPS }, () => new THREE.PointLight('white', 0, 4.5, 1.2));

  constructor(scene: Scene) {
    super();
    this.#scene = scene;
    const canChange = (object: SceneObject): boolean =>
      object.portable ||
      Object.keys(object.state).length > 0 ||
      moverOf(scene, object) !== undefined;
    this.building = new Building(scene);
    const parts = this.building.parts.map((each) => ({ ...each, castsShadow: false }));
    for (const object of scene.objects) {
      const { room, primitives } = object;
      if (canChange(object)) {
        const part = new MeshPart(surfacesOf(primitives, scene.materials));
        this.#changing.set(object, part);
        parts.push({ room, part, castsShadow: !isOverhead(object) });
      } else if (!isWallMounted(scene, object))
        parts.push({ room, part: new MeshPart(placedSurfaces(scene, object)), castsShadow: true });
    }
    const groups = Map.groupBy(parts, ({ room, castsShadow }) => `${room} ${castsShadow}`);
    this.#batches = [...groups.values()].map(
      (group) =>
        new Batch(
          group.map(({ part }) => part),
          group[0]?.castsShadow,
        ),
    );
    this.add(...this.#batches, ...this.#lamps);
  }

  /** Doors and drawers are interpolated from `before` to `state` by `share`, from 0 to 1. */
  show(
    before: WorldState,
    state: WorldState,
    share: number,
    pose: Pose,
    isFirstPerson: boolean,
  ): void {
    const scene = this.#scene;
    for (const [object, part] of this.#changing) {
      const mover = moverOf(scene, object);
      const openness = ({ objects }: WorldState): number =>
        Number(mover && objects[mover.id]?.is_open);
      const joint = jointOf(scene, object);
      const frame = joint
        ? compose(
            fixedFrame(scene, object, false),
            jointTransform(joint, THREE.MathUtils.lerp(openness(before), openness(state), share)),
          )
        : frameOf(scene, state.objects, object);
      part.frame = frame ?? inHand(object, pose, isFirstPerson);
      part.flags = state.objects[object.id] ?? {};
    }
    this.#lightLamps(state, pose);
  }

  /** Hides the ceiling lamps that hang right in front of a camera above the rooms. */
  clearView(camera: Point | null): void {
    for (const [object, part] of this.#changing) {
      part.visible = !(
        camera &&
        isOverhead(object) &&
        planDistance(camera, onPlan(object.position)) < 3.2
      );
    }
  }

  release(): void {
    for (const batch of this.#batches) batch.release();
  }

  /** Of the lamps that are on, those in the agent's room and nearest to it give light. */
  #lightLamps({ objects }: WorldState, pose: Pose): void {
    const here: Vec3 = [pose.x, 0, pose.z];
    const room = roomAt(this.#scene, standingPoint(pose)).id;
    const remoteness = (object: SceneObject): number =>
      distance(object.position, here) + (object.room === room ? 0 : 100);
    const lit = this.#scene.objects
      .filter(({ id, light }) => light && objects[id]?.is_on)
      .sort((a, b) => remoteness(a) - remoteness(b));
    this.#lamps.forEach((lamp, index) => {
      const object = lit[index];
      lamp.intensity = 3.5 * (object?.light?.intensity ?? 0);
      if (!object?.light) return;
      lamp.color.set(object.light.color);
      lamp.position.set(...toWorld(upright(object.position, object.yaw), object.light.position));
    });
  }
}
