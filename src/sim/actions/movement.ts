import { normalPose, type Pose } from '../geometry/pose';
import { ahead, standingPoint, type Point } from '../geometry/vector';
import { solidsOf } from '../physics/solids';
import type { Room, SceneObject } from '../scene/scene';
import { isWalkable } from '../world/floor';
import type { Situation } from '../world/sight';
import { stanceAt } from '../world/stance';
import type { Result } from './effect';

type Move = (situation: Situation, amount: number) => Result;

/** Longer than any straight line in a scene, which keeps an absurd distance in the range of numbers. */
const LONGEST_WALK = 200;

function stepped(pose: Pose, bearing: number, metres: number): Pose {
  const [x, z] = ahead(standingPoint(pose), pose.yaw + bearing, Math.min(metres, LONGEST_WALK));
  return normalPose({ ...pose, x, z });
}

/** Walks at this many degrees from straight ahead, without turning: the whole way, or not at all. */
export function walk(bearing: number, direction: string): Move {
  return ({ scene, state }, metres) => {
    const pose = stepped(state.pose, bearing, metres);
    const way = `${metres} m ${direction}`;
    return isWalkable(scene, standingPoint(state.pose), standingPoint(pose))
      ? { patch: { pose }, message: `Moved ${way}.` }
      : { reason: 'blocked', message: `Something stands in the way within ${way}.` };
  };
}

export function walkToWall({ scene, state }: Situation): Result {
  const after = (centimetres: number): Point =>
    standingPoint(stepped(state.pose, 0, centimetres / 100));
  let centimetres = 0;
  for (const stride of [5, 1]) {
    while (solidsOf(scene).admitsBody(after(centimetres + stride))) centimetres += stride;
  }
  if (centimetres === 0) return { reason: 'blocked', message: 'Something stands directly ahead.' };
  const metres = centimetres / 100;
  return {
    patch: { pose: stepped(state.pose, 0, metres) },
    message: `Moved ${metres} m forward.`,
  };
}

export function turn(angle: 'yaw' | 'pitch', sign: -1 | 1): Move {
  return ({ state }, degrees) => {
    const pose = normalPose({ ...state.pose, [angle]: state.pose[angle] + sign * degrees });
    return { patch: { pose }, message: `The ${angle} is now ${pose[angle]}°.` };
  };
}

export function enter(_: Situation, room: Room): Result {
  return { patch: { pose: room.entry }, message: `Went to the ${room.id}.` };
}

export function approach(situation: Situation, object: SceneObject): Result {
  const pose = stanceAt(situation, object);
  return pose
    ? { patch: { pose }, message: `Went to ${object.id}.`, visited: object.id }
    : { reason: 'blocked', message: `There is nowhere to stand in reach of ${object.id}.` };
}
