/** Turns what an agent knows into the words that fill a prompt's template. */
import { memo } from '../base/memo';
import { briefCommand } from '../sim/actions/command';
import { ACTION_NAMES, ACTIONS, type Action } from '../sim/actions/table';
import type { Observation, VisibleObject } from '../sim/world/observation';
import { describeState } from '../sim/world/state-words';
import type { PastStep } from './agent';
import type { Percept } from './probes';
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

export function describeInventory(inventory: Observation['inventory']): string {
  return Object.entries(inventory)
    .map(([room, classes]) => `${room}: ${classes.join(' ')}`)
    .join('\n');
}

/** The values of `TASK_VARIABLES` and `VIEW_VARIABLES`. */
export function observationFields(observation: Observation, percept: Percept): Fields {
  const { instruction, inventory, room } = observation;
  return {
    instruction,
    actions: ACTION_GUIDE,
    room,
    rooms: Object.keys(inventory).join(', '),
    adjacentRooms: observation.adjacentRooms.join(', '),
    roomClasses: inventory[room]?.join(' ') ?? '',
    inventory: describeInventory(inventory),
    visible: describePercept(percept),
    holding: observation.holding ?? 'nothing',
    highlighted: observation.highlighted ?? 'nothing',
    stepsLeft: String(observation.stepsLeft),
  };
}
