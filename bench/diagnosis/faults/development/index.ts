import type { ProvedTask } from '../../../../src/authoring/prove-task';
import { pick, randomStream } from '../../../../src/base/seeding';
import type { FaultSet, InjectedEpisode } from '../../fault';
import { DEADLOCKS } from './deadlock';
import { Draft, Misfit, type Recipe } from './draft';
import { HALLUCINATIONS } from './hallucination';
import { OTHER_FAILURES } from './other-failures';
import { SATURATIONS } from './saturation';

const MOST_ATTEMPTS = 2000;

const KINDS = [
  ['semantic_hallucination', HALLUCINATIONS],
  ['exploratory_deadlock', DEADLOCKS],
  ['context_saturation', SATURATIONS],
  ['none', OTHER_FAILURES],
] as const;

function* inTurn<Item>(items: readonly Item[]): Generator<Item, never> {
  for (;;) yield* items;
}

/** Draws tasks until the recipe suits one. */
function inject(
  tasks: readonly ProvedTask[],
  [recipe, write]: readonly [string, Recipe],
  random: () => number,
): Omit<InjectedEpisode, 'mode'> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const task = pick(random, tasks);
    if (!task) break;
    try {
      const draft = new Draft(task, random);
      const onset = write(draft);
      return { task, commands: draft.commands, onset, recipe };
    } catch (error) {
      if (!(error instanceof Misfit)) throw error;
    }
  }
  throw new Error(`No task suits the recipe "${recipe}".`);
}

/** The four kinds take turns, as do each kind's recipes, so a small count is balanced too. */
export const developmentFaults: FaultSet = function* (tasks, count, seed) {
  const kinds = inTurn(
    KINDS.map(([mode, recipes]) => ({ mode, recipes: inTurn(Object.entries(recipes)) })),
  );
  for (let index = 0; index < count; index++) {
    const { mode, recipes } = kinds.next().value;
    yield {
      mode,
      ...inject(tasks, recipes.next().value, randomStream('development', seed, index)),
    };
  }
};
