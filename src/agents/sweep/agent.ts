import { isChallenge, type VisibleObject } from '../../sim/world/observation';
import type { Decision, Turn } from '../agent';
import type { Player } from '../design';

function toggleOf({ state }: VisibleObject): string | undefined {
  if (state.is_on !== undefined) return state.is_on ? 'turn_off' : 'turn_on';
  if (state.is_open !== undefined) return state.is_open ? 'close' : 'open';
  return undefined;
}

/** It needs no state of its own: the history says what it has touched. */
function sweep({ observation, history }: Turn): Decision {
  const { room, inventory, visible } = observation;
  const tried = (id: string): (string | null)[] =>
    history.filter((step) => step.target === id).map((step) => step.action);
  const here = visible.filter((object) => inventory[room]?.includes(object.class));

  for (const object of here.toSorted((a, b) => Number(b.near) - Number(a.near))) {
    const toggle = toggleOf(object);
    const actions = tried(object.id);
    if (!toggle || actions.some((action) => action !== 'move_to')) continue;
    if (object.near) return { action: toggle, target: object.id };
    if (actions.length === 0) return { action: 'move_to', target: object.id };
  }

  // Each round of the apartment toggles what it finds. From the second, it visits the rest too.
  const rooms = Object.keys(inventory);
  const entries = history.filter((step) => step.action === 'move_to_room');
  const unvisited = entries.length >= rooms.length && here.find(({ id }) => tried(id).length === 0);
  if (unvisited) return { action: 'move_to', target: unvisited.id };

  const turns = history
    .slice(entries.at(-1)?.index ?? 0)
    .filter((step) => step.action === 'turn_right');
  if (turns.length < 2) return { action: 'turn_right', target: 120 };
  // It is leaving the last room of its second round.
  if (isChallenge(observation) && entries.length + 1 >= 2 * rooms.length)
    return { action: 'done', target: null };
  const last = String(entries.at(-1)?.target ?? room);
  return {
    action: 'move_to_room',
    target: rooms[(rooms.indexOf(last) + 1) % rooms.length] ?? room,
  };
}

export function createPlayer(): Player {
  return (turn, _, { command }) => command ?? sweep(turn);
}
