import type { Step } from '../../records/step';
import { formatCommand } from '../../sim/actions/command';

type Steps = readonly Pick<Step, 'action' | 'target' | 'stateHash'>[];

function firstDifference(
  a: Steps,
  b: Steps,
  valueOf: (step: Steps[number]) => string,
): number | null {
  const at = a.findIndex((step, index) => b[index] && valueOf(step) !== valueOf(b[index]));
  return at < 0 ? null : at + 1;
}

/** The first step at which two episodes' actions differ, and at which their worlds do. Null if none does while both last. */
export function divergenceOf(a: Steps, b: Steps): { action: number | null; world: number | null } {
  return {
    action: firstDifference(a, b, formatCommand),
    world: firstDifference(a, b, ({ stateHash }) => stateHash),
  };
}

export function describeDivergence(action: number | null, world: number | null): string {
  if (action === null) return 'They take the same actions for as long as both last.';
  const later = world === null ? 'never do' : `at step ${world}`;
  return `Their actions first differ at step ${action}, and their worlds ${world === action ? 'too' : later}.`;
}
