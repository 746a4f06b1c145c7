/** The 21 actions of the paper's Table 8. Validation, prompts and the model's schema derive from this. */
import type { Room, SceneObject } from '../scene/scene';
import type { Situation } from '../world/sight';
import type { Result } from './effect';
import { dropHeld, highlight, pickUp, placeHeld, pourHeld, setState } from './handling';
import { approach, enter, turn, walk, walkToWall } from './movement';
import {
  affords,
  handsFree,
  hasState,
  holdsNoSolid,
  inReach,
  notHeld,
  sourceInReach,
  visible,
  type Precondition,
} from './preconditions';

export type Action = { readonly description: string } & (
  | { readonly target: 'none'; readonly effect: (situation: Situation) => Result }
  | {
      readonly target: 'metres' | 'degrees';
      readonly default: number;
      readonly effect: (situation: Situation, amount: number) => Result;
    }
  | { readonly target: 'room'; readonly effect: (situation: Situation, room: Room) => Result }
  | {
      readonly target: 'object';
      /** In the order of `REFUSAL_REASONS`. */
      readonly requires: readonly Precondition[];
      readonly effect: (situation: Situation, object: SceneObject) => Result;
    }
);

const METRES = { target: 'metres', default: 0.5 } as const;
const TURN = { target: 'degrees', default: 90 } as const;
const LOOK = { target: 'degrees', default: 30 } as const;

const opens = affords('opened or closed', (object) => 'is_open' in object.state);
const switches = affords('turned on or off', (object) => 'is_on' in object.state);
const lifts = affords('picked up', (object) => object.portable);
const supports = affords('used as a surface', (object) => object.affordance === 'surface');
const fills = affords('filled', (object) => 'is_filled' in object.state);
const takesLiquid = affords(
  'poured into',
  (object) => 'is_filled' in object.state || !!object.drains,
);

export const ACTIONS = {
  move_forward: { ...METRES, description: 'Walk forward', effect: walk(0, 'forward') },
  move_backward: { ...METRES, description: 'Walk backward', effect: walk(180, 'backward') },
  move_left: { ...METRES, description: 'Step to the left', effect: walk(-90, 'to the left') },
  move_right: { ...METRES, description: 'Step to the right', effect: walk(90, 'to the right') },
  turn_left: { ...TURN, description: 'Turn left', effect: turn('yaw', -1) },
  turn_right: { ...TURN, description: 'Turn right', effect: turn('yaw', 1) },
  look_up: { ...LOOK, description: 'Look up', effect: turn('pitch', -1) },
  look_down: { ...LOOK, description: 'Look down', effect: turn('pitch', 1) },
  move_to_room: { target: 'room', description: 'Go to any room', effect: enter },
  move_forward_to_wall: {
    target: 'none',
    description: 'Walk forward until stopped',
    effect: walkToWall,
  },
  move_to: {
    target: 'object',
    description: 'Go to a visible object, which makes it near',
    requires: [visible, notHeld],
    effect: approach,
  },
  highlight: {
    target: 'object',
    description: 'Point out a near object',
    requires: [visible, inReach],
    effect: highlight,
  },
  open: {
    target: 'object',
    description: 'Open a near door, drawer or lid',
    requires: [visible, opens, inReach, hasState('is_open', false)],
    effect: setState('is_open', true),
  },
  close: {
    target: 'object',
    description: 'Close a near door, drawer or lid',
    requires: [visible, opens, inReach, hasState('is_open', true)],
    effect: setState('is_open', false),
  },
  turn_on: {
    target: 'object',
    description: 'Switch on a near device or faucet',
    requires: [visible, switches, inReach, hasState('is_on', false)],
    effect: setState('is_on', true),
  },
  turn_off: {
    target: 'object',
    description: 'Switch off a near device or faucet',
    requires: [visible, switches, inReach, hasState('is_on', true)],
    effect: setState('is_on', false),
  },
  pick_up: {
    target: 'object',
    description: 'Take a near object into the empty hand',
    requires: [visible, lifts, inReach, handsFree],
    effect: pickUp,
  },
  drop_held: { target: 'none', description: 'Let go of the held object', effect: dropHeld },
  place_on: {
    target: 'object',
    description: 'Put the held object on a near surface',
    requires: [visible, supports, inReach],
    effect: placeHeld,
  },
  fill: {
    target: 'object',
    description: 'Fill a held or near container from a near running source',
    requires: [visible, fills, inReach, hasState('is_filled', false), sourceInReach],
    effect: setState('is_filled', true),
  },
  pour: {
    target: 'object',
    description: 'Pour from the held container into a near container or sink',
    requires: [visible, takesLiquid, holdsNoSolid, inReach],
    effect: pourHeld,
  },
} as const satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];

export function isActionName(name: string): name is ActionName {
  return Object.hasOwn(ACTIONS, name);
}
