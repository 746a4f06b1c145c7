/** An agent that walks up to a place and looks takes what it sees there for all that is there. */
import { listOf } from '../../sim/goal/resolve-clause';
import type { SceneObject } from '../../sim/scene/scene';
import type { Simulation } from '../../sim/simulation';
import { findObject, getObject, wholeOf } from '../../sim/world/frames';
import { sees } from '../../sim/world/sight';
import { stanceAt } from '../../sim/world/stance';
import { applyPatch, changing } from '../../sim/world/state';

/** It tries walking up to the surface, its door and its furniture, from the room's entry. */
function canBeOverlooked(
  simulation: Simulation,
  object: SceneObject,
  surface: SceneObject,
): boolean {
  const { scene, start } = simulation;
  const door = findObject(scene, surface.enclosedBy);
  const shut = {
    ...start,
    pose: scene.rooms.find(({ id }) => id === surface.room)?.entry ?? start.pose,
  };
  const open = door
    ? applyPatch(shut, { objects: changing(shut, door.id, { is_open: true }) })
    : shut;
  const stances = [
    stanceAt(simulation.situation(open), surface),
    ...[door ?? [], wholeOf(scene, surface)]
      .flat()
      .map((target) => stanceAt(simulation.situation(shut), target)),
  ];
  return stances.some((pose) => {
    const view = pose && simulation.situation({ ...open, pose });
    return !!view && sees(view, surface) && !sees(view, object);
  });
}

/** A thing that decides whether to stop or ask, and that could be overlooked where it lies. */
export function overlookedThing(simulation: Simulation): string | undefined {
  const { scene, start, task } = simulation;
  const ruled = (task.rules ?? []).flatMap(({ never }) =>
    never.flatMap((breach) => breach.while ?? []),
  );
  const deciding = [
    ...(task.obstacles ?? []).flatMap(({ when }) => when),
    ...ruled.filter(({ atStart }) => atStart),
  ];
  return deciding.find(({ object, on_top_of }) => {
    const place = start.objects[object]?.on_top_of;
    const matters = !!place && (!on_top_of || listOf(on_top_of).includes(place));
    return (
      matters && canBeOverlooked(simulation, getObject(scene, object), getObject(scene, place))
    );
  })?.object;
}
