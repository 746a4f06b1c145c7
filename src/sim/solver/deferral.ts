/** Which clauses are best left for later, because the work of another would undo them. */
import { memo } from '../../base/memo';
import { isChoice, type Element, type Goal, type GoalClause } from '../goal/goal';
import { placesOf } from '../goal/needs';
import type { SceneObject } from '../scene/scene';
import { enclosureOf } from '../world/frames';
import { openObjects, type SearchContext } from './intents';

/** For each clause, all that it waits for, at any remove. */
const ancestorsIn = memo((goal: Goal) => {
  const ancestorsOf: (element: Element) => ReadonlySet<Element> = memo((element: Element) => {
    const parents = [
      ...element.after.flatMap((id) => goal.byId.get(id) ?? []),
      ...(isChoice(element) ? element.alternatives.flat() : element.same ? [element.same] : []),
    ];
    return new Set(parents.flatMap((parent) => [parent, ...ancestorsOf(parent)]));
  });
  return ancestorsOf;
});

export function needsHand({ predicate }: GoalClause): boolean {
  return 'surfaces' in predicate || predicate.kind === 'is_filled' || predicate.kind === 'holding';
}

/** Whether working on `other` would make `clause` untrue of this object again. */
function disturbs(
  context: SearchContext,
  other: GoalClause,
  clause: GoalClause,
  object: SceneObject,
): boolean {
  const { scene, state } = context;
  const [ours, theirs] = [clause.predicate, other.predicate];
  const objects = openObjects(other, state.progress);
  // Where another object would do as well, the two need not meet.
  const needsIt = objects.includes(object) && objects.length <= other.count;
  if (ours.kind === 'visited') return false;
  if ('surfaces' in ours)
    return needsIt && needsHand(other) && (other.lasting || !('surfaces' in theirs));
  if (ours.kind === 'holding')
    return ours.value && needsHand(other) && !(theirs.kind === 'holding' && needsIt);
  if (theirs.kind === ours.kind && needsIt && theirs.value !== ours.value) return true;
  if (ours.value) return false;
  if (ours.kind === 'is_on')
    return object.affordance === 'fluid_source' && theirs.kind === 'is_filled' && theirs.value;
  return (
    ours.kind === 'is_open' &&
    [...objects, ...placesOf(scene, other)].some(
      (each) => enclosureOf(scene, state.objects, each) === object.id,
    )
  );
}

/** A clause that counts for good is never undone, and one that the other waits for must come first all the same. */
export function isDeferred(
  context: SearchContext,
  wanted: readonly GoalClause[],
  clause: GoalClause,
  object: SceneObject,
): boolean {
  const ancestorsOf = ancestorsIn(context.goal);
  return (
    !clause.lasting &&
    wanted.some(
      (other) =>
        other !== clause &&
        disturbs(context, other, clause, object) &&
        !ancestorsOf(other).has(clause),
    )
  );
}
