/** What the robot's arms do in a step. The right one carries, and the left one helps out when that is full. */
import { MathUtils, Quaternion } from 'three';
import { atan2, sin } from '../../sim/geometry/angles';
import {
  aboutAxis,
  compose,
  multiply,
  NO_ROTATION,
  toLocal,
  toWorld,
  upright,
  type Transform,
} from '../../sim/geometry/transform';
import { add, distance, scale, subtract, type Vec3 } from '../../sim/geometry/vector';
import { centreOf, sizeOf } from '../../sim/scene/bounds';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import { findObject, fixedFrame, frameOf, jointTransform } from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';
import { armTo, shoulderOf, type Arm, type Side } from './arm';
import { eased } from './motion';
import type { RenderState } from './render-state';

/** The shares of a step between which the gripper is at its target. */
export const CONTACT = [0.36, 0.64] as const;

const TOUCHING = new Set(['open', 'close', 'turn_on', 'turn_off', 'highlight', 'pick_up', 'fill']);
const WITH_THE_HELD = new Set(['place_on', 'drop_held', 'pour']);

/** The gripper rises by this many metres on its way, to clear a table's edge. */
const ARC = 0.1;
const REFUSED_REACH = 0.28;
const POURING_DEGREES = 70;
const GAPS = { shut: 0.03, open: 0.13 };

export interface Gesture {
  readonly state: WorldState;
  readonly effect: number;
  readonly moving: ReadonlyMap<SceneObject, Transform>;
  readonly arms: readonly [left: Arm, right: Arm];
  /** The point that it reaches for, and how far it has got there, from 0 to 1. */
  readonly aim: Vec3 | null;
  readonly extension: number;
}

function between(from: Transform, to: Transform, share: number): Transform {
  const { x, y, z, w } = new Quaternion(...from.rotation).slerp(
    new Quaternion(...to.rotation),
    share,
  );
  return {
    position: add(from.position, scale(subtract(to.position, from.position), share)),
    rotation: [x, y, z, w],
  };
}

/** Where a gripper waits, in the body's frame. It keeps close, since a route leaves room only for the body. */
function homeOf(side: Side, isFull: boolean): Transform {
  return isFull
    ? upright([side * 0.14, 1.0, 0.35], 0)
    : { position: [side * 0.165, 0.565, 0.085], rotation: aboutAxis('x', 70) };
}

/** From the fingers to the middle of an object, which is held by its near edge. */
function insetOf({ bounds }: SceneObject): number {
  return Math.max(0, sizeOf(bounds)[2] / 2 - 0.04);
}

function heldIn(gripper: Transform, object: SceneObject): Transform {
  return compose(gripper, upright(subtract([0, 0, insetOf(object)], centreOf(object.bounds)), 0));
}

/** A door's free edge or a drawer's front, in the part's own frame. */
function handleOf({ bounds, joint }: SceneObject): Vec3 | undefined {
  const centre = centreOf(bounds);
  if (joint?.kind !== 'hinge') return joint && [centre[0], centre[1], bounds.max[2]];
  const [x, y, z] = scale(subtract(centre, joint.pivot), 0.8);
  const { axis } = joint;
  return add(centre, [axis === 'x' ? 0 : x, axis === 'y' ? 0 : y, axis === 'z' ? 0 : z]);
}

/** Where the line from a point to an object's middle meets its bounds. */
function nearSideOf({ bounds }: SceneObject, frame: Transform, from: Vec3): Vec3 {
  const centre = centreOf(bounds);
  const way = subtract(toLocal(frame, from), centre);
  const shares = sizeOf(bounds).map((side, axis) => side / 2 / (Math.abs(way[axis] ?? 0) + 1e-9));
  return toWorld(frame, add(centre, scale(way, Math.min(1, ...shares))));
}

/** Where a cup is filled: in the stream of the nearest running tap, or just short of a pitcher. */
function fillingPlace(scene: Scene, { objects }: WorldState, here: Vec3): Vec3 | undefined {
  return scene.objects
    .filter(({ id, affordance }) => affordance === 'fluid_source' && objects[id]?.is_on !== false)
    .flatMap((source) => {
      const frame = frameOf(scene, objects, source);
      const stream = source.primitives.find(({ shownWhen }) => shownWhen === 'is_on');
      if (!frame) return [];
      if (stream) return [toWorld(frame, stream.position)];
      const side = nearSideOf(source, frame, here);
      return [add(side, scale(subtract(here, side), 0.08 / distance(here, side)))];
    })
    .sort((a, b) => distance(a, here) - distance(b, here))[0];
}

/** One arm's errand in a step. */
interface Reach {
  readonly side: Side;
  /** In the world: the point to touch, or where the middle of `load` is to be. */
  readonly aim: Vec3;
  readonly load?: SceneObject;
  /** Where the load rests, before it is picked up or after it is put down. */
  readonly place?: Transform;
  readonly tilt?: number;
}

function reachOf(
  scene: Scene,
  renderState: RenderState,
  body: Transform,
  effect: number,
): Reach | undefined {
  const { before, state, isRefused } = renderState;
  const [held, holding] = [findObject(scene, before.holding), findObject(scene, state.holding)];
  const load = held ?? holding;
  const place = load && frameOf(scene, (held ? state : before).objects, load);
  if (load && place) return { side: 1, aim: toWorld(place, centreOf(load.bounds)), load, place };

  const action = renderState.action?.trim() ?? '';
  if (!TOUCHING.has(action) && !WITH_THE_HELD.has(action)) return undefined;
  const target = findObject(scene, renderState.target?.trim());
  const side = held && target !== held && TOUCHING.has(action) ? -1 : 1;
  const shoulder = toWorld(body, shoulderOf(side));
  const frame = target && frameOf(scene, before.objects, target);
  if (isRefused) {
    // The target may be behind it, in another room or not exist.
    const aim = frame && toWorld(frame, centreOf(target.bounds));
    const isAhead = aim && toLocal(body, aim)[2] > 0.4;
    return { side, aim: isAhead ? aim : toWorld(body, [0, 1.1, 1]) };
  }
  if (!target) return undefined;
  if (!frame) {
    const aim = action === 'fill' ? fillingPlace(scene, before, shoulder) : undefined;
    return aim && { side, aim, load: target };
  }
  if (action === 'pour' && held) {
    const [x, , z] = centreOf(target.bounds);
    const aim = toWorld(frame, [x, target.bounds.max[1] + 0.06 + sizeOf(held.bounds)[1] / 2, z]);
    return { side, aim, load: held, tilt: POURING_DEGREES };
  }
  const handle = handleOf(target);
  if (!handle || !target.joint) return { side, aim: nearSideOf(target, frame, shoulder) };
  const openness = ({ objects }: WorldState): number =>
    Number(objects[target.id]?.is_open === true);
  const swing = jointTransform(
    target.joint,
    MathUtils.lerp(openness(before), openness(state), effect),
  );
  return { side, aim: toWorld(compose(fixedFrame(scene, target, false), swing), handle) };
}

/** The gripper at its target, in the body's frame. It stays level with a load, and otherwise points from the shoulder. */
function goalOf({ side, aim, load, tilt = 0 }: Reach, body: Transform, tilting: number): Transform {
  const position = toLocal(body, aim);
  const [x, y, z] = subtract(position, shoulderOf(side));
  const yaw = aboutAxis('y', atan2(x, Math.abs(z)));
  const pitch = load ? tilt * tilting : atan2(-y, Math.hypot(x, z));
  return compose(
    { position, rotation: multiply(yaw, aboutAxis('x', pitch)) },
    { position: [0, 0, load ? -insetOf(load) : 0], rotation: NO_ROTATION },
  );
}

/** What lies in a drawer slides with it. */
function slidingObjects(
  scene: Scene,
  { before, state }: RenderState,
  effect: number,
): [SceneObject, Transform][] {
  return scene.objects.flatMap((object): [SceneObject, Transform][] => {
    if (!object.portable || !findObject(scene, state.objects[object.id]?.on_top_of)?.movesWith)
      return [];
    const [from, to] = [before, state].map(({ objects }) => frameOf(scene, objects, object));
    return from && to ? [[object, between(from, to, effect)]] : [];
  });
}

export function gestureDuring(
  scene: Scene,
  renderState: RenderState,
  share: number,
  body: Transform,
): Gesture {
  const [arrives, leaves] = CONTACT;
  const effect = eased(share, arrives, leaves);
  const reach = reachOf(scene, renderState, body, effect);
  const extension = reach ? eased(share, 0, arrives) - eased(share, leaves, 1) : 0;
  const state = reach && share <= arrives ? renderState.before : renderState.state;
  const held = findObject(scene, state.holding);

  const gripperOf = (side: Side): Transform => {
    const home = homeOf(side, side === 1 && held !== undefined);
    if (reach?.side !== side) return home;
    const goal = goalOf(reach, body, eased(share, arrives / 2, 0.5) - eased(share, leaves, 0.9));
    const most = renderState.isRefused ? REFUSED_REACH / distance(home.position, goal.position) : 1;
    const way = extension * Math.min(1, most);
    const { position, rotation } = between(home, goal, way);
    return { position: add(position, [0, ARC * sin(180 * way), 0]), rotation };
  };
  const gapOf = (side: Side, load: string | null): number => {
    const object = side === 1 ? findObject(scene, load) : undefined;
    if (object) return Math.min(GAPS.open, sizeOf(object.bounds)[0]);
    return MathUtils.lerp(GAPS.shut, GAPS.open, reach?.side === side ? extension : 0);
  };
  const armOf = (side: Side): Arm => {
    const gaps = [
      gapOf(side, renderState.before.holding),
      gapOf(side, renderState.state.holding),
    ] as const;
    return armTo(body, side, gripperOf(side), MathUtils.lerp(...gaps, effect));
  };

  const moving = new Map(slidingObjects(scene, renderState, effect));
  if (held) {
    // This is where the gripper is meant to be, so an object beyond the arm's reach goes the rest of the way alone.
    const carried = heldIn(compose(body, gripperOf(1)), held);
    const centre = centreOf(held.bounds);
    const { rotation } = reach?.place ? between(body, reach.place, extension) : carried;
    const middle = { position: toWorld(carried, centre), rotation };
    moving.set(held, compose(middle, upright(scale(centre, -1), 0)));
  }
  return { state, effect, moving, arms: [armOf(-1), armOf(1)], aim: reach?.aim ?? null, extension };
}
