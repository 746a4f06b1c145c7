/** Exploratory deadlock: after its last useful step the agent keeps arriving at the same few places, in any order. */
import { wholeOf } from '../../../sim/world/frames';
import { listed, spoken } from '../remark';
import type { Trace, TracedStep } from '../trace';
import { nameOf } from '../world-words';
import { idleRemark, indices, type Detection } from './detection';
import type { UsefulWork } from './useful-work';

/** A place belongs to the loop from this many arrivals on. */
const MIN_VISITS = 3;

/** A loop takes at least this many arrivals, and this share of the steps from its onset on. */
const ENOUGH = { arrivals: 7, share: 0.2 } as const;

interface Arrival {
  readonly step: TracedStep;
  readonly place: string;
}

function arrivalAt({ simulation: { scene } }: Trace, step: TracedStep): Arrival | [] {
  const { verb, object, reason, room, from } = step;
  if (reason) return [];
  if (verb === 'open' && object) return { step, place: nameOf(scene, object) };
  if (verb === 'move_to' && object) return { step, place: nameOf(scene, wholeOf(scene, object)) };
  return verb === 'move_to_room' || room !== from.room
    ? { step, place: `the ${spoken(room)}` }
    : [];
}

/** Small steps to and fro are a loop only where they are most of what the agent does. */
function pacing(tail: readonly TracedStep[]): Arrival[] {
  const walks = tail.filter(
    ({ verb, reason }) => !reason && verb?.startsWith('move_') && !verb.startsWith('move_to'),
  );
  const spotOf = ({ after: { pose }, room }: TracedStep): string =>
    `${Math.round(pose.x)}, ${Math.round(pose.z)} in the ${spoken(room)}`;
  return walks.length >= tail.length / 2
    ? walks.map((step) => ({ step, place: spotOf(step) }))
    : [];
}

/** The index of the arrival at which the loop starts: the suffix in which its places most outnumber others. */
function loopStart(arrivals: readonly Arrival[], loopPlaces: ReadonlySet<string>): number {
  let [best, start, balance] = [0, arrivals.length, 0];
  for (const [index, { place }] of [...arrivals.entries()].reverse()) {
    balance += loopPlaces.has(place) ? 1 : -2;
    if (balance > best) [best, start] = [balance, index];
  }
  return start;
}

export function findDeadlock(trace: Trace, { tail }: UsefulWork): Detection | null {
  const paced = pacing(tail);
  const arrivals = paced.length > 0 ? paced : tail.flatMap((step) => arrivalAt(trace, step));
  const visits = [...Map.groupBy(arrivals, ({ place }) => place)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const most = visits[0]?.[1].length ?? 0;
  const loopPlaces = new Set(
    visits
      .filter(([, { length }]) => length >= Math.max(MIN_VISITS, most / 4))
      .map(([place]) => place),
  );
  const loop = arrivals
    .slice(loopStart(arrivals, loopPlaces))
    .filter(({ place }) => loopPlaces.has(place));
  const [first] = loop;
  if (!first) return null;

  const span = trace.steps.length - first.step.index + 1;
  const lastGap = trace.steps.length - (loop.at(-1)?.step.index ?? 0);
  // With one place there is no circling, unless going there again is most of what it does.
  const share = loopPlaces.size === 1 ? 0.5 : ENOUGH.share;
  const strength = Math.min(loop.length / ENOUGH.arrivals, loop.length / span / share);
  const places = listed([...loopPlaces].slice(0, 6));
  return {
    // A loop that it left long before the end did not use up its steps.
    strength: lastGap > span / 2 ? 0 : strength,
    onset: first.step.index,
    evidence: [
      {
        text: `From step ${first.step.index} it went ${loopPlaces.size === 1 ? `to ${places}` : `round ${places}, arriving`} ${loop.length} times.`,
        steps: indices(loop.map(({ step }) => step)),
      },
      idleRemark(tail),
    ],
  };
}
