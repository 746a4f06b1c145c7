/** What the steps to go say of each step, and of the episode. */
import type { Remark } from './remark';

/** `progress` comes nearer to the goal than ever before, and `recovery` wins back lost ground. */
export type StepWorth = 'progress' | 'recovery' | 'waste' | 'regress' | 'uncounted';

/** In the place of a count that the solver was not asked for. */
export const UNCOUNTED = -1;

export interface StepProgress {
  /** At the start, and after each step. Null where the solver finds no way. An uncounted step repeats the count before it. */
  readonly stepsToGo: readonly (number | null)[];
  /** For each step, from the first. */
  readonly worth: readonly StepWorth[];
  readonly lastProgress: number | null;
  /** The step after which the solver could never again finish in the steps left. 0 if it never could. */
  readonly noReturn: number | null;
}

/**
 * Facing the right way shortens the solver's plan, so an agent that spins would seem to come nearer by chance.
 * A turn counts only if the agent goes on from it to a step that comes nearer still.
 */
function idleTurns(distances: readonly number[], isTurn: readonly boolean[]): boolean[] {
  const isIdle: boolean[] = [];
  let isUsed = distances.at(-1) === 0;
  for (let index = distances.length - 2; index >= 0; index--) {
    const isNearer = (distances[index + 1] ?? Infinity) < (distances[index] ?? Infinity);
    isUsed = isNearer && (isUsed || !isTurn[index]);
    isIdle[index] = !!isTurn[index] && !isUsed;
  }
  return isIdle;
}

/** `isTurn` says of each step whether it only turned or looked. */
export function stepProgressOf(
  counts: readonly (number | null)[],
  maxSteps: number,
  isTurn: readonly boolean[] = [],
): StepProgress {
  const stepsToGo: (number | null)[] = [];
  for (const count of counts)
    stepsToGo.push(count === UNCOUNTED ? (stepsToGo.at(-1) ?? null) : count);
  const distances = stepsToGo.map((count) => count ?? Infinity);
  const isIdle = idleTurns(distances, isTurn);
  let [nearest = Infinity] = distances;
  const worth = distances.slice(1).map((after, index): StepWorth => {
    const before = distances[index] ?? Infinity;
    if (counts[index + 1] === UNCOUNTED) return 'uncounted';
    // A count after a gap speaks for all the steps in it.
    if ((isIdle[index] && counts[index] !== UNCOUNTED) || after === before) return 'waste';
    if (after > before) return 'regress';
    const isNearest = after < nearest;
    nearest = Math.min(nearest, after);
    return isNearest ? 'progress' : 'recovery';
  });
  const lastInTime = distances.findLastIndex((distance, taken) => distance <= maxSteps - taken);
  return {
    stepsToGo,
    worth,
    lastProgress: worth.lastIndexOf('progress') + 1 || null,
    noReturn: lastInTime === distances.length - 1 ? null : lastInTime + 1,
  };
}

export function describeProgress({
  stepsToGo,
  worth,
  lastProgress,
  noReturn,
}: StepProgress): Remark[] {
  const count = (...kinds: StepWorth[]): number =>
    worth.filter((each) => kinds.includes(each)).length;
  const toGo = (value: number | null = null): string => (value === null ? 'no way' : String(value));
  const remarks = [
    {
      text:
        `From ${toGo(stepsToGo[0])} at the start to ${toGo(stepsToGo.at(-1))} at the end. ` +
        `Steps nearer: ${count('progress', 'recovery')}, wasted: ${count('waste')}, further: ${count('regress')}.` +
        (count('uncounted') > 0
          ? ` To stay quick, the solver was not asked at ${count('uncounted')}.`
          : ''),
      steps: [],
    },
    lastProgress === null
      ? { text: 'No step brought it nearer than it began.', steps: [] }
      : { text: `The last progress was at step ${lastProgress}.`, steps: [lastProgress] },
  ];
  if (noReturn === null) return remarks;
  return [
    ...remarks,
    noReturn === 0
      ? { text: 'The solver could never have finished within the limit.', steps: [] }
      : {
          text: `After step ${noReturn} the solver could no longer finish in time.`,
          steps: [noReturn],
        },
  ];
}
