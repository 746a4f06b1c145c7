import type { Command } from '../sim/actions/command';
import type { Transition } from '../sim/simulation';
import type { Connection } from './connection';
import type { GoalStatus } from './episodes';

/** How the world stood at the start, or after a step. With the state, it gives the whole observation. */
export interface Snapshot {
  readonly room: string;
  readonly visible: readonly string[];
  /** Those of `visible` that are in reach. */
  readonly near: readonly string[];
  /** The ids of the goal's clauses and `anyOf` elements that count. */
  readonly met: readonly string[];
  readonly stateHash: string;
}

/** `summary` and `targetRoom` were written before the action. The `Snapshot` is the one after it. */
export interface Step extends Command, Omit<Transition, 'state'>, Snapshot {
  /** From 1. */
  readonly index: number;
  readonly summary: string | null;
  readonly targetRoom: string | null;
  readonly tokens: number | null;
  /** The objects in view before the action that the agent's perception did not report, and so could not target. */
  readonly missed: readonly string[];
  /** The types that its perception named, though none was in view. */
  readonly invented: readonly string[];
  /** Perception's or Memory's reply could not be read. */
  readonly isGarbled?: true;
}

export interface StoredStep extends Step {
  /** What the agent carried to its next turn. */
  readonly agentState: unknown;
}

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
