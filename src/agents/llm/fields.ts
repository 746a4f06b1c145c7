/** Turns what the agent knows into the words that fill a prompt's template. */
import { memo } from '../../base/memo';
import { briefCommand } from '../../sim/actions/command';
import { ACTION_NAMES, ACTIONS, type Action } from '../../sim/actions/table';
import type { VisibleObject } from '../../sim/world/observation';
import { describeState } from '../../sim/world/state-words';
import type { PastStep, Turn } from '../agent';
import type { Percept } from '../probes';
import { PRESET_RULES, type Preset } from './presets';
import type { Fields } from './template';

/** Actions whose names say it all share a line for each kind of amount. */
export function actionGuide(): string {
  const lines = Map.groupBy(ACTION_NAMES, (name) => {
    const action: Action = ACTIONS[name];
    if ('default' in action) return ` <${action.target}, usually ${action.default}>`;
    return `${action.target === 'none' ? '' : ` <${action.target}>`}: ${action.description}`;
  });
  return [...lines].map(([rest, names]) => `${names.join(', ')}${rest}`).join('\n');
}

const ACTION_GUIDE = actionGuide();

const factsOf = memo(describeState);

function describeObject({ id, state }: VisibleObject): string {
  const facts = factsOf(state);
  return facts ? `${id} (${facts})` : id;
}

function describePercept(percept: Percept): string {
  const list = (near: boolean): string =>
    percept
      .filter((object) => object.near === near)
      .map(describeObject)
      .join(', ') || 'nothing';
  return `near: ${list(true)}\nfar: ${list(false)}`;
}

/** The message of a step that was taken states its change of state. */
const describeStep = memo(
  (step: PastStep): string =>
    `${step.index}. ${briefCommand(step)}: ${step.ok ? '' : 'refused. '}${step.message}`,
);

export function describeSteps(steps: readonly PastStep[]): string {
  return steps.map(describeStep).join('\n') || 'none yet';
}

function describeInventory(turn: Turn, noise: number): string {
  return Object.entries(turn.observation.inventory)
    .map(([room, classes]) => {
      const kept = classes.filter(
        (name) => noise === 0 || turn.draw('memory noise', `${room} ${name}`) >= noise,
      );
      return `${room}: ${kept.join(' ')}`;
    })
    .join('\n');
}

export interface Inputs {
  readonly preset: Preset;
  readonly historyWindow: number;
  /** The variables that are given, though the preset withholds them. */
  readonly restored?: readonly string[];
}

/** The variables that both Memory and Planning have, with a probe's `own`, less what the preset withholds. */
export function fieldsFor(
  probe: 'memory' | 'planning',
  { preset, historyWindow, restored = [] }: Inputs,
  turn: Turn,
  percept: Percept,
  own: Fields,
): Fields {
  const { observation, history } = turn;
  const { instruction, inventory, room } = observation;
  const { withholds, memoryNoise = 0 } = PRESET_RULES[preset];
  const withheld = withholds?.[probe]?.filter((name) => !restored.includes(name)) ?? [];
  return {
    instruction,
    actions: ACTION_GUIDE,
    room,
    rooms: Object.keys(inventory).join(', '),
    adjacentRooms: observation.adjacentRooms.join(', '),
    roomClasses: inventory[room]?.join(' ') ?? '',
    inventory: describeInventory(turn, memoryNoise),
    visible: describePercept(percept),
    history: describeSteps(history.slice(Math.max(0, history.length - historyWindow))),
    holding: observation.holding ?? 'nothing',
    highlighted: observation.highlighted ?? 'nothing',
    stepsLeft: String(observation.stepsLeft),
    ...own,
    ...Object.fromEntries(withheld.map((name) => [name, null])),
  };
}
