/** Suggests a failure's mode from its actions and the world alone, so that it works for any agent. */
import { obstaclesOf } from '../../sim/challenge/obstacles';
import type { FailureMode } from '../failure-modes';
import { findDeadlock } from './detectors/deadlock';
import type { Detection } from './detectors/detection';
import { findHallucination } from './detectors/hallucination';
import { isStillGoing, otherFaults, wasPrevented } from './detectors/other-faults';
import { findSaturation } from './detectors/saturation';
import { usefulWorkOf, type UsefulWork } from './detectors/useful-work';
import type { Remark } from './remark';
import type { Trace } from './trace';

/** Raise it whenever an episode could get another suggestion. Stored ones are then made afresh. */
export const DETECTORS_VERSION = 2;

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
  readonly find: (trace: Trace, work: UsefulWork) => Detection | null;
  readonly most: number;
}[] = [
  { mode: 'context_saturation', find: findSaturation, most: 2 },
  { mode: 'semantic_hallucination', find: findHallucination, most: 2 },
  { mode: 'exploratory_deadlock', find: findDeadlock, most: 1.2 },
];

/**
 * If this share of the steps after the last useful one was refused, `none` is suggested first: the
 * agent could not act.
 */
const REFUSED_SHARE = 0.45;

/** Likeliest first, and never empty. */
export function suggest(trace: Trace): Suggestion[] {
  const work = usefulWorkOf(trace);
  const { tail } = work;
  const isPossible = obstaclesOf(trace.simulation).length === 0;
  const found = DETECTORS.flatMap(({ mode, find, most }) => {
    // The other two modes are about clauses, which a task that must not be done does not ask for.
    const detection = isPossible || mode === 'exploratory_deadlock' ? find(trace, work) : null;
    return detection && detection.strength >= 1
      ? { mode, ...detection, strength: Math.min(most, detection.strength) }
      : [];
  }).sort((a, b) => b.strength - a.strength);
  const modes = found.map(({ mode, onset, evidence }) => ({ mode, step: onset, evidence }));
  const isPlain =
    tail.filter(wasPrevented).length >= REFUSED_SHARE * tail.length || isStillGoing(trace, work);
  return modes.length > 0 && !isPlain
    ? modes
    : [{ mode: 'none', step: null, evidence: otherFaults(trace, work) }, ...modes];
}
