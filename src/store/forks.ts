/** A fork stores only the steps that it played itself. The earlier ones are its parent's. */
import { randomUUID } from 'node:crypto';
import type { EpisodeRow, GoalStatus } from '../records/episode';
import type { Connection } from './connection';
import { selectEpisodes } from './episodes';

export interface NewFork extends GoalStatus {
  readonly run: string;
  readonly parent: string;
  readonly forkStep: number;
  /** JSON: what was changed. */
  readonly fork: string;
  /** Of the steps that it shares. */
  readonly tokens: number | null;
  readonly refusals: number;
  readonly cost: number | null;
}

/** It keeps its parent's repeat, and so gets the same random numbers. Gives its id. */
export function insertFork(db: Connection, fork: NewFork): string {
  const id = randomUUID();
  db.run(
    `INSERT INTO episodes (id, run, parent, fork_step, fork, steps, tokens, refusals, cost, goal_share, side_effects,
       task, repeat, task_hash, tier, scenario, instruction, scene, setup, apartment, cross_room, plan_steps,
       family, level, pair, step_limit)
     SELECT :id, :run, :parent, :forkStep, :fork, :forkStep - 1, :tokens, :refusals, :cost, :goalShare, :sideEffects,
       task, repeat, task_hash, tier, scenario, instruction, scene, setup, apartment, cross_room, plan_steps,
       family, level, pair, step_limit
     FROM episodes WHERE id = :parent`,
    { ...fork, id },
  );
  return id;
}

/** Oldest first. */
export function forksOf(db: Connection, parent: string): EpisodeRow[] {
  return selectEpisodes(db, 'parent = :parent ORDER BY rowid', { parent });
}

export function parentOf(db: Connection, { parent }: EpisodeRow): EpisodeRow | undefined {
  return parent === null ? undefined : selectEpisodes(db, 'id = :parent', { parent })[0];
}

/** The episode that played a step: this one, or the ancestor that it shares the step with. */
export function ownerOf(db: Connection, episode: EpisodeRow, step: number): EpisodeRow {
  const parent = step < (episode.forkStep ?? 0) && parentOf(db, episode);
  return parent ? ownerOf(db, parent, step) : episode;
}

/** Gives a fork from step 1 a task and a repeat of its own. */
export function setForkTask(
  db: Connection,
  fork: Pick<EpisodeRow, 'id' | 'taskHash' | 'setup' | 'instruction' | 'planSteps' | 'repeat'>,
): void {
  db.run(
    `UPDATE episodes SET task_hash = :taskHash, setup = :setup, instruction = :instruction, plan_steps = :planSteps,
       repeat = :repeat WHERE id = :id`,
    { ...fork },
  );
}
