/** All that can be said of one episode without the solver or a model. */
import { beliefsOf } from '../../analysis/diagnosis/beliefs';
import { contextFill, subGoalRemark, type PromptSize } from '../../analysis/diagnosis/lost-goal';
import { unaskedChanges, unmetClauses } from '../../analysis/diagnosis/shortfall';
import { suggest } from '../../analysis/diagnosis/suggest';
import { isFailure } from '../../analysis/outcome';
import { stagesOf } from '../../analysis/stages/episode-stages';
import { describeSlip } from '../../analysis/stages/words';
import { InputError } from '../../base/errors';
import type { EpisodeRow } from '../../records/episode';
import { specOf } from '../../records/run';
import { findAttribution } from '../../store/attributions';
import { promptSizes } from '../../store/calls';
import type { Connection } from '../../store/connection';
import { parentOf } from '../../store/forks';
import { labelsOf } from '../../store/labels';
import { getRun } from '../../store/lookup';
import { opinionsOf } from '../../store/opinions';
import { attributionView } from '../attribution/read';
import { requireUnhidden } from '../episodes/read';
import { readableTrace } from '../episodes/stored-trace';
import type { Diagnosis } from './views';

function sizesOf(db: Connection, episode: EpisodeRow): PromptSize[] {
  const spec = specOf(getRun(db, episode.run));
  const own = promptSizes(db, episode.id).map(({ probe, ...size }) => ({
    ...size,
    contextTokens: spec.endpoints[probe]?.contextTokens ?? null,
  }));
  const parent = parentOf(db, episode);
  const shared = parent
    ? sizesOf(db, parent).filter(({ step }) => step < (episode.forkStep ?? 0))
    : [];
  return [...shared, ...own];
}

/** `isBlind` keeps what was true, and leaves out every judgement. */
export function diagnosisOf(db: Connection, episode: EpisodeRow, isBlind = false): Diagnosis {
  requireUnhidden(db, episode);
  const trace = readableTrace(db, getRun(db, episode.run), episode);
  if (!trace)
    throw new InputError('An older engine wrote this task, and this one cannot read its goal.');
  const beliefs = beliefsOf(trace);
  const isJudged = !isBlind && isFailure(episode.outcome);
  const suggestions = isJudged ? suggest(trace) : [];
  const saturated = [...suggestions, ...(isBlind ? [] : labelsOf(db, episode.id))].find(
    ({ mode }) => mode === 'context_saturation',
  );
  const onset = saturated?.step ?? 1;
  const attribution = isJudged && findAttribution(db, episode.id);
  const blocker = isJudged ? stagesOf(trace).blocker : null;
  const unmet = unmetClauses(trace);
  return {
    episode: episode.id,
    task: episode.task,
    blocker: blocker && { ...blocker, text: describeSlip(blocker) },
    suggestions,
    unmet: isBlind ? unmet.map(({ clause, text, steps }) => ({ clause, text, steps })) : unmet,
    unasked: unaskedChanges(trace),
    beliefs,
    saturation: [
      episode.outcome === 'context_overflow' && {
        text: "Its next prompt outgrew the model's context.",
        steps: [],
      },
      (saturated ?? episode.outcome === 'context_overflow') &&
        contextFill(sizesOf(db, episode), onset),
      saturated && subGoalRemark(trace, beliefs, onset),
    ].filter((remark) => !!remark),
    opinions: isJudged ? opinionsOf(db, episode.id) : [],
    attribution: attribution ? attributionView(db, attribution) : null,
  };
}
