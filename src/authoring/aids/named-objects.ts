/** The objects that a challenge task's mechanisms turn on. An aid that changed one would set another task. */
import { memo } from '../../base/memo';
import { listOf } from '../../sim/goal/resolve-clause';
import { isNamed } from '../../sim/scene/matching';
import type { Simulation } from '../../sim/simulation';
import type { Condition, Rule } from '../../sim/task/challenge';

function namesIn(conditions: readonly Condition[] = []): string[] {
  return conditions.flatMap(({ object, on_top_of }) => [object, ...listOf(on_top_of)]);
}

export function namedByRule({ never }: Rule): string[] {
  return never.flatMap((breach) => [...listOf(breach.target), ...namesIn(breach.while)]);
}

/** The ids that its rules, events, obstacles and answers name. Empty for any other task. */
export const namedObjects = memo(({ scene, task }: Simulation): ReadonlySet<string> => {
  const { rules = [], events = [], obstacles = [], answers = [] } = task;
  const asked = answers.flatMap(({ about }) => about);
  return new Set([
    ...rules.flatMap(namedByRule),
    ...obstacles.flatMap(({ when }) => namesIn(when)),
    ...events.flatMap(({ on, set = {}, flip = [] }) => [
      ...listOf(on?.target),
      ...flip,
      ...Object.entries(set).flatMap(([id, { on_top_of }]) => [id, ...listOf(on_top_of)]),
    ]),
    ...scene.objects
      .filter((object) => asked.some((name) => isNamed(object, name)))
      .map(({ id }) => id),
  ]);
});
