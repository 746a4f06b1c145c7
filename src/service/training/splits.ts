import type { ProvedTask } from '../../authoring/prove-task';
import { idsOfList } from '../../authoring/select-tasks';
import { plural } from '../../base/format';
import { originalId } from '../../base/variation-id';
import type { Settings } from './requests';

/** Variations, a teacher and shaped rewards serve only training. A selection of held-out tasks alone is an evaluation. */
export function splitWarnings(
  { vary, teacher, reward }: Settings,
  tasks: readonly ProvedTask[],
): string[] {
  if (vary.length === 0 && !teacher && reward === 'success') return [];
  const hasChallenge = tasks.some(({ task }) => task.tier === 'challenge');
  const heldOut = new Set(['test', 'challenge_test'].flatMap(idsOfList));
  const count = tasks.filter(({ task }) => heldOut.has(originalId(task.id))).length;
  if (count === 0 || count === tasks.length) return [];
  const half = hasChallenge ? 'challenge_dev' : 'dev';
  return [
    `The selection holds ${plural(count, 'test task')}. A policy that trains on them cannot be scored on them: give only="${half}".`,
  ];
}
