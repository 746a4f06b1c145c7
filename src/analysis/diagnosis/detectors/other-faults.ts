/** What is seen in a failure that fits none of the three modes. */
import { briefCommand, formatCommand } from '../../../sim/actions/command';
import { times, type Remark } from '../remark';
import type { Trace, TracedStep } from '../trace';
import { describeSteps, idleRemark, indices } from './detection';
import type { UsefulWork } from './useful-work';

/** A kind of step is worth a remark from this share on. */
const NOTABLE = 0.2;

/** A useful step this near the end, as a share of the episode, shows that it was still under way. */
const STILL_GOING = 0.25;

/** One bad reply at the end of a short episode is no pattern. */
const SHORTEST_ENDING = 10;

/** Half of its replies could not be read, or nearly all of its last third. */
export function isLostToFormat({ steps }: Trace): boolean {
  const shareFrom = (first: number): number =>
    steps.slice(first).filter(({ action, isGarbled }) => action === null || isGarbled).length /
    (steps.length - first);
  const ending = Math.max(SHORTEST_ENDING, Math.ceil(steps.length / 3));
  return shareFrom(0) >= 0.5 || shareFrom(Math.max(0, steps.length - ending)) >= 0.8;
}

/**
 * Refused for a reason other than `wrong_state`, which comes of repeating finished work and not of
 * being unable to act.
 */
export function wasPrevented({ reason }: TracedStep): boolean {
  return reason !== null && reason !== 'wrong_state';
}

export function isStillGoing({ steps }: Trace, { useful, tail }: UsefulWork): boolean {
  return useful.length > 0 && tail.length <= STILL_GOING * steps.length;
}

function kindOf({ action, reason, verb }: TracedStep): string {
  if (action === null) return 'Its reply could not be read';
  if (reason === 'out_of_range' || reason === 'not_visible')
    return 'It acted on what was out of reach or out of sight';
  if (reason === 'unknown_action' || reason === 'unknown_target' || reason === 'malformed')
    return 'It was refused for an action or a target that does not exist';
  if (reason === 'blocked') return 'It walked into something';
  if (reason) return 'It was refused an action that did not apply';
  return /^(turn_(left|right)|look_)/.test(verb ?? '') ? 'It only turned or looked' : '';
}

export function otherFaults(trace: Trace, work: UsefulWork): Remark[] {
  const { useful, tail } = work;
  if (trace.steps.length === 0) return [{ text: 'It took no step.', steps: [] }];
  const last = useful.at(-1);
  const ending = trace.end.challenge?.ending;
  const metLimit = !ending && trace.steps.length >= trace.simulation.limits.maxSteps;
  const slow = last &&
    isStillGoing(trace, work) && {
      text: `It was still doing useful work at step ${last.index}.${metLimit ? ' It was too slow.' : ''}`,
      steps: indices(useful),
    };
  const looked = slow ? trace.steps : tail;
  const kinds = [...Map.groupBy(looked, kindOf)]
    .filter(([kind, { length }]) => kind && length >= NOTABLE * looked.length)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([kind, own]) => ({
      text: `${kind} in ${own.length} of ${describeSteps(looked)}.`,
      steps: indices(own),
    }));
  const [repeats = []] = [
    ...Map.groupBy(
      tail.filter(({ action, reason }) => action && reason),
      formatCommand,
    ).values(),
  ].sort((a, b) => b.length - a.length);
  const [repeated] = repeats;
  const stuck = repeated &&
    repeats.length >= Math.max(3, NOTABLE * tail.length) && {
      text: `“${briefCommand(repeated)}” was refused ${times(repeats.length)}.`,
      steps: indices(repeats),
    };
  const { maxSteps } = trace.simulation.limits;
  const cut = trace.steps.length < maxSteps && {
    text: `It ${ending ? `ended as ${ending}` : 'was cut short'}, after ${trace.steps.length} of its ${maxSteps} steps.`,
    steps: [],
  };
  const seen = [cut, slow, ...kinds, stuck].filter((remark) => !!remark);
  return seen.length > 0 ? seen : [idleRemark(tail), { text: 'They show no pattern.', steps: [] }];
}
