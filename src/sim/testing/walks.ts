import * as fc from 'fast-check';
import type { Command } from '../actions/command';
import { isRefusal } from '../actions/effect';
import { perform } from '../actions/perform';
import { ACTION_NAMES, ACTIONS } from '../actions/table';
import type { Simulation, Transition } from '../simulation';
import type { WorldState } from '../world/state';

/** Pairs of numbers, from which `walk` picks an action and a target. */
export const choices = (length: number) =>
  fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: length, maxLength: length });

/** Handling is drawn more often than moving, or few walks would ever hold anything. */
const DRAWN = [
  ...ACTION_NAMES,
  ...(['move_to', 'move_to', 'move_to', 'pick_up', 'pick_up', 'place_on', 'open'] as const),
];

function commandFor(
  simulation: Simulation,
  state: WorldState,
  [first, second]: [number, number],
): Command {
  const action = DRAWN[first % DRAWN.length] ?? 'move_to';
  const among = (items: readonly { id: string }[]) => items[second % items.length]?.id ?? null;
  const kind = ACTIONS[action].target;
  if (kind === 'room') return { action, target: among(simulation.scene.rooms) };
  if (kind !== 'object')
    return { action, target: kind === 'metres' ? (second % 1500) / 997 : (second % 1200) / 7 };

  const { visible } = simulation.observe(state, 0);
  const usable =
    action === 'move_to'
      ? visible
      : visible.filter(
          ({ id }) => !isRefusal(perform(simulation.situation(state), { action, target: id })),
        );
  return {
    action,
    target: second % 9 === 0 ? among(simulation.scene.objects) : (among(usable) ?? among(visible)),
  };
}

export function walk(simulation: Simulation, picks: readonly [number, number][]) {
  const steps: { before: WorldState; command: Command; result: Transition }[] = [];
  for (const pick of picks) {
    const before = steps.at(-1)?.result.state ?? simulation.start;
    const command = commandFor(simulation, before, pick);
    steps.push({ before, command, result: simulation.step(before, command) });
  }
  return steps;
}
