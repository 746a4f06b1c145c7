/** Which of a run's failures are attributed, and how each is rerun. */
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { describeAgent, isPlayedByHand, repairsReaching } from '../../agents/registry';
import { armsOf, type RerunPlan } from '../../analysis/attribution/arms';
import { isFailure } from '../../analysis/outcome';
import { InputError } from '../../base/errors';
import type { EpisodeRow } from '../../records/episode';
import { specOf, type RunRow } from '../../records/run';
import { attributionsIn, findAttribution } from '../../store/attributions';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { getEpisode } from '../../store/lookup';
import { storedTrace } from '../episodes/stored-trace';
import { requireSameRules } from '../execution/rules-version';
import { attributionView } from './read';
import { DEFAULT_REPEATS, type AttributionRequest } from './requests';
import { rerunPlanOf } from './rerun-plan';
import { rerunsRunOf, storedPlan } from './reruns';

interface Case {
  readonly failure: EpisodeRow;
  readonly plan: RerunPlan;
}

export function whyNotAttributable(run: RunRow): string | null {
  if (run.origin !== null)
    return 'A fork is not attributed. Attribute the episode that it came from.';
  return repairsReaching(specOf(run))
    ? null
    : `${describeAgent(run)} played "${run.name}", so there is no probe to repair.${isPlayedByHand(run) ? '' : ' Aids need none: try them on its findings.'}`;
}

function failuresOf(
  db: Connection,
  run: RunRow,
  named: readonly string[] | undefined,
): EpisodeRow[] {
  const failures = listEpisodes(db, run.id).filter(({ outcome }) => isFailure(outcome));
  const ids = named?.map((reference) => {
    const { id, task } = getEpisode(db, reference);
    if (failures.some((failure) => failure.id === id)) return id;
    throw new InputError(`That episode of ${task} is no failure of "${run.name}".`, 'episodes');
  });
  // Reruns that were left unfinished go on with these, and so are part of the cost.
  const isUnfinished = (id: string): boolean => {
    const stored = findAttribution(db, id);
    return !!stored && !attributionView(db, stored).isFinished;
  };
  return failures.filter(({ id }) => !ids || ids.includes(id) || isUnfinished(id));
}

/** The fewest that any earlier attribution has, so that going on adds reruns to none of them. */
function usualRepeats(db: Connection, run: RunRow): number {
  const reruns = rerunsRunOf(db, run);
  const earlier = (reruns ? attributionsIn(db, reruns.id) : [])
    .map(storedPlan)
    .filter((plan) => armsOf(plan).length > 0);
  return earlier.length > 0 ? Math.min(...earlier.map(({ repeats }) => repeats)) : DEFAULT_REPEATS;
}

/** A failure that has reruns keeps them, and gets more if more are asked for. */
export async function casesOf(
  db: Connection,
  run: RunRow,
  request: AttributionRequest,
): Promise<Case[]> {
  const obstacle = whyNotAttributable(run);
  if (obstacle) throw new InputError(obstacle);
  requireSameRules(run);
  const terms = {
    repeats: request.repeats ?? usualRepeats(db, run),
    findsStep: request.decisiveStep,
  };
  const cases: Case[] = [];
  for (const failure of failuresOf(db, run, request.episodes)) {
    const stored = findAttribution(db, failure.id);
    const plan = stored
      ? storedPlan(stored)
      : rerunPlanOf(storedTrace(db, run, failure), specOf(run), terms);
    if (request.episodes?.every((reference) => !failure.id.startsWith(reference))) {
      cases.push({ failure, plan });
      continue;
    }
    const repeats = plan.isExact ? 1 : Math.max(plan.repeats, terms.repeats);
    cases.push({
      failure,
      plan: { ...plan, repeats, findsStep: plan.findsStep || terms.findsStep },
    });
    await yieldToEventLoop();
  }
  return cases;
}
