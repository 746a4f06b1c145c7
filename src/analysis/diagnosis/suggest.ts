/** Suggests a failure's mode from its actions and the world alone, so that it works for any agent. */
import type { FailureMode } from '../failure-modes';
import { findDeadlock } from './detectors/deadlock';
import type { Finding } from './detectors/finding';
import { findHallucination } from './detectors/hallucination';
import { isStillGoing, isThwarted, otherFaults } from './detectors/other-faults';
import { findSaturation } from './detectors/saturation';
import { workOf, type Work } from './detectors/work';
import type { Remark } from './remark';
import type { Trace } from './trace';

/** Raise it whenever an episode could get another suggestion. Stored ones are then made afresh. */
export const DETECTORS_VERSION = 1;

export interface Suggestion {
  readonly mode: FailureMode | 'none';
  /** The onset. Null for `none`. */
  readonly step: number | null;
  /** For `none`: what was seen instead. */
  readonly evidence: readonly Remark[];
}

/**
 * An agent that has mistaken its object, or lost its place in the task, often wanders afterwards. So a
 * loop counts for less than a clear case of either, however long it is.
 */
const DETECTORS: readonly {
  readonly mode: FailureMode;
  readonly find: (trace: Trace, work: Work) => Finding | null;
  readonly most: number;
}[] = [
  { mode: 'context_saturation', find: findSaturation, most: 2 },
  { mode: 'semantic_hallucination', find: findHallucination, most: 2 },
  { mode: 'exploratory_deadlock', find: findDeadlock, most: 1.2 },
];

/** With this share of its last steps refused, an agent is stuck for plainer reasons. */
const THWARTED = 0.45;

/** Likeliest first, and never empty. */
export function suggest(trace: Trace): Suggestion[] {
  const work = workOf(trace);
  const { tail } = work;
  const found = DETECTORS.flatMap(({ mode, find, most }) => {
    const finding = find(trace, work);
    return finding && finding.strength >= 1
      ? { mode, ...finding, strength: Math.min(most, finding.strength) }
      : [];
  }).sort((a, b) => b.strength - a.strength);
  const modes = found.map(({ mode, onset, evidence }) => ({ mode, step: onset, evidence }));
  const isPlain =
    tail.filter(isThwarted).length >= THWARTED * tail.length || isStillGoing(trace, work);
  return modes.length > 0 && !isPlain
    ? modes
    : [{ mode: 'none', step: null, evidence: otherFaults(trace, work) }, ...modes];
}
