/**
 * The rules of the paper's Appendix B for each tier's tasks. Both the shipped and the generated
 * tasks must meet them.
 */
import type { GoalClause } from '../sim/goal/goal';
import { counts, meeting } from '../sim/goal/progress';
import type { SceneObject } from '../sim/scene/scene';
import type { Simulation } from '../sim/simulation';
import type { PaperTier } from '../sim/task/tiers';
import { getObject, lineage, wholeOf } from '../sim/world/frames';
import type { ProvedTask } from './prove-task';

const LONGEST_PLAN = 40;

export const TIER_RULES: Readonly<Record<PaperTier, string>> = {
  basic:
    'The instruction names its objects and says exactly what to do. It involves one or two objects.',
  reasoning:
    "The instruction is a person's need or complaint, and never names the object that would meet it. " +
    'All the objects are in one room.',
  long_horizon:
    'The instruction involves three to five objects, places included, and asks for at least two changes of state.',
};

/** The objects that a goal names, places included. A door or shelf counts as the furniture it is part of. */
export function objectCount({ scene, goal }: Simulation): number {
  const wholesOf = (objects: readonly SceneObject[]): string =>
    [...new Set(objects.map((object) => wholeOf(scene, object).id))].join();
  const named = new Map<string, number>();
  for (const { candidates, count, predicate, same } of goal.clauses) {
    const wholes = wholesOf(candidates);
    if (!same)
      named.set(
        wholes,
        Math.max(named.get(wholes) ?? 0, Math.min(count, wholes.split(',').length)),
      );
    if (!('surfaces' in predicate)) continue;
    const place = wholesOf(predicate.surfaces.map((id) => getObject(scene, id)));
    named.set(place, named.get(place) ?? 1);
  }
  return [...named.values()].reduce((total, count) => total + count, 0);
}

/** A Reasoning task may name a thing that has to be moved: what it must not name is where to. */
function targetsOf(
  { scene }: Simulation,
  { predicate, candidates }: GoalClause,
): readonly SceneObject[] {
  return 'surfaces' in predicate
    ? predicate.surfaces.map((id) => getObject(scene, id))
    : candidates;
}

function namedTargets({ task, simulation }: ProvedTask): string[] {
  const { scene, goal, start } = simulation;
  const names = goal.clauses
    .filter((clause) => !counts(clause, start.progress))
    .flatMap((clause) => targetsOf(simulation, clause))
    .flatMap((object) => lineage(scene, object))
    .map((object) => object.class);
  return [...new Set(names)].filter((name) =>
    new RegExp(`\\b${name.replaceAll('_', '[ _]')}s?\\b`, 'i').test(task.instruction),
  );
}

/** Each way in which a task breaks its tier's rules, in words. */
export function tierBreaches(proved: ProvedTask): string[] {
  const { task, simulation } = proved;
  const { goal, start } = simulation;
  const objects = objectCount(simulation);
  const changes = goal.clauses
    .filter(({ predicate }) => predicate.kind !== 'visited')
    .reduce(
      (total, clause) => total + Math.max(0, clause.count - meeting(clause, start.progress).length),
      0,
    );
  const named = task.tier === 'reasoning' ? namedTargets(proved) : [];
  return [
    task.requiredActions.length > LONGEST_PLAN && `Its plan has more than ${LONGEST_PLAN} steps.`,
    task.tier === 'basic' &&
      objects > 2 &&
      `A Basic task has one or two objects, and this has ${objects}.`,
    named.length > 0 &&
      `A Reasoning instruction names no target, and this names ${named.join(' and ')}.`,
    task.tier === 'reasoning' && task.crossRoom && 'A Reasoning task lies in one room.',
    task.tier === 'reasoning' && !task.explicit && 'A Reasoning task needs an "explicit" wording.',
    task.tier === 'long_horizon' &&
      (objects < 3 || objects > 5) &&
      `A Long-horizon task has three to five objects, and this has ${objects}.`,
    task.tier === 'long_horizon' &&
      changes < 2 &&
      'A Long-horizon task asks for at least two changes of state.',
  ].filter((breach) => breach !== false);
}
