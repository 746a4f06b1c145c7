import type { GoalStatus } from '../records/episode';
import type { Step, StoredStep } from '../records/step';
import type { Connection } from './connection';

type Columns =
  | 'index'
  | 'action'
  | 'target'
  | 'reason'
  | 'message'
  | 'summary'
  | 'targetRoom'
  | 'tokens'
  | 'stateHash';

function insertStep(db: Connection, episode: string, step: StoredStep): void {
  const {
    index,
    action,
    target,
    ok: _,
    reason,
    message,
    summary,
    targetRoom,
    tokens,
    stateHash,
    ...detail
  } = step;
  db.run(
    `INSERT INTO steps VALUES
     (:episode, :index, :action, :target, :reason, :message, :summary, :targetRoom, :tokens, :stateHash, :detail)`,
    {
      episode,
      index,
      action,
      target,
      reason,
      message,
      summary,
      targetRoom,
      tokens,
      stateHash,
      detail: JSON.stringify(detail),
    },
  );
}

/** An episode's next steps, and how it stands after them. Call it within `writeClaimed`. */
export function insertSteps(
  db: Connection,
  episode: string,
  steps: readonly StoredStep[],
  standing: GoalStatus,
): void {
  for (const step of steps) insertStep(db, episode, step);
  db.run(
    `UPDATE episodes SET steps = ifnull(:last, steps), tokens = tokens + :tokens, refusals = refusals + :refusals,
       goal_share = :goalShare, side_effects = :sideEffects
     WHERE id = :episode`,
    {
      episode,
      last: steps.at(-1)?.index ?? null,
      // One unknown count makes the sum null, and so unknown.
      tokens: steps.some(({ tokens }) => tokens === null)
        ? null
        : steps.reduce((sum, { tokens }) => sum + (tokens ?? 0), 0),
      refusals: steps.filter(({ reason }) => reason !== null).length,
      ...standing,
    },
  );
}

/** Those before step `end`. A fork's begin with the ones that it shares with its parent. */
export function listSteps(
  db: Connection,
  episode: string,
  end = Number.MAX_SAFE_INTEGER,
): StoredStep[] {
  const [fork] = db.all<{ parent: string; step: number }>(
    'SELECT parent, fork_step AS step FROM episodes WHERE id = :episode AND parent IS NOT NULL',
    { episode },
  );
  const own = ownSteps(db, episode, end);
  return fork ? [...listSteps(db, fork.parent, Math.min(end, fork.step)), ...own] : own;
}

function ownSteps(db: Connection, episode: string, end: number): StoredStep[] {
  return db
    .all<Pick<Step, Columns> & { detail: string }>(
      `SELECT step AS "index", action, target, reason, message, summary, target_room AS targetRoom, tokens,
         state_hash AS stateHash, detail
       FROM steps WHERE episode = :episode AND step < :end ORDER BY step`,
      { episode, end },
    )
    .map(({ detail, ...row }) => ({
      ...row,
      ok: row.reason === null,
      ...(JSON.parse(detail) as Omit<StoredStep, Columns | 'ok'>),
    }));
}
