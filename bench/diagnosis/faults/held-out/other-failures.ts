import type { Command } from '../../../../src/sim/actions/command';
import { nextAction, solve } from '../../../../src/sim/solver/solver';
import type { Draft, Recipe } from './draft';
import { finishJobs, follow, jobsOf, workUntil } from './errands';
import { explore, glance, shuffleFeet, slip, untilOutOfSteps } from './noise';

function isHandling({ action, target }: Command): boolean {
  return typeof target === 'string' && action?.startsWith('move_') === false;
}

/** Works for a while, then sticks at a step on an object and never gets it through. */
function stuck(
  when: 'near' | 'far',
  flounder: (draft: Draft, wanted: Command, habit: number) => void,
): Recipe {
  return (draft) => {
    const { simulation, dice } = draft;
    explore(draft, 2);
    if (!finishJobs(draft, dice.between(0, jobsOf(simulation).length - 1))) return false;
    const wantedNow = (): Command | undefined => {
      const [next, then] = solve(simulation, draft.state) ?? [];
      if (when === 'near')
        return typeof next?.target === 'string' && next.action !== 'move_to_room'
          ? next
          : undefined;
      return next?.action === 'move_to' && then && isHandling(then) ? then : undefined;
    };
    const wanted = workUntil(draft, () => wantedNow() !== undefined) && wantedNow();
    if (!wanted) return false;
    const habit = dice.between(0, 5);
    const persistence = dice.between(40, 80) / 100;
    untilOutOfSteps(draft, () => {
      slip(draft);
      if (dice.chance(persistence)) flounder(draft, wanted, habit);
      else dice.among([glance, glance, shuffleFeet])(draft);
    });
    return null;
  };
}

function reachFromAfar(draft: Draft, wanted: Command): void {
  if (draft.wouldRefuse(wanted)) draft.take(wanted.action, wanted.target);
  else draft.take('move_backward');
}

function misword(draft: Draft, { action, target }: Command, habit: number): void {
  const id = String(target);
  const wordings: Command[] = [
    { action, target: id.replace(/_\d+$/, '') },
    { action, target: id.replaceAll('_', ' ') },
    { action, target: null },
    { action: action === 'move_to' ? 'go_to' : 'use', target },
    { action: 'interact', target },
    { action: `${action}(${id})`, target: null },
  ];
  const wording = draft.dice.chance(0.6) ? wordings[habit] : draft.dice.pick(wordings);
  if (wording && draft.wouldRefuse(wording)) draft.take(wording.action, wording.target);
}

function babble(draft: Draft): void {
  for (let left = draft.dice.between(1, 5); left > 0; left--) draft.take(null);
}

/** Keeps making headway, but wastes so many steps between that it runs out. */
function dawdle(leastPlan: number, waste: (draft: Draft) => void): Recipe {
  return (draft) => {
    const { simulation, dice } = draft;
    const plan = solve(simulation)?.length ?? 0;
    if (plan < leastPlan) return false;
    explore(draft, 2);
    const gap = Math.ceil(draft.stepsLeft / plan);
    while (draft.stepsLeft > 0) {
      const until = Math.max(0, draft.stepsLeft - dice.between(0, 2 * gap));
      while (draft.stepsLeft > until) waste(draft);
      // Having lost sight of its object, it still takes the few steps to the next real one.
      for (let burst = dice.between(1, 3); burst > 0 && draft.stepsLeft > 0; burst--) {
        const command = nextAction(simulation, draft.state);
        if (!command || !follow(draft, command)) return false;
        if (isHandling(command)) break;
      }
    }
    return null;
  };
}

export const OTHER_FAILURES: Readonly<Record<string, Recipe>> = {
  'acts from out of reach': stuck('far', reachFromAfar),
  'miswords one command': stuck('near', misword),
  'replies stop parsing': stuck('near', babble),
  'too slow, looking about': dawdle(12, (draft) => {
    slip(draft);
    draft.dice.among([glance, glance, shuffleFeet])(draft);
  }),
  'too slow, with refusals': dawdle(9, (draft) => {
    const next = nextAction(draft.simulation, draft.state);
    if (typeof next?.target === 'string' && draft.dice.chance(0.5)) misword(draft, next, 1);
    else draft.dice.among([babble, slip, shuffleFeet])(draft);
  }),
};
