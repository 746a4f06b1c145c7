import type { SceneObject } from '../../../../src/sim/scene/scene';
import type { Draft, Recipe } from './draft';
import { finishJobs, jobsOf, runErrand, visit, workUntil } from './errands';
import { goalObjects, piecesOf } from './lookalikes';
import { glance, inspectBystander, otherRooms, scanRoom, untilOutOfSteps } from './noise';

/** What comes before the circling: real work, or a search of rooms that the circling leaves out. */
function leadIn(draft: Draft, circuit: readonly string[]): boolean {
  const { simulation, dice } = draft;
  const jobs = jobsOf(simulation).length;
  if (jobs > 1 && dice.chance(0.7) && !finishJobs(draft, dice.between(1, jobs - 1))) return false;
  const carries = simulation.goal.clauses.some(({ predicate }) => 'surfaces' in predicate);
  if (carries && dice.chance(0.4) && !workUntil(draft, () => draft.state.holding !== null))
    return false;
  draft.barred = piecesOf(simulation.scene, goalObjects(simulation));
  const outside = otherRooms(draft).filter((room) => !circuit.includes(room));
  for (const room of outside.slice(0, dice.between(0, 3))) scanRoom(draft, room, 4);
  return draft.stepsLeft >= 28;
}

/** Goes round the stops, now and then skipping one or turning about. */
function circle<Stop>(draft: Draft, stops: readonly Stop[], call: (stop: Stop) => void): number {
  const onset = draft.beginFault();
  const unevenness = stops.length > 2 ? draft.dice.between(5, 35) / 100 : 0;
  let place = 0;
  untilOutOfSteps(draft, () => {
    const stop = stops[place % stops.length];
    if (stop !== undefined) call(stop);
    place += draft.dice.chance(unevenness) ? draft.dice.between(2, stops.length - 1) : 1;
  });
  return onset;
}

function amongRooms(least: number, most: number, mostGlances: number): Recipe {
  return (draft) => {
    const { dice } = draft;
    const rooms = dice
      .shuffle(draft.simulation.scene.rooms.map(({ id }) => id))
      .slice(0, dice.between(least, most));
    if (!leadIn(draft, rooms)) return false;
    if (rooms[0] === draft.room) rooms.reverse();
    return circle(draft, rooms, (room) => {
      scanRoom(draft, room, mostGlances);
      if (dice.chance(0.2)) inspectBystander(draft);
      if (dice.chance(0.04)) scanRoom(draft, dice.pick(otherRooms(draft)) ?? room, 1);
    });
  };
}

function amongPlaces(
  suits: (object: SceneObject) => boolean,
  search: (draft: Draft, id: string) => void,
): Recipe {
  return (draft) => {
    const { dice } = draft;
    const rooms = otherRooms(draft).slice(0, dice.between(1, 2));
    const spots = draft.bystanders.filter((object) => rooms.includes(object.room) && suits(object));
    const furniture = Map.groupBy(dice.shuffle(spots), ({ id, partOf }) => partOf ?? id);
    const stops = [...furniture.values()]
      .flatMap((parts) => parts.slice(0, 1))
      .slice(0, dice.between(2, 4));
    if (stops.length < 2 || !leadIn(draft, rooms)) return false;
    return circle(draft, stops, ({ id }) => {
      search(draft, id);
      if (dice.chance(0.35)) glance(draft);
    });
  };
}

function lookInside(draft: Draft, object: string): void {
  if (draft.state.objects[object]?.is_open) visit(draft, object);
  else runErrand(draft, { object, is_open: true });
  if (draft.dice.chance(0.7)) draft.take('close', object);
}

export const DEADLOCKS: Readonly<Record<string, Recipe>> = {
  'two rooms, to and fro': amongRooms(2, 2, 3),
  'a ragged tour of rooms': amongRooms(3, 4, 2),
  'the same few surfaces': amongPlaces(({ surface, partOf }) => !!surface && !partOf, visit),
  'the same few cupboards': amongPlaces(
    (object) => /drawer$|(cabinet|wardrobe|sideboard)_door/.test(object.class),
    lookInside,
  ),
};
