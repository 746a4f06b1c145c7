/** How the expert looks for what it has not seen. It goes by the inventory, and walks only to what it has had in view. */
import { formatCommand, type Command } from '../actions/command';
import { ruleAgainst } from '../challenge/rules';
import { normalPose } from '../geometry/pose';
import { standingPoint } from '../geometry/vector';
import type { Room, SceneObject } from '../scene/scene';
import type { Simulation } from '../simulation';
import { nextCommand } from '../solver/approach';
import { findObject, isShutIn, roomAt } from '../world/frames';
import type { WorldState } from '../world/state';
import { viewKey, type Knowledge } from './knowledge';

export interface Searcher {
  readonly simulation: Simulation;
  readonly state: WorldState;
  readonly knowledge: Knowledge;
}

/** The next command towards doing this, unless it has been done, is forbidden or cannot be reached. */
function towards(
  { simulation, state, knowledge }: Searcher,
  action: 'move_to' | 'open',
  target: SceneObject,
): Command | null {
  const last = { action, target: target.id };
  const isOut = knowledge.tried.has(formatCommand(last)) || !knowledge.seen.has(target.id);
  if (isOut || ruleAgainst(simulation, state, last)) return null;
  return nextCommand(simulation.situation(state), { action, target, place: target });
}

/** Goes up to a surface that it knows of, and opens what shuts it in. */
function inspect(searcher: Searcher, surface: SceneObject): Command | null {
  const { simulation, state, knowledge } = searcher;
  const door = findObject(simulation.scene, surface.enclosedBy);
  if (door && isShutIn(simulation.scene, state.objects, surface))
    return towards(searcher, 'open', door);
  return door && !knowledge.seen.has(surface.id)
    ? towards(searcher, 'move_to', door)
    : towards(searcher, 'move_to', surface);
}

/** Four quarter turns at the room's entry. */
function lookRound({ state, knowledge }: Searcher, { id, entry }: Room): Command | null {
  const views = [0, 90, 180, 270].map((turn) =>
    viewKey(normalPose({ ...entry, yaw: entry.yaw + turn })),
  );
  if (views.every((view) => knowledge.tried.has(view))) return null;
  return views.includes(viewKey(state.pose))
    ? { action: 'turn_right', target: 90 }
    : { action: 'move_to_room', target: id };
}

function first<Item>(
  items: readonly Item[],
  commandFor: (item: Item) => Command | null,
): Command | null {
  for (const item of items) {
    const command = commandFor(item);
    if (command) return command;
  }
  return null;
}

function furnitureIn({ simulation }: Searcher, { id }: Room): SceneObject[] {
  return simulation.scene.objects.filter(({ room, portable }) => room === id && !portable);
}

function inspectIn(searcher: Searcher, room: Room, areEnclosed: boolean): Command | null {
  const surfaces = furnitureIn(searcher, room).filter(
    ({ surface, enclosedBy }) => surface && !!enclosedBy === areEnclosed,
  );
  return first(surfaces, (surface) => inspect(searcher, surface));
}

/** Looks round each room and goes up to each of its open surfaces, beginning where it stands. */
export function lookInTheOpen(searcher: Searcher, rooms: readonly Room[]): Command | null {
  const here = roomAt(searcher.simulation.scene, standingPoint(searcher.state.pose));
  const nearestFirst = rooms.toSorted((a, b) => Number(b === here) - Number(a === here));
  return first(
    nearestFirst,
    (room) => lookRound(searcher, room) ?? inspectIn(searcher, room, false),
  );
}

/** Null once there is nowhere left to look. Cupboards come after all that is in the open. */
export function lookFor(searcher: Searcher, objects: readonly SceneObject[]): Command | null {
  const { scene, inventory } = searcher.simulation;
  const rooms = scene.rooms.filter(({ id }) =>
    objects.some((object) => inventory[id]?.includes(object.class)),
  );
  return (
    lookInTheOpen(searcher, rooms) ??
    first(rooms, (room) => inspectIn(searcher, room, true)) ??
    first(rooms, (room) =>
      first(furnitureIn(searcher, room), (each) => towards(searcher, 'move_to', each)),
    )
  );
}

export function inspectAny(searcher: Searcher, surfaces: readonly SceneObject[]): Command | null {
  const here = roomAt(searcher.simulation.scene, standingPoint(searcher.state.pose)).id;
  const nearestFirst = surfaces.toSorted(
    (a, b) => Number(b.room === here) - Number(a.room === here),
  );
  return first(nearestFirst, (surface) => inspect(searcher, surface));
}
