import { z } from 'zod';
import type { VisibleObject } from '../../sim/world/observation';
import type { Turn } from '../agent';
import type { Percept, Recollection } from '../probes';
import { readErrands, type Errand } from './errands';

const notesSchema = z
  .object({
    /** How many errands are finished. */
    done: z.int(),
    /** The number of steps that had been taken when the current errand began. */
    since: z.int(),
    /** How many errands the instruction gave. A fork may word it otherwise. */
    of: z.int().optional(),
  })
  .catch({ done: 0, since: 0 });

export interface Progress extends Recollection {
  readonly errand: Errand | undefined;
  readonly state: z.infer<typeof notesSchema>;
}

/** Steps spent searching one room before the next is tried. */
const PATIENCE = 12;

const ALREADY: Partial<Record<Errand['action'], (object: VisibleObject) => boolean>> = {
  open: ({ state }) => state.is_open === true,
  close: ({ state }) => state.is_open === false,
  turn_on: ({ state }) => state.is_on === true,
  turn_off: ({ state }) => state.is_on === false,
  fill: ({ state }) => state.is_filled === true,
};

export function isAlreadyDone(errand: Errand, object: VisibleObject): boolean {
  return ALREADY[errand.action]?.(object) ?? false;
}

function describe({ action, class: name }: Errand): string {
  return `${action.replace('_', ' ')} ${name}`;
}

function roomsFor({ observation }: Turn, errand: Errand): string[] {
  const { inventory } = observation;
  const rooms = Object.keys(inventory).filter((room) => inventory[room]?.includes(errand.class));
  return errand.room && rooms.includes(errand.room) ? [errand.room] : rooms;
}

function isMoot(turn: Turn, percept: Percept, errand: Errand): boolean {
  const { holding, room } = turn.observation;
  const matches = percept.filter((object) => object.class === errand.class);
  if (errand.action === 'pick_up') return matches.some(({ id }) => id === holding);
  if (errand.action === 'place_on') return holding === null;
  const isInPlace = roomsFor(turn, errand).includes(room);
  return (
    isInPlace && matches.length > 0 && matches.every((object) => isAlreadyDone(errand, object))
  );
}

export function remember(turn: Turn, percept: Percept): Progress {
  const { observation, history } = turn;
  const errands = readErrands(observation.instruction, observation.inventory);
  const kept = notesSchema.parse(turn.state);
  const notes =
    (kept.of ?? errands.length) === errands.length ? kept : { done: 0, since: history.length };

  let done = notes.done;
  const last = history.at(-1);
  const lastClass = String(last?.target).replace(/_\d+$/, '');
  if (last?.ok && last.action === errands[done]?.action && lastClass === errands[done]?.class)
    done++;
  const next = errands.slice(done).findIndex((errand) => !isMoot(turn, percept, errand));
  done = next < 0 ? errands.length : done + next;

  const since = done === notes.done ? notes.since : history.length;
  const errand = errands[done];
  const rooms = errand && errand.action !== 'fill' ? roomsFor(turn, errand) : [];
  const targetRoom = rooms[Math.floor((history.length - since) / PATIENCE) % rooms.length] ?? null;
  const list = (title: string, items: readonly Errand[]): string | false =>
    items.length > 0 && `${title}: ${items.map(describe).join(', ')}.`;
  const sentences = [
    errands.length === 0 && 'I cannot tell what the instruction asks for.',
    list('Done', errands.slice(0, done)),
    list('Still to do', errands.slice(done)),
    errands.length > 0 && !errand && 'I believe that I have finished, yet the episode goes on.',
    `I am in the ${observation.room}${observation.holding ? `, holding ${observation.holding}` : ''}.`,
    last && !last.ok && `My last action was refused: ${last.message}`,
  ];
  return {
    errand,
    targetRoom,
    summary: sentences.filter(Boolean).join(' '),
    state: { done, since, of: errands.length },
  };
}
