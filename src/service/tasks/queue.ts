/** The verification queue: a person's verdicts on proved tasks. The paper's Appendix B, stage 3. */
import { sourceOfValue, type ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { hashOf } from '../../base/hash';
import { didYouMean } from '../../base/nearest-name';
import { defaultAuthor } from '../../host/user';
import type { Task } from '../../sim/task/task';
import type { Connection } from '../../store/connection';
import { insertCandidate, insertVerdict, listCandidates, type Candidate } from '../../store/queue';
import { prove } from './prove';
import type { VerdictRequest } from './requests';
import type { QueueEntry } from './views';

const STATUS_AFTER = {
  accept: 'accepted',
  revise: 'needs_revision',
  discard: 'discarded',
} as const;

function versionsByTask(db: Connection): Map<string, Candidate[]> {
  return Map.groupBy(listCandidates(db), ({ definition }) => definition.id);
}

/** The latest verdict on the latest version decides. Only an accepted task is marked as verified by a person. */
export function listQueue(db: Connection): QueueEntry[] {
  return [...versionsByTask(db).values()].flatMap((versions) =>
    versions.slice(-1).map(({ definition, verdicts }) => {
      const decision = verdicts.at(-1)?.decision;
      return {
        task: { ...definition, verification: decision === 'accept' ? 'human' : 'solver' },
        status: decision ? STATUS_AFTER[decision] : 'pending',
        verdicts: versions.flatMap((version, index) =>
          version.verdicts.map((verdict) => ({ ...verdict, version: index + 1 })),
        ),
        version: versions.length,
      };
    }),
  );
}

/**
 * A changed task is a new version, and waits again. One that was queued before adds nothing, so it cannot take the
 * place of a person's revision. Only a revision may go back to an earlier version.
 */
export function enqueue(db: Connection, proved: readonly ProvedTask[], isRevision = false): number {
  const content = (task: Task): string =>
    hashOf({ ...task, verification: null, requiredActions: null });
  return db.write(() => {
    const known = versionsByTask(db);
    const fresh = proved
      .map(({ task, apartment }) => ({ ...task, apartment }))
      .filter(
        (task) =>
          !known
            .get(task.id)
            ?.slice(isRevision ? -1 : 0)
            .some(({ definition }) => content(definition) === content(task)),
      );
    for (const task of fresh) insertCandidate(db, task);
    return fresh.length;
  });
}

export async function judge(db: Connection, request: VerdictRequest): Promise<QueueEntry> {
  const { task, decision, note = null, author = defaultAuthor() } = request;
  const revised =
    request.revision === undefined
      ? undefined
      : await prove(sourceOfValue('revision', request.revision));
  if (revised && revised.task.id !== task)
    throw new InputError(`The revision's id is "${revised.task.id}", not "${task}".`);

  return db.write(() => {
    const known = versionsByTask(db);
    const versions = known.get(task) ?? [];
    const candidate = versions.at(-1);
    if (!candidate)
      throw new InputError(`"${task}" is not in the queue.${didYouMean(task, [...known.keys()])}`);
    if ((request.version ?? versions.length) !== versions.length)
      throw new InputError(`"${task}" has been revised since you saw it. Look at it again.`);
    const unsaid = decision === 'accept' ? true : null;
    const { executable = unsaid, clear = unsaid, reachable = unsaid } = request;
    insertVerdict(db, candidate.id, { decision, executable, clear, reachable, note, author });
    if (revised) enqueue(db, [revised], true);
    const entry = listQueue(db).find((each) => each.task.id === task);
    if (!entry) throw new Error('The verdict was not stored.');
    return entry;
  });
}
