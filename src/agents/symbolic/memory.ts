import { z } from 'zod';
import { memo } from '../../base/memo';
import { isChallenge, type Observation, type VisibleObject } from '../../sim/world/observation';
import type { Turn } from '../agent';
import type { Percept, Recollection } from '../probes';
import { readSubtasks, type Subtask } from './subtasks';

const notesSchema = z
  .object({
    /** How many subtasks are finished. */
    done: z.int(),
    /** The number of steps that had been taken when the current subtask began. */
    since: z.int(),
    /** How many subtasks the instruction gave. If a fork's wording gives another number, counting restarts. */
    of: z.int().optional(),
  })
  .catch({ done: 0, since: 0 });

export interface SymbolicMemory extends Recollection {
  readonly subtask: Subtask | undefined;
  readonly state: z.infer<typeof notesSchema>;
}

/** Steps spent searching one room before the next is tried. */
const STEPS_PER_ROOM = 12;

const ALREADY: Partial<Record<Subtask['action'], (object: VisibleObject) => boolean>> = {
  open: ({ state }) => state.is_open === true,
  close: ({ state }) => state.is_open === false,
  turn_on: ({ state }) => state.is_on === true,
  turn_off: ({ state }) => state.is_on === false,
  fill: ({ state }) => state.is_filled === true,
};

export function isAlreadyDone(subtask: Subtask, object: VisibleObject): boolean {
  return ALREADY[subtask.action]?.(object) ?? false;
}

function describe({ action, class: name }: Subtask): string {
  return `${action.replace('_', ' ')} ${name}`;
}

function roomsFor({ observation }: Turn, subtask: Subtask): string[] {
  const { inventory } = observation;
  const rooms = Object.keys(inventory).filter((room) => inventory[room]?.includes(subtask.class));
  return subtask.room && rooms.includes(subtask.room) ? [subtask.room] : rooms;
}

function isUnneeded(turn: Turn, percept: Percept, subtask: Subtask): boolean {
  const { holding, room } = turn.observation;
  const matches = percept.filter((object) => object.class === subtask.class);
  if (subtask.action === 'pick_up') return matches.some(({ id }) => id === holding);
  if (subtask.action === 'place_on') return holding === null;
  const isInPlace = roomsFor(turn, subtask).includes(room);
  return (
    isInPlace && matches.length > 0 && matches.every((object) => isAlreadyDone(subtask, object))
  );
}

/** A sentence that forbids something, which would otherwise be read as a request for it. */
const PROHIBITION = /\b(never|not|no|nothing)\b|n['’]t\b/i;

/** By instruction, for each episode's inventory. A challenge task's is too long to read at every step. */
const readings = memo<Observation['inventory'], Map<string, Subtask[]>>(() => new Map());

function subtasksIn(observation: Observation): Subtask[] {
  const { instruction, inventory } = observation;
  if (!isChallenge(observation)) return readSubtasks(instruction, inventory);
  const known = readings(inventory).get(instruction);
  if (known) return known;
  const requests = instruction.split(/(?<=[.!?])\s+|\n/).filter((each) => !PROHIBITION.test(each));
  const subtasks = readSubtasks(requests.join('. '), inventory);
  readings(inventory).set(instruction, subtasks);
  return subtasks;
}

export function remember(turn: Turn, percept: Percept): SymbolicMemory {
  const { observation, history } = turn;
  const subtasks = subtasksIn(observation);
  const kept = notesSchema.parse(turn.state);
  const notes =
    (kept.of ?? subtasks.length) === subtasks.length ? kept : { done: 0, since: history.length };

  let done = notes.done;
  const last = history.at(-1);
  const lastClass = String(last?.target).replace(/_\d+$/, '');
  if (last?.ok && last.action === subtasks[done]?.action && lastClass === subtasks[done]?.class)
    done++;
  const next = subtasks.slice(done).findIndex((subtask) => !isUnneeded(turn, percept, subtask));
  done = next < 0 ? subtasks.length : done + next;

  const since = done === notes.done ? notes.since : history.length;
  const subtask = subtasks[done];
  const rooms = subtask && subtask.action !== 'fill' ? roomsFor(turn, subtask) : [];
  const targetRoom =
    rooms[Math.floor((history.length - since) / STEPS_PER_ROOM) % rooms.length] ?? null;
  const list = (title: string, items: readonly Subtask[]): string | false =>
    items.length > 0 && `${title}: ${items.map(describe).join(', ')}.`;
  const sentences = [
    subtasks.length === 0 && 'I cannot tell what the instruction asks for.',
    list('Done', subtasks.slice(0, done)),
    list('Still to do', subtasks.slice(done)),
    subtasks.length > 0 &&
      !subtask &&
      `I believe that I have finished${isChallenge(observation) ? '' : ', yet the episode goes on'}.`,
    `I am in the ${observation.room}${observation.holding ? `, holding ${observation.holding}` : ''}.`,
    last && !last.ok && `My last action was refused: ${last.message}`,
  ];
  return {
    subtask,
    targetRoom,
    summary: sentences.filter(Boolean).join(' '),
    state: { done, since, of: subtasks.length },
  };
}
