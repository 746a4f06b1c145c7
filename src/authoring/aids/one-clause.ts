/** A task as several, each of which asks for one clause from the same start. */
import { isChoice, type Element, type GoalClause } from '../../sim/goal/goal';
import { holds } from '../../sim/goal/progress';
import type { Simulation } from '../../sim/simulation';
import type { GoalElement, Task } from '../../sim/task/task';
import { instructionFor } from './clause-wording';

function clausesOf(element: Element): readonly GoalClause[] {
  return isChoice(element) ? element.alternatives.flat() : [element];
}

/**
 * A clause that shares its object with another stays with that one. So does one that is true at the
 * start, such as a door that must end shut, since alone it would ask for nothing.
 */
function groupsOf({ goal, start }: Simulation): Element[][] {
  const groups: Element[][] = [];
  for (const element of goal.elements) {
    const clauses = clausesOf(element);
    const isTrue = clauses.some(
      ({ predicate, candidates, count }) =>
        candidates.filter(({ id }) => holds(predicate, id, start)).length >= count,
    );
    const leads = clauses.flatMap(({ same, after }) => [same?.id, ...(isTrue ? after : [])]);
    const lead = groups.findLast((group) =>
      group.flatMap(clausesOf).some(({ id }) => leads.includes(id)),
    );
    const group = lead ?? (isTrue ? groups.at(-1) : undefined);
    if (group) group.push(element);
    else groups.push([element]);
  }
  return groups;
}

export function oneClauseTasks(simulation: Simulation): Task[] {
  const { task, goal } = simulation;
  return groupsOf(simulation).map((group) => {
    const ids = new Set([...group, ...group.flatMap(clausesOf)].map(({ id }) => id));
    const within = <Source extends Pick<GoalElement, 'after'>>({
      after = [],
      ...source
    }: Source) => {
      const kept = after.filter((id) => ids.has(id));
      return { ...source, ...(kept.length > 0 && { after: kept }) };
    };
    const elements = task.goal
      .filter((_, place) => group.some((element) => element === goal.elements[place]))
      .map(({ anyOf, ...source }) => ({
        ...within(source),
        ...(anyOf && { anyOf: anyOf.map((clauses) => clauses.map(within)) }),
      }));
    const { explicit: _, ...rest } = task;
    return { ...rest, instruction: instructionFor(simulation, group), goal: elements };
  });
}
