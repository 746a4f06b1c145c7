/** How far a goal has come. It reads the world's state, and never the camera. */
import type { GoalProgress, WorldState } from '../world/state';
import { isChoice, type Element, type Goal, type GoalClause, type Predicate } from './goal';

type Facts = Pick<WorldState, 'holding' | 'objects'>;

/** `visited` is an event rather than a state, so it is never true here. */
export function holds(predicate: Predicate, id: string, { holding, objects }: Facts): boolean {
  switch (predicate.kind) {
    case 'visited':
      return false;
    case 'holding':
      return (holding === id) === predicate.value;
    case 'on_top_of':
    case 'inside':
      return predicate.surfaces.includes(objects[id]?.on_top_of ?? '');
    default:
      return objects[id]?.[predicate.kind] === predicate.value;
  }
}

/** The objects that meet a clause now. */
export function meeting(clause: GoalClause, progress: GoalProgress): readonly string[] {
  const achieved = progress[clause.id] ?? [];
  if (!clause.same) return achieved;
  const shared = meeting(clause.same, progress);
  return achieved.filter((id) => shared.includes(id));
}

export function counts(element: Element, progress: GoalProgress): boolean {
  return isChoice(element)
    ? element.alternatives.some((clauses) => clauses.every((clause) => counts(clause, progress)))
    : meeting(element, progress).length >= element.count;
}

/** Whether everything that a clause comes after counts. */
export function isDue(goal: Goal, clause: GoalClause, progress: GoalProgress): boolean {
  return clause.after.every((id) => {
    const earlier = goal.byId.get(id);
    return earlier !== undefined && counts(earlier, progress);
  });
}

function rootOf(clause: GoalClause): GoalClause {
  return clause.same ? rootOf(clause.same) : clause;
}

/** Whether the clauses that go back to one clause through `same` are all met by the same objects. */
function agree(clauses: readonly GoalClause[], progress: GoalProgress): boolean {
  const followers = clauses.filter(({ same }) => same);
  return [...Map.groupBy(followers, rootOf)].every(([root, group]) => {
    const shared = meeting(root, progress).filter((id) =>
      group.every((clause) => meeting(clause, progress).includes(id)),
    );
    return shared.length >= Math.min(...group.map(({ count }) => count));
  });
}

export function isMet({ elements }: Goal, progress: GoalProgress): boolean {
  const completes = (
    chosen: readonly GoalClause[],
    [next, ...rest]: readonly Element[],
  ): boolean =>
    next === undefined
      ? agree(chosen, progress)
      : (isChoice(next) ? next.alternatives : [[next]]).some(
          (clauses) =>
            clauses.every((clause) => counts(clause, progress)) &&
            completes([...chosen, ...clauses], rest),
        );
  return elements.every((element) => counts(element, progress)) && completes([], elements);
}

/** The `same` clauses, when all that keeps the goal from being met is that different objects meet them. */
export function disagreeing(goal: Goal, progress: GoalProgress): GoalClause[] {
  const isStuck =
    goal.elements.every((element) => counts(element, progress)) && !isMet(goal, progress);
  return isStuck ? goal.clauses.filter(({ same }) => same) : [];
}

export function metIds(goal: Goal, progress: GoalProgress): string[] {
  const unmet: readonly Element[] = disagreeing(goal, progress);
  return [...goal.byId.values()]
    .filter((element) => counts(element, progress) && !unmet.includes(element))
    .map(({ id }) => id);
}

function progressOf(
  goal: Goal,
  achieved: (clause: GoalClause, id: string) => boolean,
): GoalProgress {
  return Object.fromEntries(
    goal.clauses.map((clause) => [
      clause.id,
      clause.candidates.map(({ id }) => id).filter((id) => achieved(clause, id)),
    ]),
  );
}

/** What is true at the start counts, unless it has to come after something. */
export function initialProgress(goal: Goal, start: Facts): GoalProgress {
  return progressOf(
    goal,
    (clause, id) => clause.after.length === 0 && holds(clause.predicate, id, start),
  );
}

/** In the order of their clauses too. */
function isSame(a: GoalProgress, b: GoalProgress): boolean {
  const agree = (one: readonly string[] = [], other: readonly string[] = []): boolean =>
    one.length === other.length && one.every((id, index) => id === other[index]);
  const ids = Object.keys(a);
  return agree(ids, Object.keys(b)) && ids.every((id) => agree(a[id], b[id]));
}

/** The progress after a step, which is the very one before it if nothing has changed. One step cannot achieve both a clause and one that comes after it. */
export function advance(
  goal: Goal,
  before: WorldState,
  after: Facts,
  visited?: string,
): GoalProgress {
  const progress = progressOf(goal, (clause, id) => {
    const { predicate } = clause;
    const isTrue = holds(predicate, id, after);
    if (before.progress[clause.id]?.includes(id)) return clause.lasting || isTrue;
    const turnedTrue =
      predicate.kind === 'visited' ? id === visited : isTrue && !holds(predicate, id, before);
    return turnedTrue && isDue(goal, clause, before.progress);
  });
  return isSame(progress, before.progress) ? before.progress : progress;
}
