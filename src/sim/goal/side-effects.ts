import { FLAGS, type Scene } from '../scene/scene';
import { changesOf } from '../world/changes';
import { enclosureOf } from '../world/frames';
import type { Change, WorldState } from '../world/state';
import type { Goal } from './goal';
import { placesOf } from './needs';

/**
 * How the objects differ from the start in ways that the goal has no use for. An episode ends the moment
 * its goal holds, so the door in front of a goal object may stay open, and the water may go on running.
 */
export function sideEffects(
  scene: Scene,
  goal: Goal,
  start: WorldState,
  end: WorldState,
): Change[] {
  const needed = new Set<string>();
  for (const clause of goal.clauses) {
    const { predicate, candidates } = clause;
    for (const object of [...candidates, ...placesOf(scene, clause)]) {
      for (const { objects } of [start, end])
        needed.add(`${enclosureOf(scene, objects, object) ?? ''} is_open`);
    }
    const flag = FLAGS.find((each) => each === predicate.kind);
    for (const id of end.progress[clause.id] ?? []) {
      if (flag) needed.add(`${id} ${flag}`);
      if (predicate.kind !== 'visited' && (!flag || flag === 'is_filled'))
        needed.add(`${id} on_top_of`);
    }
    if (flag === 'is_filled') {
      for (const { id } of scene.objects.filter(({ affordance }) => affordance === 'fluid_source'))
        needed.add(`${id} is_on`).add(`${id} on_top_of`);
    }
  }
  return changesOf(start, { objects: end.objects }).filter(
    ({ object, field }) => !needed.has(`${object} ${field}`),
  );
}
