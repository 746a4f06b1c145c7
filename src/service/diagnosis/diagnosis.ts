/** All that can be said of one episode without the solver or a model. */
import { beliefsOf, type Belief } from '../../analysis/diagnosis/beliefs';
import { contextFill, subGoalFate, type PromptSize } from '../../analysis/diagnosis/lost-goal';
import type { Remark } from '../../analysis/diagnosis/remark';
import { unaskedChanges, unmetClauses, type UnmetClause } from '../../analysis/diagnosis/shortfall';
import { suggest, type Suggestion } from '../../analysis/diagnosis/suggest';
import { isFailure } from '../../analysis/outcome';
import { InputError } from '../../base/errors';
import { findAttribution } from '../../store/attributions';
import { promptSizes } from '../../store/calls';
import type { Connection } from '../../store/connection';
import type { EpisodeRow } from '../../store/episodes';
import { parentOf } from '../../store/forks';
import { labelsOf } from '../../store/labels';
import { opinionsOf, type Opinion } from '../../store/opinions';
import { attributionView, type Attribution } from '../attribution/views';
import { requireUnhidden } from '../episode-views';
import { getRun } from '../lookup';
import { configOf } from '../run-config';
import { readableTrace } from './stored-trace';

export interface Diagnosis {
  readonly episode: string;
  readonly task: string;
  /** For a failure, likeliest first. */
  readonly suggestions: readonly Suggestion[];
  readonly unmet: readonly UnmetClause[];
  readonly unasked: readonly Remark[];
  /** One for each step. */
  readonly beliefs: readonly Belief[];
  /** Where a context saturation is suggested or tagged, or the context overflowed: how full the context was, and what became of the sub-goal. */
  readonly saturation: readonly Remark[];
  readonly opinions: readonly Opinion[];
  readonly attribution: Attribution | null;
}

function sizesOf(db: Connection, episode: EpisodeRow): PromptSize[] {
  const config = configOf(getRun(db, episode.run));
  const own = promptSizes(db, episode.id).map(({ probe, ...size }) => ({
    ...size,
    contextTokens:
      config.agent === 'llm' ? (config.llm.endpoints[probe]?.contextTokens ?? null) : null,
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
  return {
    episode: episode.id,
    task: episode.task,
    suggestions,
    unmet: unmetClauses(trace),
    unasked: unaskedChanges(trace),
    beliefs,
    saturation: [
      episode.outcome === 'context_overflow' && {
        text: "Its next prompt outgrew the model's context.",
        steps: [],
      },
      (saturated ?? episode.outcome === 'context_overflow') &&
        contextFill(sizesOf(db, episode), onset),
      saturated && subGoalFate(trace, beliefs, onset),
    ].filter((remark) => !!remark),
    opinions: isJudged ? opinionsOf(db, episode.id) : [],
    attribution: attribution ? attributionView(db, attribution) : null,
  };
}
