/** Turns what an agent knows into the words that fill a prompt's template. */
import { memo } from '../base/memo';
import { briefCommand } from '../sim/actions/command';
import { actionOutlines } from '../sim/actions/outline';
import type { Observation, VisibleObject } from '../sim/world/observation';
import type { ObjectState } from '../sim/world/state';
import { describeState } from '../sim/world/state-words';
import { heardAfter, type PastStep } from './agent';
import type { Percept } from './probes';
import type { Fields } from './template';

/** Actions whose names say it all share a line for each kind of amount. */
export function actionGuide(isChallenge = false): string {
  const lines = Map.groupBy(actionOutlines(isChallenge), (action) => {
    if (action.default !== null) return ` <${action.target}, usually ${action.default}>`;
    return `${action.target === 'none' ? '' : ` <${action.target}>`}: ${action.description}`;
  });
  return [...lines]
    .map(([rest, same]) => `${same.map(({ name }) => name).join(', ')}${rest}`)
    .join('\n');
}

const ACTION_GUIDE = actionGuide();

const factsOf = memo(describeState);

type Shown = Pick<VisibleObject, 'id' | 'near'> & { readonly state: ObjectState };

function describeObject({ id, state }: Shown): string {
  const facts = factsOf(state);
  return facts ? `${id} (${facts})` : id;
}

export function describePercept(percept: readonly Shown[]): string {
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

function messageLines(step: number, messages: readonly string[] = []): string[] {
  return messages.map((message) => `Message after step ${step}: ${message}`);
}

export function messagesAfter(step: PastStep): string[] {
  return messageLines(step.index, heardAfter(step));
}

export function describeResults(steps: readonly PastStep[]): string {
  return steps.map(describeStep).join('\n');
}

/** Each with the messages that followed it. */
export function describeSteps(steps: readonly PastStep[]): string {
  return (
    steps.flatMap((step) => [describeStep(step), ...messagesAfter(step)]).join('\n') || 'none yet'
  );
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
    step: String(observation.step + 1),
    stepsLeft: String(observation.stepsLeft),
    questionsLeft: observation.questionsLeft?.toString() ?? null,
    messages: messageLines(observation.step, observation.messages).join('\n') || null,
  };
}
