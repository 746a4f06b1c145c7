import { armsOf } from '../../analysis/attribution/arms';
import { stepsAhead } from '../../analysis/attribution/schedule';
import type { AttributionEstimate } from '../../analysis/attribution/words';
import { sum, type Interval } from '../../analysis/statistics';
import type { EpisodeRow } from '../../records/episode';
import type { Connection } from '../../store/connection';
import { getRun } from '../../store/lookup';
import { limitsOf, setupOf } from '../execution/frozen';
import { casesOf } from './cases';
import type { AttributionRequest } from './requests';
import { rerunsOf } from './reruns';

/** A step is taken to cost what the failures' own steps did. */
export function outlayOf(
  steps: Interval,
  failures: readonly EpisodeRow[],
): Pick<AttributionEstimate, 'tokens' | 'cost'> {
  const outlay = (field: 'tokens' | 'cost'): Interval | null => {
    const known = failures.filter((each) => each[field] !== null);
    const taken = sum(known.map((each) => each.steps));
    const rate = sum(known.map((each) => each[field] ?? 0)) / taken;
    return taken > 0 ? [steps[0] * rate, steps[1] * rate] : null;
  };
  return { tokens: outlay('tokens'), cost: outlay('cost') };
}

/** It calls no model. */
export async function estimateAttribution(
  db: Connection,
  request: AttributionRequest,
): Promise<AttributionEstimate> {
  const run = getRun(db, request.run);
  const cases = await casesOf(db, run, request);
  const ahead = cases.map(({ failure, plan }) =>
    stepsAhead(plan, rerunsOf(db, failure.id), {
      ...failure,
      ...limitsOf(run, setupOf(db, failure)),
    }),
  );
  const steps: Interval = [sum(ahead.map(([low]) => low)), sum(ahead.map(([, high]) => high))];
  return {
    failures: cases.length,
    withoutReruns: cases.filter(({ plan }) => armsOf(plan).length === 0).length,
    reruns: sum(cases.map(({ plan }) => armsOf(plan).length * plan.repeats)),
    steps,
    ...outlayOf(
      steps,
      cases.map(({ failure }) => failure),
    ),
  };
}
