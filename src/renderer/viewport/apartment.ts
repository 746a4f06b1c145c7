import * as THREE from 'three';
import type { Pose } from '../../sim/geometry/pose';
import {
  aboutAxis,
  compose,
  multiply,
  upright,
  type Transform,
} from '../../sim/geometry/transform';
import { onPlan, planDistance, scale, type Point } from '../../sim/geometry/vector';
import { BODY } from '../../sim/rules';
import { centreOf, sizeOf } from '../../sim/scene/bounds';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import {
  fixedFrame,
  frameOf,
  isShutIn,
  jointOf,
  jointTransform,
  moverOf,
} from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';
import { Batch } from './batch';
import { Building, isWallMounted, placedSurfaces } from './building';
import { contactShadows } from './contact-shadow';
import { detailedSurfaces } from './detail';
import { IndoorLight } from './indoor-light';
import { LEAST_LIGHT } from './light-field';
import type { CameraMode } from './render-state';
import { MeshPart } from './mesh-part';

function isOverhead(object: SceneObject): boolean {
  return object.bounds.min[1] > BODY.height;
}

/** Low and to the right of the eye, and further out for a larger object. */
function inHand(object: SceneObject, { x, z, yaw, pitch }: Pose): Transform {
  const reach = 0.3 + Math.max(...sizeOf(object.bounds));
  const tilt = aboutAxis('x', pitch);
  const eye: Transform = {
    position: [x, BODY.eyeHeight, z],
    rotation: multiply(aboutAxis('y', yaw), tilt),
  };
  const hand = upright([reach * 0.42, -reach * 0.58, reach], 0);
  return compose(compose(eye, hand), upright(scale(centreOf(object.bounds), -1), 0));
}

/** A scene's meshes, in the simulator's own axes. They are merged room by room, so that a room out of sight costs nothing. */
export class Apartment extends THREE.Group {
  readonly building: Building;
  readonly #scene: Scene;
  readonly #changing = new Map<SceneObject, MeshPart>();
  readonly #batches: Batch[];
  readonly #shadows = new Map<SceneObject, MeshPart>();
  readonly #light: IndoorLight;

  constructor(scene: Scene) {
    super();
    this.#scene = scene;
    const canChange = (object: SceneObject): boolean =>
      object.portable ||
      Object.keys(object.state).length > 0 ||
      moverOf(scene, object) !== undefined;
    this.building = new Building(scene);
    const parts = [...this.building.parts];
    for (const object of scene.objects) {
      const { room } = object;
      if (canChange(object)) {
        const part = new MeshPart(detailedSurfaces(object, scene.materials));
        this.#changing.set(object, part);
        parts.push({ room, part });
      } else if (!isWallMounted(scene, object))
        parts.push({ room, part: new MeshPart(placedSurfaces(scene, object)) });
      const shadow = new MeshPart(contactShadows(object));
      this.#shadows.set(object, shadow);
      parts.push({ room, part: shadow });
    }
    const rooms = Map.groupBy(parts, ({ room }) => room);
    this.#batches = [...rooms.values()].map((own) => new Batch(own.map(({ part }) => part)));
    this.#light = new IndoorLight(scene);
    this.add(...this.#batches, this.#light);
  }

  /** Doors and drawers are interpolated from `before` to `state` by `share`, from 0 to 1. */
  show(before: WorldState, state: WorldState, share: number, pose: Pose): void {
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
      part.frame = frame ?? inHand(object, pose);
      part.flags = state.objects[object.id] ?? {};
    }
    for (const [object, shadow] of this.#shadows) {
      const frame = frameOf(scene, state.objects, object);
      shadow.visible = frame !== null;
      if (frame) shadow.frame = this.#changing.get(object)?.frame ?? frame;
    }
    this.#light.show(state);
  }

  /** Moves a portable object, until the next `show`. */
  place(object: SceneObject, frame: Transform): void {
    for (const part of [this.#changing.get(object), this.#shadows.get(object)])
      if (part) part.frame = frame;
  }

  /**
   * Hides the ceiling lamps that hang right in front of the follow camera, at `follower`. A software renderer is
   * slow on triangles, so a far camera is also spared specks and whatever is shut in throughout `states`.
   */
  cull(follower: Point | null, isFar: boolean, states: readonly WorldState[]): void {
    for (const batch of this.#batches) batch.setFar(isFar);
    for (const [object, part] of this.#changing) {
      const isInTheWay =
        follower && isOverhead(object) && planDistance(follower, onPlan(object.position)) < 1.3;
      const isSpared =
        isFar && states.every(({ objects }) => isShutIn(this.#scene, objects, object));
      part.visible = !isInTheWay && !isSpared;
    }
  }

  lightFor(mode: CameraMode): void {
    this.#light.leastLight = LEAST_LIGHT[mode];
  }

  release(): void {
    for (const batch of this.#batches) batch.release();
    this.#light.release();
  }
}
