/** Which reruns a choice of aids comes to. */
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { isPlayedByHand } from '../../agents/registry';
import type { SkippedAid } from '../../analysis/attribution/words';
import { findingsOf } from '../../analysis/findings/findings';
import { aidedTasks, type Aided, type AidedTask } from '../../authoring/aids/aided-tasks';
import { InputError } from '../../base/errors';
import { plural } from '../../base/format';
import type { EpisodeRow } from '../../records/episode';
import { specOf, type RunRow } from '../../records/run';
import { PLACEBO, type Aid } from '../../sim/aids';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { getEpisode } from '../../store/lookup';
import { stagedEpisodes } from '../episodes/stages';
import { frozenSimulation } from '../execution/frozen';
import { requireSameRules } from '../execution/rules-version';
import type { AidChoice } from './requests';

/** One episode of a rerun. */
export interface Planned extends AidedTask {
  readonly failure: EpisodeRow;
  readonly aid: Aid | typeof PLACEBO;
  readonly draw: number;
  /** From 1. */
  readonly part: number;
  readonly parts: number;
}

export interface AidPlan {
  readonly failures: readonly EpisodeRow[];
  readonly episodes: readonly Planned[];
  /** Why aids do not apply to challenge tasks, where that is the rule and not the exception. */
  readonly skipped: readonly SkippedAid[];
}

const MOST_EPISODES = 100_000;

/** Proving an aided task takes the solver a moment, and the estimate and the start both need it. */
const proofs = new LRUCache<string, Aided>({ max: 5000 });

async function chosenFailures(
  db: Connection,
  run: RunRow,
  { finding, episodes }: AidChoice,
): Promise<{ failure: EpisodeRow; missed: string | null }[]> {
  const staged = await stagedEpisodes(db, run);
  const blockers = new Map(staged.flatMap(({ id, blocker }) => (blocker ? [[id, blocker]] : [])));
  const findings = finding === undefined ? [] : findingsOf(staged);
  const ofFinding = finding === undefined ? undefined : findings[finding - 1];
  if (finding !== undefined && !ofFinding)
    throw new InputError(`"${run.name}" has ${plural(findings.length, 'finding')}.`, 'finding');
  const named = episodes?.map((reference) => {
    const { id, task } = getEpisode(db, reference);
    if (blockers.has(id)) return id;
    throw new InputError(`That episode of ${task} is no failure of "${run.name}".`, 'episodes');
  });
  const limits = [ofFinding?.episodes, named].flatMap((ids) => (ids ? [new Set(ids)] : []));
  return listEpisodes(db, run.id)
    .filter(({ id }) => blockers.has(id) && limits.every((ids) => ids.has(id)))
    .map((failure) => ({ failure, missed: blockers.get(failure.id)?.object ?? null }));
}

export async function planAids(db: Connection, run: RunRow, choice: AidChoice): Promise<AidPlan> {
  if (run.origin !== null)
    throw new InputError('A fork takes no aids. Try them on the run that it came from.');
  if (isPlayedByHand(run))
    throw new InputError(`"${run.name}" was played by hand, so nobody can rerun it.`);
  requireSameRules(run);
  const chosen = await chosenFailures(db, run, choice);
  if (chosen.length * (choice.aids.length + 1) * choice.repeats > MOST_EPISODES)
    throw new InputError(
      'That is more than 100,000 reruns. Choose a finding, or fewer aids or repeats.',
    );

  const episodes: Planned[] = [];
  const skipped = new Map<string, SkippedAid>();
  for (const { failure, missed } of chosen) {
    const simulation = frozenSimulation(db, run, failure);
    const arms: { aid: Planned['aid']; tasks: readonly AidedTask[] }[] = [];
    for (const aid of [PLACEBO, ...choice.aids] as const) {
      const key = JSON.stringify([failure.scene, failure.setup, specOf(run).limits, aid, missed]);
      const tasks =
        proofs.get(key) ?? (await yieldToEventLoop(aidedTasks(simulation, aid, missed)));
      proofs.set(key, tasks);
      if (typeof tasks !== 'string') arms.push({ aid, tasks });
      else if (failure.tier === 'challenge') {
        const failures = (skipped.get(aid + tasks)?.failures ?? 0) + 1;
        skipped.set(aid + tasks, { aid, reason: tasks, failures });
      }
    }
    // A placebo with no aid to be paired with would be paid for in vain.
    for (let draw = 1; draw <= choice.repeats && arms.length > 1; draw++)
      for (const { aid, tasks } of arms)
        episodes.push(
          ...tasks.map((task, place) => ({
            ...task,
            failure,
            aid,
            draw,
            part: place + 1,
            parts: tasks.length,
          })),
        );
  }
  return {
    failures: chosen.map(({ failure }) => failure),
    episodes,
    skipped: [...skipped.values()],
  };
}
