import { randomUUID } from 'node:crypto';
import type { Outcome } from '../analysis/outcome';
import type { EpisodeRow, NewEpisode } from '../records/episode';
import type { Connection } from './connection';
import { isVisible } from './hidden';
import type { Parameters } from './sql';

/** The episode is no longer this process's to write: another has cancelled or removed its run. */
export class LeaseLost extends Error {
  override readonly name = 'LeaseLost';
}

/** An episode, and the lease under which it is being played. */
export interface EpisodeLease {
  readonly episode: string;
  readonly lease: string;
}

export function selectEpisodes(
  db: Connection,
  where: string,
  parameters: Parameters,
): EpisodeRow[] {
  return db.all(
    `
  SELECT id, run, task, repeat, parent, fork_step AS forkStep, task_hash AS taskHash, tier, scenario,
    instruction, scene, setup, outcome, error, steps, tokens, apartment, cross_room AS crossRoom,
    plan_steps AS planSteps, refusals, goal_share AS goalShare, side_effects AS sideEffects, cost,
    family, level, pair, step_limit AS stepLimit, fork, suggestions,
    (SELECT cause FROM attributions WHERE episode = id) AS cause
  FROM episodes WHERE ${isVisible(db, 'episodes.id', 'episodes.run')} AND ${where}`,
    parameters,
  );
}

/** It becomes the task's next repeat in its run. Gives its id. */
export function insertEpisode(
  db: Connection,
  episode: NewEpisode & { readonly position: number | null },
): string {
  const id = randomUUID();
  db.run(
    `INSERT INTO episodes (id, run, task, repeat, task_hash, tier, scenario, instruction, scene, setup,
       apartment, cross_room, plan_steps, cost, position, family, level, pair, step_limit)
     SELECT :id, :run, :task, ifnull(max(repeat) + 1, 0), :taskHash, :tier, :scenario, :instruction, :scene, :setup,
       :apartment, :crossRoom, :planSteps, :cost, :position, :family, :level, :pair, :stepLimit
     FROM episodes WHERE run = :run AND task = :task`,
    { ...episode, id },
  );
  return id;
}

export function listEpisodes(db: Connection, run: string): EpisodeRow[] {
  return selectEpisodes(db, 'run = :run ORDER BY position, rowid', { run });
}

/** In the order in which they were made. */
export function episodeIds(db: Connection, run: string): string[] {
  return db
    .all<{ id: string }>('SELECT id FROM episodes WHERE run = :run ORDER BY rowid', { run })
    .map(({ id }) => id);
}

/** At most two, which is enough to tell whether the beginning of an id is ambiguous. */
export function findEpisodes(db: Connection, prefix: string): EpisodeRow[] {
  return selectEpisodes(db, `id >= :prefix AND id < :prefix || '~' LIMIT 2`, { prefix });
}

export function claimEpisode(db: Connection, claim: EpisodeLease): void {
  const claimed = db.write(() =>
    db.run(
      `UPDATE episodes SET outcome = 'running', error = NULL, lease = :lease
       WHERE id = :episode AND outcome = 'pending' AND EXISTS (SELECT 1 FROM leases WHERE id = :lease)`,
      { ...claim },
    ),
  );
  if (claimed === 0) throw new LeaseLost();
}

/** Runs `work` in one transaction, if the claim still stands. */
export function writeClaimed(db: Connection, claim: EpisodeLease, work: () => void): void {
  db.write(() => {
    const held = db.all(`SELECT 1 FROM episodes WHERE id = :episode AND lease = :lease`, {
      ...claim,
    });
    if (held.length === 0) throw new LeaseLost();
    work();
  });
}

/** After a context overflow, its tokens include the calls of the step that could not be finished. */
export function endEpisode(
  db: Connection,
  claim: EpisodeLease,
  outcome: Outcome,
  error: string | null,
): void {
  writeClaimed(db, claim, () => {
    db.run(
      `UPDATE episodes SET outcome = :outcome, error = :error, lease = NULL, tokens = tokens + (
         SELECT ifnull(sum(total_tokens), 0) FROM calls
         WHERE episode = :id AND step > episodes.steps AND calls.error IS NULL AND :outcome = 'context_overflow')
       WHERE id = :id`,
      { id: claim.episode, outcome, error },
    );
  });
}

export function reopenEpisodes(db: Connection, run: string): void {
  db.run(
    `UPDATE episodes SET outcome = 'pending' WHERE run = :run AND outcome IN ('error', 'cancelled')`,
    { run },
  );
}

/** One that was cancelled after a step of its own can be taken up too. */
export function hasPausedEpisodes(db: Connection, run: string): boolean {
  const isPaused = `outcome = 'pending' OR (outcome = 'cancelled' AND steps >= ifnull(fork_step, 1))`;
  return selectEpisodes(db, `run = :run AND (${isPaused}) LIMIT 1`, { run }).length > 0;
}

/** For one that no lease holds. False if it is scored or is being played. */
export function reopenEpisode(db: Connection, id: string): boolean {
  return (
    db.run(
      `UPDATE episodes SET outcome = 'pending' WHERE id = :id AND outcome IN ('pending', 'cancelled')`,
      { id },
    ) > 0
  );
}

/** Every episode of the same task that has a step and is no fork, in any run. Oldest first. */
export function episodesOfTask(db: Connection, taskHash: string): EpisodeRow[] {
  return selectEpisodes(
    db,
    'task_hash = :taskHash AND steps > 0 AND parent IS NULL ORDER BY rowid',
    { taskHash },
  );
}
