import { randomUUID } from 'node:crypto';
import type { Task } from '../sim/task/task';
import type { Connection } from './connection';

export interface TaskVerdict {
  readonly decision: 'accept' | 'revise' | 'discard';
  /** The three checks of the paper's Appendix B. Null is not judged. */
  readonly executable: boolean | null;
  readonly clear: boolean | null;
  readonly reachable: boolean | null;
  readonly note: string | null;
  readonly author: string;
  /** ISO 8601. */
  readonly createdAt: string;
}

/** One version of a task in the queue, with the verdicts on it, oldest first. */
export interface Candidate {
  readonly id: string;
  readonly definition: Task;
  readonly verdicts: readonly TaskVerdict[];
}

export function insertCandidate(db: Connection, task: Task): void {
  db.run('INSERT INTO candidates VALUES (:id, :task, :definition, :now)', {
    id: randomUUID(),
    task: task.id,
    definition: JSON.stringify(task),
    now: new Date().toISOString(),
  });
}

export function insertVerdict(
  db: Connection,
  candidate: string,
  verdict: Omit<TaskVerdict, 'createdAt'>,
): void {
  const bit = (value: boolean | null): number | null => (value === null ? null : Number(value));
  db.run(
    'INSERT INTO verdicts VALUES (:id, :candidate, :decision, :executable, :clear, :reachable, :note, :author, :now)',
    {
      ...verdict,
      id: randomUUID(),
      candidate,
      executable: bit(verdict.executable),
      clear: bit(verdict.clear),
      reachable: bit(verdict.reachable),
      now: new Date().toISOString(),
    },
  );
}

type Check = 'executable' | 'clear' | 'reachable';
type VerdictRow = Omit<TaskVerdict, Check> &
  Record<Check, number | null> & { readonly candidate: string };

/** Every version of every task, oldest first. */
export function listCandidates(db: Connection): Candidate[] {
  const flag = (value: number | null): boolean | null => (value === null ? null : value === 1);
  const verdicts = Map.groupBy(
    db.all<VerdictRow>(
      'SELECT candidate, decision, executable, clear, reachable, note, author, created_at AS createdAt FROM verdicts ORDER BY rowid',
    ),
    ({ candidate }) => candidate,
  );
  return db
    .all<{ id: string; definition: string }>('SELECT id, definition FROM candidates ORDER BY rowid')
    .map(({ id, definition }) => ({
      id,
      definition: JSON.parse(definition) as Task,
      verdicts: (verdicts.get(id) ?? []).map(({ candidate: _, ...row }) => ({
        ...row,
        executable: flag(row.executable),
        clear: flag(row.clear),
        reachable: flag(row.reachable),
      })),
    }));
}
