/** Turns what the agent knows into the words that fill a prompt's template. */
import { formatCommand } from '../../sim/actions/command';
import { ACTION_NAMES, ACTIONS } from '../../sim/actions/table';
import type { VisibleObject } from '../../sim/world/observation';
import { describeState } from '../../sim/world/state-words';
import type { PastStep, Turn } from '../agent';
import type { Percept } from '../probes';

export type Fields = Readonly<Record<string, string>>;

export function actionGuide(): string {
  return ACTION_NAMES.map((name) => {
    const { target, description } = ACTIONS[name];
    return `${name}${target === 'none' ? '' : ` <${target}>`}: ${description}`;
  }).join('\n');
}

function describeObject({ id, state }: VisibleObject): string {
  const facts = describeState(state);
  return facts ? `${id} (${facts})` : id;
}

export function describePercept(percept: Percept): string {
  const list = (near: boolean): string =>
    percept
      .filter((object) => object.near === near)
      .map(describeObject)
      .join(', ') || 'nothing';
  return `near: ${list(true)}\nfar: ${list(false)}`;
}

function describeStep(step: PastStep): string {
  return `${step.index}. ${formatCommand(step).slice(0, 120)}: ${step.ok ? 'ok' : 'refused'}. ${step.message}`;
}

export function fieldsOf(
  { observation, history }: Turn,
  percept: Percept,
  historyWindow: number,
): Fields {
  const { instruction, inventory, room } = observation;
  return {
    instruction,
    room,
    rooms: Object.keys(inventory).join(', '),
    adjacentRooms: observation.adjacentRooms.join(', '),
    roomClasses: inventory[room]?.join(', ') ?? '',
    inventory: Object.entries(inventory)
      .map(([name, classes]) => `${name}: ${classes.join(', ')}`)
      .join('\n'),
    visible: describePercept(percept),
    history: history.slice(-historyWindow).map(describeStep).join('\n') || 'none yet',
    holding: observation.holding ?? 'nothing',
    highlighted: observation.highlighted ?? 'nothing',
  };
}

/** One pass, so that braces in an instruction or a summary stay text. */
export function fill(template: string, fields: Fields): string {
  return template.replace(/\{\{(\w+)\}\}/g, (slot, name: string) => fields[name] ?? slot);
}
