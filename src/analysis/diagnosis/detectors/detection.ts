import { plural } from '../../../base/format';
import type { Remark } from '../remark';
import type { TracedStep } from '../trace';

/** One detector's result for one episode. */
export interface Detection {
  /** At 1 or more the mode is suggested. */
  readonly strength: number;
  readonly onset: number;
  readonly evidence: readonly Remark[];
}

export function indices(steps: readonly TracedStep[]): number[] {
  return steps.map(({ index }) => index);
}

export function idleRemark(tail: readonly TracedStep[]): Remark {
  const lastUseful = (tail[0]?.index ?? 1) - 1;
  return {
    text: `No more of the goal was met, and nothing that it needs was fetched, in ${describeSteps(tail)}.`,
    steps: lastUseful > 0 ? [lastUseful] : [],
  };
}

/** Such as "the 20 steps after its last useful one". */
export function describeSteps(tail: readonly TracedStep[]): string {
  const first = tail[0]?.index ?? 1;
  return `the ${plural(tail.length, 'step')} ${first === 1 ? 'that it took' : 'after its last useful one'}`;
}
