/** An attribution's reruns: those that are stored, and the next ones. */
import { designOf } from '../../agents/registry';
import { ARM_NAMES, repairsOf, type RerunPlan } from '../../analysis/attribution/arms';
import { scheduleOf } from '../../analysis/attribution/schedule';
import { verdictOf } from '../../analysis/attribution/verdict';
import { isScored } from '../../analysis/outcome';
import { forkOf } from '../../records/episode';
import { specOf, type RunRow } from '../../records/run';
import { attributionsIn, putAttribution, type AttributionRow } from '../../store/attributions';
import type { Connection } from '../../store/connection';
import { forksOf } from '../../store/forks';
import { getEpisode } from '../../store/lookup';
import { runsFrom } from '../../store/runs';
import { branch } from '../forks/branch';
import type { StoredRerun } from './views';

interface Case {
  readonly row: AttributionRow;
  readonly plan: RerunPlan;
  readonly results: readonly StoredRerun[];
}

/** The run that holds the reruns of this one's failures. */
export function rerunsRunOf(db: Connection, run: RunRow): RunRow | undefined {
  return runsFrom(db, run.id).find((each) => specOf(each).isAttribution);
}

export function storedPlan(row: AttributionRow): RerunPlan {
  return JSON.parse(row.design) as RerunPlan;
}

export function rerunsOf(db: Connection, failure: string): StoredRerun[] {
  return forksOf(db, failure).flatMap((row) => {
    const { id: episode, outcome, forkStep } = row;
    const { arm, wording: draw = 1 } = forkOf(row) ?? {};
    const rescued = isScored(outcome) ? outcome === 'success' : null;
    return arm
      ? {
          episode,
          outcome,
          arm,
          step: forkStep ?? 1,
          draw,
          rescued,
          overflowed: outcome === 'context_overflow',
        }
      : [];
  });
}

/** Stores the verdicts that have come in. Call it within a write. */
export function settleAttributions(db: Connection, run: RunRow): Case[] {
  return attributionsIn(db, run.id).map((row) => {
    const [plan, results] = [storedPlan(row), rerunsOf(db, row.episode)];
    const cause = verdictOf(plan, results)?.cause ?? null;
    if (cause !== row.cause) putAttribution(db, { ...row, cause });
    return { row, plan, results };
  });
}

/** Stores the verdicts too. A run that holds no attribution is left as it is. */
export function addDueReruns(db: Connection, run: RunRow): void {
  if (!specOf(run).isAttribution) return;
  db.write(() => {
    const cases = settleAttributions(db, run);
    const due = cases.filter(({ plan, results }) => scheduleOf(plan, results).next.length > 0);
    // Enough reruns are added to keep a model's endpoint busy. Rule-based agents play one at a time.
    const width = designOf(run).isPaid ? Math.ceil((specOf(run).concurrency ?? 1) / due.length) : 1;

    for (const { row, plan, results } of due) {
      const failure = getEpisode(db, row.episode);
      for (const { arm, step, draw } of scheduleOf(plan, results, width).next)
        branch(db, run, failure, step, {
          home: failure.run,
          title: `${ARM_NAMES[arm].toLowerCase()}${plan.isExact ? '' : `, rerun ${draw}`}`,
          arm,
          repairs: repairsOf(plan, arm),
          wording: draw,
        });
    }
  });
}
