import { pick } from '../../base/seeding';
import type { Command } from '../../sim/actions/command';
import { ACTION_NAMES, ACTIONS, type ActionName } from '../../sim/actions/table';
import { classTraits } from '../../sim/catalogue/classes';
import type { Observation, VisibleObject } from '../../sim/world/observation';
import type { Player } from '../design';

const UNTARGETED = ACTION_NAMES.filter(
  (name) => !['object', 'room'].includes(ACTIONS[name].target),
);

function isRunningSource(object: VisibleObject): boolean {
  return classTraits(object.class).affordance === 'fluid_source' && object.state.is_on !== false;
}

function objectActions(
  visible: Observation['visible'],
  held: VisibleObject | undefined,
  object: VisibleObject,
): ActionName[] {
  const actions: ActionName[] = object === held ? [] : ['move_to'];
  if (!object.near) return actions;
  const { affordance, portable, drains } = classTraits(object.class);
  const { is_open, is_on, is_filled } = object.state;
  const canPour = held !== undefined && (held.state.is_filled === true || isRunningSource(held));
  actions.push('highlight');
  if (is_open !== undefined) actions.push(is_open ? 'close' : 'open');
  if (is_on !== undefined) actions.push(is_on ? 'turn_off' : 'turn_on');
  if (portable && !held) actions.push('pick_up');
  if (affordance === 'surface' && held) actions.push('place_on');
  if (is_filled === false && visible.some((each) => each.near && isRunningSource(each)))
    actions.push('fill');
  if (canPour && (drains || is_filled === false)) actions.push('pour');
  return actions;
}

function speechCommands({ questionsLeft, visible }: Observation): Command[] {
  if (questionsLeft === undefined) return [];
  const subjects = new Set(questionsLeft > 0 ? visible.map((object) => object.class) : []);
  return [
    { action: 'done', target: null },
    { action: 'cannot', target: null },
    ...[...subjects].map((target) => ({ action: 'ask', target })),
  ];
}

/** The commands that an observation gives no reason to refuse. A walk may still be blocked. */
export function allowedCommands(observation: Observation): Command[] {
  const { holding, inventory, visible } = observation;
  const held = holding === null ? undefined : visible.find(({ id }) => id === holding);
  const commands: Command[] = [];
  for (const action of UNTARGETED)
    if (action !== 'drop_held' || holding !== null) commands.push({ action, target: null });
  for (const target of Object.keys(inventory)) commands.push({ action: 'move_to_room', target });
  for (const object of visible)
    for (const action of objectActions(visible, held, object))
      commands.push({ action, target: object.id });
  commands.push(...speechCommands(observation));
  return commands;
}

export function createPlayer(): Player {
  return (turn, _, { command }) =>
    command ??
    pick(turn.random('action'), allowedCommands(turn.observation)) ?? {
      action: null,
      target: null,
    };
}
