/** An adaptive run's tasks. They depend on its seed alone, so runs of one seed meet the same tasks at a level. */
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sourceOfValue, type ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { bitsOf } from '../../base/seeding';
import { inBackground } from '../../host/background';
import { MOST_STEPS } from '../../sim/rules';
import type { Family } from '../../sim/task/tiers';
import { DRAWING } from '../tasks/challenges';
import { prove } from '../tasks/prove';

/** Before a level counts as too high. To find that it does not fit one takes many draws. */
const APARTMENTS_TRIED = 2;

interface Place {
  readonly seed: number;
  readonly family: Family;
  readonly level: number;
  /** Which of the level's tasks or pairs, from 0. */
  readonly index: number;
}

/** A task or a pair of twins. None if the level does not fit. */
export async function drawAt(place: Place, signal?: AbortSignal): Promise<ProvedTask[]> {
  const first = bitsOf('adaptive', place.seed, place.family, place.level);
  // The next seed falls to the next apartment.
  for (let seed = first; seed < first + APARTMENTS_TRIED; seed++) {
    await yieldToEventLoop();
    signal?.throwIfAborted();
    try {
      const tasks = await inBackground(DRAWING, { ...place, seed });
      return await Promise.all(tasks.map((task) => prove(sourceOfValue(task.id, task))));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return [];
}

/** What each family begins with, for the checks and the estimate ahead of a run. */
export async function openingTasks(
  families: readonly Family[],
  seed: number,
): Promise<ProvedTask[][]> {
  const drawn: ProvedTask[][] = [];
  for (const family of families) drawn.push(await drawAt({ seed, family, level: 1, index: 0 }));
  return drawn;
}

/** Stand-ins for a whole budget. The plans are as short as at level 1, and the limits as long as a task's can be. */
export async function tasksToEstimate(
  { families, budget }: { readonly families: readonly Family[]; readonly budget: number },
  seed: number,
): Promise<ProvedTask[]> {
  return (await openingTasks(families, seed)).flatMap(([first]) => {
    if (!first) return [];
    const later = { ...first, task: { ...first.task, maxSteps: MOST_STEPS } };
    return [first, ...Array<ProvedTask>(budget - 1).fill(later)];
  });
}
