/** A summary that is true, and holds only what the agent has itself seen and done. It never reads the goal. */
import { memo } from '../../base/memo';
import { briefCommand, formatCommand } from '../../sim/actions/command';
import { ACTIONS, isActionName } from '../../sim/actions/table';
import type { Simulation } from '../../sim/simulation';
import { roomOf } from '../../sim/world/frames';
import { describeState } from '../../sim/world/state-words';
import type { PastStep, Turn } from '../agent';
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

/** Nothing but the agent changes the world, so what it once saw is still as it left it. */
function sightings(percept: Percept, truth: Truth): string[] {
  const { objects } = truth.state;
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

export function trueSummary(turn: Turn, percept: Percept, truth: Truth): string {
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
    last && `Last action: ${briefCommand(last)}${last.ok ? '.' : `, refused. ${last.message}`}`,
    `The robot is in the ${observation.room}, holding ${observation.holding ?? 'nothing'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
