/** Which clauses and objects a goal still needs. */
import type { Scene, SceneObject } from '../scene/scene';
import { getObject } from '../world/frames';
import type { GoalProgress } from '../world/state';
import { isChoice, type Goal, type GoalClause } from './goal';
import { counts, disagreeing } from './progress';

/** The clauses that do not count yet, leaving out those of a choice that is met in another way. */
export function openClauses(goal: Goal, progress: GoalProgress): GoalClause[] {
  const open = goal.elements
    .filter((element) => !counts(element, progress))
    .flatMap((element) => (isChoice(element) ? element.alternatives.flat() : [element]))
    .filter((clause) => !counts(clause, progress));
  return [...open, ...disagreeing(goal, progress)];
}

export function placesOf(scene: Scene, { predicate }: GoalClause): SceneObject[] {
  return 'surfaces' in predicate ? predicate.surfaces.map((id) => getObject(scene, id)) : [];
}

/** Where water comes from, or goes to, for a clause that fills or empties. */
export function plumbingOf(scene: Scene, { predicate }: GoalClause): SceneObject[] {
  if (predicate.kind !== 'is_filled') return [];
  return scene.objects.filter(({ affordance, drains }) =>
    predicate.value ? affordance === 'fluid_source' : drains,
  );
}

/** The objects that could still meet a clause, with the places and the plumbing that it takes. */
export function neededFor(scene: Scene, clause: GoalClause, progress: GoalProgress): SceneObject[] {
  const waiting = clause.candidates.filter(({ id }) => !progress[clause.id]?.includes(id));
  return [...waiting, ...placesOf(scene, clause), ...plumbingOf(scene, clause)];
}

export function neededObjects(scene: Scene, goal: Goal, progress: GoalProgress): SceneObject[] {
  return [
    ...new Set(openClauses(goal, progress).flatMap((clause) => neededFor(scene, clause, progress))),
  ];
}
