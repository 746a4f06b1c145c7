/** Finds the moves that bring the agent to where an intent can be carried out. */
import type { Command } from '../actions/command';
import { isRefusal } from '../actions/effect';
import { perform } from '../actions/perform';
import { turnBetween } from '../geometry/angles';
import { heading, planDistance, quantise, standingPoint } from '../geometry/vector';
import type { SceneObject } from '../scene/scene';
import { routeBetween } from '../world/floor';
import { findObject, roomAt, roomOf, supportOf } from '../world/frames';
import { aimFrame, aimPoint, lookingAt, type Situation } from '../world/sight';
import { stanceAt } from '../world/stance';
import type { Intent } from './intents';

type Moves = (situation: Situation) => Command[];

const MOST_POSES = 400;

function signed(amount: number, negative: string, positive: string): Command[] {
  const target = quantise(Math.abs(amount));
  return target === 0 ? [] : [{ action: amount < 0 ? negative : positive, target }];
}

/** Aiming at the object, entering its room, and going to it or to the furniture that it belongs to. */
function directMoves({ scene, state }: Situation, object: SceneObject): Command[] {
  const frame = aimFrame(scene, state.objects, object);
  if (!frame) return [];
  const aim = lookingAt(standingPoint(state.pose), aimPoint(object, frame));
  const landmarks = [];
  for (let next: SceneObject | undefined = object; next;) {
    landmarks.push({ action: 'move_to', target: next.id });
    next = findObject(scene, next.partOf ?? supportOf(state.objects, next));
  }
  return [
    { action: 'move_to_room', target: roomOf(state.objects, object) },
    ...landmarks,
    ...signed(turnBetween(state.pose.yaw, aim.yaw), 'turn_left', 'turn_right'),
    ...signed(aim.pitch - state.pose.pitch, 'look_up', 'look_down'),
  ];
}

/** Walking to the next corner of the way there, for an object that is hidden from its room's entry. */
function walkingMoves(situation: Situation, object: SceneObject): Command[] {
  const { scene, state } = situation;
  const here = standingPoint(state.pose);
  const stance =
    roomAt(scene, here).id === roomOf(state.objects, object) && stanceAt(situation, object);
  const corner =
    stance &&
    routeBetween(scene, here, standingPoint(stance)).find(
      (point) => planDistance(point, here) > 0.01,
    );
  if (!corner) return [];
  const turns = signed(
    turnBetween(state.pose.yaw, heading(here, corner)),
    'turn_left',
    'turn_right',
  );
  return turns.length > 0
    ? turns
    : [{ action: 'move_forward', target: quantise(planDistance(here, corner)) }];
}

/** Breadth first, over poses. Gives the first command of a shortest way, which may be `last` itself. */
function search(start: Situation, last: Command, moves: Moves): Command | null {
  const queue: { situation: Situation; first: Command | null }[] = [
    { situation: start, first: null },
  ];
  const seen = new Set([JSON.stringify(start.state.pose)]);
  for (const { situation, first } of queue) {
    const end = perform(situation, last);
    const landsOnSurface = (): boolean =>
      last.action === 'drop_held' &&
      !isRefusal(end) &&
      !!end.patch.objects?.[start.state.holding ?? '']?.on_top_of;
    if (!isRefusal(end) && !landsOnSurface()) return first ?? last;
    if (seen.size > MOST_POSES) continue;

    for (const command of moves(situation)) {
      const result = perform(situation, command);
      const pose = isRefusal(result) ? undefined : result.patch.pose;
      if (!pose || seen.has(JSON.stringify(pose))) continue;
      seen.add(JSON.stringify(pose));
      queue.push({
        situation: { ...situation, state: { ...situation.state, pose } },
        first: first ?? command,
      });
    }
  }
  return null;
}

export function nextCommand(
  situation: Situation,
  { action, target, place }: Intent,
): Command | null {
  const last = { action, target: target?.id ?? null };
  if (!place) {
    const room = roomAt(situation.scene, standingPoint(situation.state.pose)).id;
    return search(situation, last, () => [
      { action: 'turn_right', target: 180 },
      { action: 'move_to_room', target: room },
    ]);
  }
  return (
    search(situation, last, (from) => directMoves(from, place)) ??
    search(situation, last, (from) => [...directMoves(from, place), ...walkingMoves(from, place)])
  );
}
