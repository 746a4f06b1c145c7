import { isChoice, type Element } from '../sim/goal/goal';
import { counts, meeting } from '../sim/goal/progress';
import type { Simulation } from '../sim/simulation';
import { getObject, roomOf } from '../sim/world/frames';

/** False when some way of meeting the goal uses only objects that start in one room. */
export function isCrossRoom({ scene, goal, start }: Simulation): boolean {
  const fitsIn = (room: string, element: Element): boolean => {
    if (counts(element, start.progress)) return true;
    if (isChoice(element)) {
      return element.alternatives.some((clauses) =>
        clauses.every((clause) => fitsIn(room, clause)),
      );
    }
    const isHere = (id: string): boolean => roomOf(start.objects, getObject(scene, id)) === room;
    const { predicate, candidates, count } = element;
    const met = meeting(element, start.progress);
    const usable = candidates.filter(({ id }) => isHere(id) || met.includes(id));
    const needsWater = predicate.kind === 'is_filled' && predicate.value;
    return (
      usable.length >= count &&
      (!('surfaces' in predicate) || predicate.surfaces.some(isHere)) &&
      (!needsWater ||
        scene.objects.some(({ id, affordance }) => affordance === 'fluid_source' && isHere(id)))
    );
  };
  return !scene.rooms.some(({ id }) => goal.elements.every((element) => fitsIn(id, element)));
}
