/** A task as several, each of which asks for one clause from the same start. */
import { isChoice, type Element, type GoalClause } from '../../sim/goal/goal';
import { placesOf } from '../../sim/goal/needs';
import { holds } from '../../sim/goal/progress';
import type { Simulation } from '../../sim/simulation';
import type { Rule } from '../../sim/task/challenge';
import type { GoalElement, Task } from '../../sim/task/task';
import { enclosureOf } from '../../sim/world/frames';
import { instructionFor, isShared } from './clause-wording';
import { namedByRule } from './named-objects';

function clausesOf(element: Element): readonly GoalClause[] {
  return isChoice(element) ? element.alternatives.flat() : [element];
}

/** The doors and drawers that stand between the agent and a clause's objects or places. */
function doorsFor({ scene, start }: Simulation, clause: GoalClause): (string | null)[] {
  return [...clause.candidates, ...placesOf(scene, clause)].map((object) =>
    enclosureOf(scene, start.objects, object),
  );
}

/**
 * A clause that shares its object with another stays with that one. One that is true at the start would
 * ask for nothing alone. It stays with the clause that it follows or, for a door, that must open it, or else with its neighbour.
 */
function groupsOf(simulation: Simulation): Element[][] {
  const { goal, start } = simulation;
  const isTrue = (element: Element): boolean =>
    clausesOf(element).some(
      ({ predicate, candidates, count }) =>
        candidates.filter(({ id }) => holds(predicate, id, start)).length >= count,
    );
  // A condition that the goal lists first has no clause before it to stay with.
  const firstErrand = Math.max(
    0,
    goal.elements.findIndex((element) => !isTrue(element) || isShared(goal, element)),
  );
  const groups: Element[][] = [];
  const lastWith = (test: (clause: GoalClause) => boolean): Element[] | undefined =>
    groups.findLast((group) => group.flatMap(clausesOf).some(test));
  for (const element of [
    ...goal.elements.slice(firstErrand),
    ...goal.elements.slice(0, firstErrand),
  ]) {
    const clauses = clausesOf(element);
    const leads = clauses.flatMap(({ same, after }) => [
      same?.id,
      ...(isTrue(element) ? after : []),
    ]);
    const opensIt = (other: GoalClause): boolean =>
      clauses.some(({ candidates }) =>
        candidates.some(({ id }) => doorsFor(simulation, other).includes(id)),
      );
    const group =
      lastWith(({ id }) => leads.includes(id)) ??
      (isTrue(element) ? (lastWith(opensIt) ?? groups.at(-1)) : undefined);
    if (group) group.push(element);
    else groups.push([element]);
  }
  return groups;
}

/** The groups whose objects a rule names. */
function groupsUnder(rule: Rule, groups: readonly Element[][]): Element[][] {
  const named = namedByRule(rule);
  return groups.filter((group) =>
    group
      .flatMap(clausesOf)
      .some(({ candidates }) => candidates.some(({ id }) => named.includes(id))),
  );
}

/** Text says why a challenge task cannot be split. A rule goes with the clause that it names, or else with every one. */
export function oneClauseTasks(simulation: Simulation): Task[] | string {
  const { task, goal } = simulation;
  if (task.obstacles?.length || task.answers?.length)
    return 'Simple words would give away whether to act, stop or ask.';
  if (task.events?.length) return 'Its events tie its clauses together.';
  const groups = groupsOf(simulation);
  const bound = (task.rules ?? []).map((rule) => ({ rule, under: groupsUnder(rule, groups) }));
  if (bound.some(({ under }) => under.length > 1)) return 'Its rules tie its clauses together.';
  return groups.map((group) => {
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
    const rules = bound.filter(({ under: [own = group] }) => own === group).map(({ rule }) => rule);
    const lines = [instructionFor(simulation, group), ...rules.map(({ text }) => text)];
    return { ...rest, instruction: lines.join('\n'), goal: elements, ...(task.rules && { rules }) };
  });
}
