import type { GoalProgress } from '../world/state';
import { stateWord } from '../world/state-words';
import { isChoice, type Element, type Goal, type GoalClause } from './goal';
import type { ClauseOutline } from './outline';
import { counts } from './progress';
import { listOf } from './resolve-clause';

function subjectOf({ source, same }: GoalClause): string {
  const names = listOf(source.object).join(' or ');
  if (same) return names ? `that same ${names}` : 'the same object';
  const many =
    source.count === 'all' ? 'every ' : (source.count ?? 1) > 1 ? `${String(source.count)} × ` : '';
  return `${many}${names}${source.room ? ` (${source.room})` : ''}`;
}

function conditionOf({ predicate, source }: GoalClause): string {
  switch (predicate.kind) {
    case 'visited':
      return 'visited';
    case 'holding':
      return predicate.value ? 'held' : 'not held';
    case 'on_top_of':
      return `on ${listOf(source.on_top_of).join(' or ')}`;
    case 'inside':
      return `inside ${listOf(source.inside).join(' or ')}`;
    default:
      return stateWord(predicate.kind, predicate.value);
  }
}

function outlineOf(element: Element, start: GoalProgress): ClauseOutline {
  const common = { id: element.id, after: element.after, preserve: counts(element, start) };
  if (isChoice(element)) {
    const alternatives = element.alternatives.map((clauses) =>
      clauses.map((clause) => outlineOf(clause, start)),
    );
    return { ...common, text: 'Any one of these', objects: [], places: [], alternatives };
  }
  const { predicate, candidates, source } = element;
  return {
    ...common,
    text: `${subjectOf(element)} is ${conditionOf(element)}${source.ever ? ' at some point' : ''}`,
    objects: candidates.map(({ id }) => id),
    places: 'surfaces' in predicate ? predicate.surfaces : [],
  };
}

export function describeGoal(goal: Goal, start: GoalProgress): ClauseOutline[] {
  return goal.elements.map((element) => outlineOf(element, start));
}
