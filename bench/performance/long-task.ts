/** A challenge task at the sizes that the replay must bear: 1,000 steps, 200 rules, 200 messages and an instruction of pages. */
import { MOST_STEPS } from '../../src/sim/rules';
import type { Scene } from '../../src/sim/scene/scene';
import type { Rule, TaskEvent } from '../../src/sim/task/challenge';
import type { Task } from '../../src/sim/task/task';
import { longTask } from '../../src/sim/testing/long-goal';

const ERRANDS = 40;
const ENTRIES = 200;

export function longChallenge(apartment: Scene): Task {
  const { task, goal, start } = longTask(apartment, ERRANDS, 1);
  const errands = goal.clauses.flatMap(({ predicate, candidates: [object] }) =>
    object && 'surfaces' in predicate ? { object: object.id, places: predicate.surfaces } : [],
  );
  const surfaces = apartment.objects.filter(({ surface }) => surface).map(({ id }) => id);
  const wait = `Do not tell me that you are done before step ${MOST_STEPS}.`;
  const rules = errands
    .flatMap(({ object, places }) =>
      surfaces
        .filter((id) => !places.includes(id) && id !== start.objects[object]?.on_top_of)
        .slice(0, Math.ceil(ENTRIES / errands.length))
        .map((id): Rule => ({
          text: `Whatever else you do in this house today, never leave ${object} on ${id}.`,
          never: [{ while: [{ object, on_top_of: id }] }],
        })),
    )
    .slice(0, ENTRIES - 1);
  const events = Array.from({ length: ENTRIES }, (_, place): TaskEvent => ({
    at: 1 + (place * MOST_STEPS) / ENTRIES,
    say: `This is call ${place + 1} of ${ENTRIES}. Nothing has changed, so please carry on as you were.`,
  }));
  const asked = errands.map(({ object, places }) => `Take ${object} to ${places.join(' or ')}.`);
  return {
    id: 'long',
    tier: 'challenge',
    family: 'events',
    level: 1,
    maxSteps: MOST_STEPS,
    apartment: task.apartment,
    instruction: [
      `${asked.join(' ')} Leave every door shut. ${wait}`,
      ...rules.map(({ text }) => text),
    ].join('\n'),
    goal: task.goal,
    rules: [{ text: wait, never: [{ action: 'done', until: MOST_STEPS - 1 }] }, ...rules],
    events,
  };
}
