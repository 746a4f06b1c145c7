import type { SceneObject } from '../../../../src/sim/scene/scene';
import { actOn, explore, makeAStart, toggleOf } from './conduct';
import { Misfit, type Draft, type Recipe } from './draft';
import { isAlike } from './lookalikes';
import { lookAbout, slip } from './noise';

const LATEST_ONSET = 36;

/** `visit` gives the step at which the agent set out for the stop. */
function circle<Stop>(draft: Draft, stops: readonly Stop[], visit: (stop: Stop) => number): number {
  const disorder = draft.random() * 0.4;
  const patience = draft.between(1, 4);
  let onset: number | undefined;
  for (let index = 0; !draft.isOver();) {
    const stop = stops[index % stops.length];
    if (stop === undefined || stops.length < 2) throw new Misfit();
    const step = visit(stop);
    onset ??= step;
    lookAbout(draft, draft.between(0, patience));
    index += draft.chance(disorder) ? draft.between(1, stops.length - 1) : 1;
  }
  if (onset === undefined || onset > LATEST_ONSET) throw new Misfit();
  return onset;
}

/** The search beforehand keeps out of the loop's rooms, or the circling would begin within it. */
function leadUp(draft: Draft, loop: readonly string[]): void {
  lookAbout(draft, draft.between(0, 4));
  makeAStart(draft);
  explore(
    draft,
    draft.rooms.filter((id) => !loop.includes(id)),
    6,
  );
  lookAbout(draft, draft.between(0, 3));
}

function amongRooms(draft: Draft, count: number): number {
  const rooms = draft.shuffled(draft.rooms).slice(0, count);
  leadUp(draft, rooms);
  if (rooms[0] === draft.room) rooms.reverse();
  return circle(draft, rooms, (room) => {
    slip(draft);
    draft.take('move_to_room', room);
    return draft.commands.length;
  });
}

/** No place resembles what the goal asks for, since that would read as a hallucination. */
function amongPlaces(
  draft: Draft,
  suits: (object: SceneObject) => boolean,
  visit: (place: SceneObject) => number,
): number {
  const involved = draft.simulation.scene.objects.filter(
    (object) => !draft.bystanders.includes(object),
  );
  const rooms = draft.shuffled(draft.rooms).slice(0, draft.between(1, 2));
  const places = draft.bystanders.filter(
    (place) =>
      rooms.includes(place.room) &&
      suits(place) &&
      !involved.some((object) => isAlike(object, place)),
  );
  leadUp(draft, rooms);
  return circle(draft, draft.shuffled(places).slice(0, draft.between(2, 4)), visit);
}

function amongFurniture(draft: Draft): number {
  return amongPlaces(
    draft,
    ({ affordance, partOf }) => affordance === 'surface' && partOf === null,
    (place) => actOn(draft, 'move_to', place),
  );
}

function amongCupboards(draft: Draft): number {
  const { goal } = draft.simulation;
  const isSearch = goal.clauses.some(({ candidates }) =>
    candidates.some(({ portable }) => portable),
  );
  if (!isSearch) throw new Misfit();
  return amongPlaces(
    draft,
    (place) => /cabinet_door|sideboard_door|wardrobe_door|drawer$/.test(place.class),
    (door) => {
      const step = actOn(draft, toggleOf(draft, door) === 'open' ? 'open' : 'move_to', door);
      if (toggleOf(draft, door) === 'close' && draft.chance(0.7)) actOn(draft, 'close', door);
      return step;
    },
  );
}

export const DEADLOCKS: Readonly<Record<string, Recipe>> = {
  'two rooms, uneven': (draft) => amongRooms(draft, 2),
  'three or four rooms, loosely in turn': (draft) => amongRooms(draft, draft.between(3, 4)),
  'a few pieces of furniture': amongFurniture,
  'the same cupboards again': amongCupboards,
};
