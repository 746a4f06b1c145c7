/** The shipped tasks on which scores are reported, and which training data should therefore not hold. */
import { idsOfList } from '../../authoring/select-tasks';
import { plural } from '../../base/format';

const SPOILED_SCORES = {
  test: 'the test split. A model that is trained on it has no fair score there. Keep to the tasks of dev (--only)',
  challenge_test:
    'challenge_test. A model that is trained on it has no fair score there. Keep to the tasks of challenge_dev (--only)',
  challenge_dev:
    'challenge_dev. Score a model that is trained on it with challenge_test, and not with the whole challenge suite',
};

/** `tasks` holds the ids of originals. */
export function heldOutWarnings(tasks: ReadonlySet<string>): string[] {
  return Object.entries(SPOILED_SCORES).flatMap(([list, words]) => {
    const { length } = idsOfList(list).filter((id) => tasks.has(id));
    return length > 0 ? `This holds ${plural(length, 'task')} of ${words}.` : [];
  });
}
