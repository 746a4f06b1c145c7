/** A summary that is true, and holds only what the agent has itself seen and done. It never reads the goal. */
import { memo } from '../../base/memo';
import { briefCommand, formatCommand } from '../../sim/actions/command';
import { ACTIONS, isActionName } from '../../sim/actions/table';
import type { Simulation } from '../../sim/simulation';
import { roomOf } from '../../sim/world/frames';
import type { ObjectStates } from '../../sim/world/state';
import { describeState } from '../../sim/world/state-words';
import type { PastStep, Turn } from '../agent';
import { messagesAfter } from '../fields';
import type { Percept } from '../probes';
import type { Truth } from './intervention';

const firstView = memo((simulation: Simulation) => simulation.observe(simulation.start, 0));

/** What perception missed stays missed, or this would repair perception too. */
function seenIds(percept: Percept, { simulation, steps }: Truth): Set<string> {
  const opening = firstView(simulation).visible.map(({ id }) => id);
  const earlier = steps.flatMap(({ missed }, index) =>
    (steps[index - 1]?.visible ?? opening).filter((id) => !missed.includes(id)),
  );
  return new Set([...earlier, ...percept.map(({ id }) => id)]);
}

/** Each object as the agent last saw or left it. Only in a challenge task does anything else change the world. */
function lastSeen(percept: Percept, { simulation, state, steps }: Truth): ObjectStates {
  if (!state.challenge) return state.objects;
  const known = { ...simulation.start.objects };
  const actual = { ...known };
  const see = (ids: readonly string[]): void => {
    for (const id of ids) if (actual[id]) known[id] = actual[id];
  };
  steps.forEach(({ patch, delta, visible }, index) => {
    Object.assign(actual, patch.objects);
    const missed = steps[index + 1]?.missed;
    see(delta.map(({ object }) => object));
    see(missed ? visible.filter((id) => !missed.includes(id)) : percept.map(({ id }) => id));
  });
  return known;
}

function sightings(percept: Percept, truth: Truth): string[] {
  const objects = lastSeen(percept, truth);
  const seen = seenIds(percept, truth);
  const known = truth.simulation.scene.objects.filter(({ id }) => seen.has(id));
  const describe = (id: string): string => {
    const { on_top_of, ...flags } = objects[id] ?? {};
    const facts = describeState(seen.has(on_top_of ?? '') ? { ...flags, on_top_of } : flags);
    return facts ? `${id} (${facts})` : id;
  };
  return [...Map.groupBy(known, (object) => roomOf(objects, object))].flatMap(([room, own]) =>
    room ? `Seen in the ${room}: ${own.map(({ id }) => describe(id)).join(', ')}.` : [],
  );
}

function isDeed({ ok, action, delta }: PastStep): boolean {
  const name = action?.trim() ?? '';
  return ok && (delta.length > 0 || (isActionName(name) && ACTIONS[name].target === 'object'));
}

export function trueSummary(
  turn: Pick<Turn, 'history' | 'observation'>,
  percept: Percept,
  truth: Truth,
): string {
  const { history, observation } = turn;
  const deeds = history
    .filter(isDeed)
    .map(formatCommand)
    .filter((deed, index, all) => deed !== all[index - 1]);
  const rooms = new Set([firstView(truth.simulation), ...truth.steps].map(({ room }) => room));
  const last = history.at(-1);
  return [
    ...sightings(percept, truth),
    `Rooms entered: ${[...rooms].join(', ')}.`,
    `Actions that worked, in order: ${deeds.join(', ') || 'none on any object'}.`,
    ...history.flatMap(messagesAfter),
    last && `Last action: ${briefCommand(last)}${last.ok ? '.' : `, refused. ${last.message}`}`,
    `The robot is in the ${observation.room}, holding ${observation.holding ?? 'nothing'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
