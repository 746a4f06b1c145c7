/** Chooses the next intent, by a search over states in which the agent is only somewhere in a room. */
import { isRefusal, type Effect } from '../actions/effect';
import { pickUp, pourHeld, setState } from '../actions/handling';
import type { SceneObject } from '../scene/scene';
import type { Simulation } from '../simulation';
import { roomOf } from '../world/frames';
import { freeSpots } from '../world/placement';
import { changing, type WorldState } from '../world/state';
import { intentsFor, type Intent } from './intents';

/** A goal with a dozen clauses in any order comes near this. */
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
export function nextIntent(
  simulation: Simulation,
  start: WorldState,
  startRoom: string,
): Intent | null {
  const { scene, goal } = simulation;
  const fitting = new Map<string, boolean>();
  const fits = (object: SceneObject, surface: SceneObject): boolean => {
    const key = `${object.id} ${surface.id}`;
    const answer =
      fitting.get(key) ?? !freeSpots(scene, start.objects, object, surface).next().done;
    fitting.set(key, answer);
    return answer;
  };

  const seen = new Set<string>();
  const buckets: (Node[] | undefined)[] = [
    [{ state: start, room: startRoom, touched: [], first: null }],
  ];
  for (let cost = 0; cost < buckets.length && seen.size < MOST_STATES; cost++) {
    for (const node of buckets[cost] ?? []) {
      if (simulation.isSuccess(node.state)) return node.first;
      const key = keyOf(node);
      if (seen.has(key) || seen.size >= MOST_STATES) continue;
      seen.add(key);

      for (const intent of intentsFor({ scene, goal, state: node.state, fits })) {
        const room = (intent.place && roomOf(node.state.objects, intent.place)) ?? node.room;
        const effect = imagine(simulation, node.state, intent, room);
        const touched = [
          ...new Set([...node.touched, ...Object.keys(effect.patch.objects ?? {})]),
        ].sort();
        const reached = cost + COST.intent + (room === node.room ? 0 : COST.roomChange);
        const state = simulation.apply(node.state, effect);
        (buckets[reached] ??= []).push({ state, room, touched, first: node.first ?? intent });
      }
    }
    buckets[cost] = undefined;
  }
  return null;
}
