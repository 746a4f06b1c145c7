import type { Step } from '../../records/step';
import type { Command } from '../../sim/actions/command';
import type { ActionOutline } from '../../sim/actions/outline';

type Steps = readonly Pick<Step, 'action' | 'target' | 'stateHash'>[];
type Actions = readonly Pick<ActionOutline, 'name' | 'target' | 'default'>[];

/** Equal for two commands that the simulator reads alike, such as `turn_left` and `turn_left 90`. */
function meaningOf(command: Command, actions: Actions): string {
  const name = command.action?.trim() ?? '';
  const target = String(command.target ?? '').trim();
  const action = actions.find((each) => each.name === name);
  if (action?.target === 'none') return name;
  if (action?.default == null) return `${name} ${target}`;
  const amount = target === '' ? action.default : Number(target);
  return `${name} ${Number.isNaN(amount) ? target : amount}`;
}

function firstDifference(
  a: Steps,
  b: Steps,
  valueOf: (step: Steps[number]) => string,
): number | null {
  const at = a.findIndex((step, index) => b[index] && valueOf(step) !== valueOf(b[index]));
  return at < 0 ? null : at + 1;
}

/** The first step at which two episodes' actions differ, and at which their worlds do. Null if none does while both last. */
export function divergenceOf(
  a: Steps,
  b: Steps,
  actions: Actions,
): { action: number | null; world: number | null } {
  return {
    action: firstDifference(a, b, (step) => meaningOf(step, actions)),
    world: firstDifference(a, b, ({ stateHash }) => stateHash),
  };
}

export function describeDivergence(action: number | null, world: number | null): string {
  if (action === null) return 'They take the same actions for as long as both last.';
  const later = world === null ? 'never do' : `at step ${world}`;
  return `Their actions first differ at step ${action}, and their worlds ${world === action ? 'too' : later}.`;
}
