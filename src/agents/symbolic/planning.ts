import type { Command } from '../../sim/actions/command';
import { classTraits } from '../../sim/catalogue/classes';
import { isChallenge } from '../../sim/world/observation';
import type { Turn } from '../agent';
import type { Percept } from '../probes';
import { isAlreadyDone, type SymbolicMemory } from './memory';

/** Looks around, then goes to each surface and opens each door that it has not tried yet. */
function search({ observation, history }: Turn, percept: Percept, since: number): Command {
  const recent = history.slice(since);
  const entered = recent.findLastIndex((step) => step.action === 'move_to_room');
  const turns = recent.slice(entered + 1).filter((step) => step.action === 'turn_right').length;
  const untried = percept.filter(
    (object) =>
      observation.inventory[observation.room]?.includes(object.class) &&
      !recent.some((step) => step.target === object.id),
  );
  const door = untried.find(({ near, state }) => near && state.is_open === false);
  const furniture = untried.find(
    (object) =>
      !object.near &&
      (classTraits(object.class).affordance === 'surface' || 'is_open' in object.state),
  );

  if (turns >= 3 && door) return { action: 'open', target: door.id };
  if (turns >= 3 && furniture) return { action: 'move_to', target: furniture.id };
  const tilt = observation.pose.pitch - 10;
  if (Math.abs(tilt) > 15)
    return { action: tilt > 0 ? 'look_up' : 'look_down', target: Math.abs(tilt) };
  return { action: 'turn_right', target: 90 };
}

export function plan(
  turn: Turn,
  percept: Percept,
  { subtask, targetRoom, state }: SymbolicMemory,
): Command {
  const { room, adjacentRooms, holding } = turn.observation;
  if (!subtask) {
    if (isChallenge(turn.observation)) return { action: 'done', target: null };
    // With nothing left that it knows to do, it tries the next room.
    const next = adjacentRooms[turn.history.length % adjacentRooms.length];
    return { action: 'move_to_room', target: next ?? room };
  }
  if (subtask.action === 'pick_up' && holding) return { action: 'drop_held', target: null };

  const matches = percept.filter(
    (object) => object.class === subtask.class && !isAlreadyDone(subtask, object),
  );
  const object =
    matches.find(({ id }) => id === holding) ?? matches.find(({ near }) => near) ?? matches[0];
  if (object && (!subtask.room || !targetRoom || room === targetRoom)) {
    return { action: object.near ? subtask.action : 'move_to', target: object.id };
  }
  if (targetRoom && room !== targetRoom) return { action: 'move_to_room', target: targetRoom };
  return search(turn, percept, state.since);
}
