import { scheduleOf } from '../../analysis/attribution/schedule';
import { armResults, verdictOf } from '../../analysis/attribution/verdict';
import type { AttributionRow } from '../../store/attributions';
import type { Connection } from '../../store/connection';
import { getEpisode } from '../../store/lookup';
import { rerunsOf, storedPlan } from './reruns';
import type { Attribution } from './views';

export function attributionView(db: Connection, row: AttributionRow): Attribution {
  const plan = storedPlan(row);
  const reruns = rerunsOf(db, row.episode);
  const { cause = null, arm = null } = verdictOf(plan, reruns) ?? {};
  const { step, next } = scheduleOf(plan, reruns);
  return {
    episode: row.episode,
    task: getEpisode(db, row.episode).task,
    cause,
    arm,
    decisiveStep: step,
    isFinished: next.length === 0 && reruns.every(({ rescued }) => rescued !== null),
    repeats: plan.repeats,
    arms: plan.known ? [] : armResults(plan, reruns),
    reruns,
  };
}
