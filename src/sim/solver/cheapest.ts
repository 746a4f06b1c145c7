/** Chooses the next intent, by a search over simplified states that keep the agent's room but not its pose. */
import { isRefusal, type Effect } from '../actions/effect';
import { pickUp, pourHeld, setState } from '../actions/handling';
import type { Simulation } from '../simulation';
import { roomOf } from '../world/frames';
import { changing, type WorldState } from '../world/state';
import { contextOf, intentsFor, type Intent } from './intents';

/** Seven errands in any order come near this. */
const MOST_STATES = 40_000;

/** Rough numbers of steps. They only rank the intents: a plan's length is counted by taking it. */
const COST = { intent: 2, roomChange: 2 } as const;

const FLAG_EFFECTS = {
  open: setState('is_open', true),
  close: setState('is_open', false),
  turn_on: setState('is_on', true),
  turn_off: setState('is_on', false),
  fill: setState('is_filled', true),
  pick_up: pickUp,
};

interface Node {
  readonly state: WorldState;
  readonly room: string;
  /** The ids of the objects that the search has changed, sorted. */
  readonly touched: readonly string[];
  readonly first: Intent | null;
}

function imagine(
  simulation: Simulation,
  state: WorldState,
  intent: Intent,
  room: string,
): Omit<Effect, 'message'> {
  const { action, target } = intent;
  const situation = simulation.situation(state);
  if (action === 'place_on' || !target) {
    const spot = { position: [0, 0, 0], yaw: 0, room } as const;
    const objects = changing(state, state.holding ?? '', { on_top_of: target?.id ?? null, spot });
    return { patch: { holding: null, objects } };
  }
  if (action === 'pour') {
    const result = pourHeld(situation, target);
    return isRefusal(result) ? { patch: {} } : result;
  }
  return action in FLAG_EFFECTS
    ? FLAG_EFFECTS[action as keyof typeof FLAG_EFFECTS](situation, target)
    : { patch: {}, visited: target.id };
}

function keyOf({ state, room, touched }: Node): string {
  return JSON.stringify([room, state.progress, touched.map((id) => [id, state.objects[id]])]);
}

/**
 * The first intent of a cheapest way to the goal. That cost falls with every intent done and every
 * room entered on the way, so asking afresh at each step never leads in a circle.
 */
export function cheapestIntent(
  simulation: Simulation,
  start: WorldState,
  startRoom: string,
): Intent | null {
  const { scene, goal, fits } = contextOf(simulation, start);

  const follow = (node: Node, intent: Intent, room: string): Node => {
    const effect = imagine(simulation, node.state, intent, room);
    const touched = [...new Set([...node.touched, ...Object.keys(effect.patch.objects ?? {})])];
    return {
      state: simulation.apply(node.state, effect),
      room,
      touched: touched.sort(),
      first: node.first ?? intent,
    };
  };

  const seen = new Set<string>();
  // A bucket queue by cost. Nodes are built lazily, since most are never expanded.
  const buckets: ((() => Node)[] | undefined)[] = [
    [() => ({ state: start, room: startRoom, touched: [], first: null })],
  ];
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const reach of buckets[cost] ?? []) {
      const node = reach();
      if (simulation.isSuccess(node.state)) return node.first;
      const key = keyOf(node);
      if (seen.has(key)) continue;
      if (seen.add(key).size > MOST_STATES) return null;

      for (const intent of intentsFor({ scene, goal, state: node.state, fits })) {
        const room = (intent.place && roomOf(node.state.objects, intent.place)) ?? node.room;
        const reached = cost + COST.intent + (room === node.room ? 0 : COST.roomChange);
        (buckets[reached] ??= []).push(() => follow(node, intent, room));
      }
    }
    buckets[cost] = undefined;
  }
  return null;
}
