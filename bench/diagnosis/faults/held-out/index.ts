import type { ProvedTask } from '../../../../src/authoring/prove-task';
import type { FaultSet, InjectedEpisode } from '../../fault';
import { DEADLOCKS } from './deadlock';
import { diceFor } from './dice';
import { Draft } from './draft';
import { HALLUCINATIONS } from './hallucination';
import { OTHER_FAILURES } from './other-failures';
import { SATURATIONS } from './saturation';

const KINDS = [
  ['semantic_hallucination', HALLUCINATIONS],
  ['exploratory_deadlock', DEADLOCKS],
  ['context_saturation', SATURATIONS],
  ['none', OTHER_FAILURES],
] as const;

/** Kinds, recipes and apartments take turns. A task that does not suit its recipe is passed over. */
function episodeAt(tasks: readonly ProvedTask[], index: number, seed: number): InjectedEpisode {
  const [mode, book] = KINDS[index % KINDS.length] ?? KINDS[0];
  const recipes = Object.entries(book);
  const round = Math.floor(index / KINDS.length);
  const entry = recipes[round % recipes.length];
  const apartments = [...new Set(tasks.map(({ apartment }) => apartment))].sort();
  const home = apartments[Math.floor(round / recipes.length) % apartments.length];
  const shuffled = diceFor('held-out', seed, index).shuffle(tasks);
  const preferred = shuffled.filter(({ apartment }) => apartment === home);

  for (const [attempt, task] of [...preferred, ...shuffled].entries()) {
    if (!entry) break;
    const [recipe, write] = entry;
    const draft = new Draft(task.simulation, diceFor('held-out', seed, index, attempt));
    const onset = write(draft);
    if (onset !== false) return { task, commands: draft.commands, mode, onset, recipe };
  }
  throw new Error(`None of the ${tasks.length} tasks suits a fault of the kind ${mode}.`);
}

export const heldOutFaults: FaultSet = function* (tasks, count, seed) {
  for (let index = 0; index < count; index++) yield episodeAt(tasks, index, seed);
};
