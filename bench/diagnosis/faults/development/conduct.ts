/** Purposeful steps, steered by the solver, with slips between them. */
import type { ActionName } from '../../../../src/sim/actions/table';
import type { SceneObject } from '../../../../src/sim/scene/scene';
import { nextIntent } from '../../../../src/sim/solver/solver';
import { nextCommand } from '../../../../src/sim/solver/approach';
import type { Intent } from '../../../../src/sim/solver/intents';
import { enclosureOf, findObject, isShutIn } from '../../../../src/sim/world/frames';
import { Misfit, type Draft } from './draft';
import { lookAbout, slip } from './noise';

const LONGEST_APPROACH = 12;

/** A model asks for round amounts, where the solver would aim to a thousandth. */
function rounded(amount: number): number {
  return amount >= 10 ? Math.round(amount / 15) * 15 : Math.ceil(amount * 10) / 10;
}

/** Gives the step at which the agent set out. */
export function carryOut(draft: Draft, intent: Intent): number {
  slip(draft);
  const first = draft.commands.length + 1;
  for (let moves = 0; !draft.isOver(); moves++) {
    const command = nextCommand(draft.simulation.situation(draft.state), intent);
    if (!command || moves > LONGEST_APPROACH) throw new Misfit();
    const { action, target } = command;
    draft.take(action, typeof target === 'number' ? rounded(target) : target);
    if (action === intent.action && target === (intent.target?.id ?? null)) break;
    slip(draft);
  }
  return first;
}

/** Opens whatever shuts the object in, then acts on it. Gives the step at which the agent set out. */
export function actOn(draft: Draft, action: ActionName, object: SceneObject): number {
  const { scene } = draft.simulation;
  const { objects } = draft.state;
  const door = findObject(scene, enclosureOf(scene, objects, object));
  const opened = door && isShutIn(scene, objects, object) ? actOn(draft, 'open', door) : null;
  const acted = carryOut(draft, { action, target: object, place: object });
  return opened ?? acted;
}

export function intentOf(draft: Draft): Intent {
  const { simulation, state } = draft.belief ?? draft;
  const intent = nextIntent(simulation, state, draft.room);
  if (!intent) throw new Misfit();
  return intent;
}

/** Does the next thing that the goal needs, as the agent understands it. */
export function work(draft: Draft): void {
  if (draft.chance(0.3)) lookAbout(draft, draft.between(1, 3));
  carryOut(draft, intentOf(draft));
}

/** Does some of the task, or none of it. */
export function makeAStart(draft: Draft): void {
  const most = Math.floor(draft.planLength / 3);
  for (let left = draft.between(0, most); left > 0; left--) work(draft);
}

/** Searches up to `most` of the rooms, none of them twice. */
export function explore(draft: Draft, rooms: readonly string[], most: number): void {
  const fresh = draft.shuffled(rooms.filter((id) => id !== draft.room));
  for (const room of fresh.slice(0, draft.between(0, most))) {
    slip(draft);
    draft.take('move_to_room', room);
    lookAbout(draft, draft.between(0, 3));
  }
}

/** The action that reverses a switch or a door. */
export function toggleOf(draft: Draft, object: SceneObject): ActionName | null {
  const { is_on, is_open } = draft.state.objects[object.id] ?? {};
  if (is_on !== undefined) return is_on ? 'turn_off' : 'turn_on';
  if (is_open !== undefined) return is_open ? 'close' : 'open';
  return null;
}
