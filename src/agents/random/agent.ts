import { pick } from '../../base/seeding';
import type { Command } from '../../sim/actions/command';
import { ACTION_NAMES, ACTIONS, type ActionName } from '../../sim/actions/table';
import { classTraits } from '../../sim/catalogue/classes';
import type { Observation, VisibleObject } from '../../sim/world/observation';
import type { Player } from '../design';

const UNTARGETED = ACTION_NAMES.filter(
  (name) => !['object', 'room'].includes(ACTIONS[name].target),
);

function objectActions({ holding, visible }: Observation, object: VisibleObject): ActionName[] {
  const { near, state } = object;
  if (!near && object.id !== holding) return ['move_to'];
  const { affordance, portable, drains } = classTraits(object.class);
  const isSource = (each: VisibleObject): boolean =>
    classTraits(each.class).affordance === 'fluid_source' && each.state.is_on !== false;
  const held = holding === null ? undefined : visible.find(({ id }) => id === holding);
  const canPour = held !== undefined && (held.state.is_filled === true || isSource(held));
  const allowed: [ActionName, boolean][] = [
    ['move_to', object !== held],
    ['highlight', near],
    ['open', near && state.is_open === false],
    ['close', near && state.is_open === true],
    ['turn_on', near && state.is_on === false],
    ['turn_off', near && state.is_on === true],
    ['pick_up', near && portable && !held],
    ['place_on', near && affordance === 'surface' && !!held],
    [
      'fill',
      near && state.is_filled === false && visible.some((each) => each.near && isSource(each)),
    ],
    ['pour', near && canPour && (drains || state.is_filled === false)],
  ];
  return allowed.filter(([, isAllowed]) => isAllowed).map(([action]) => action);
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
  return [
    ...UNTARGETED.filter((action) => action !== 'drop_held' || observation.holding !== null).map(
      (action) => ({ action, target: null }),
    ),
    ...Object.keys(observation.inventory).map((target) => ({ action: 'move_to_room', target })),
    ...observation.visible.flatMap((object) =>
      objectActions(observation, object).map((action) => ({ action, target: object.id })),
    ),
    ...speechCommands(observation),
  ];
}

export function createPlayer(): Player {
  return (turn, _, { command }) =>
    command ??
    pick(turn.random('action'), allowedCommands(turn.observation)) ?? {
      action: null,
      target: null,
    };
}
