import { memo } from '../../base/memo';
import { placesOf, plumbingOf } from '../../sim/goal/needs';
import { enclosureOf } from '../../sim/world/frames';
import type { Trace, TracedStep } from '../diagnosis/trace';
import { verbFor } from './pursuit';

/** Each action on an object that some clause calls for, as "verb id": to meet it, or on the way to that. */
const callsOf = memo(({ simulation: { scene, goal, start } }: Trace): ReadonlySet<string> => {
  const calls = goal.clauses.flatMap((clause) => {
    const verb = verbFor(clause.predicate);
    const places = placesOf(scene, clause);
    const carries = ['place_on', 'drop_held', 'fill', 'pour'].includes(verb);
    return [
      ...clause.candidates.flatMap(({ id }) => [
        `${verb} ${id}`,
        ...(carries ? [`pick_up ${id}`] : []),
      ]),
      ...[...clause.candidates, ...places].map(
        (object) => `open ${enclosureOf(scene, start.objects, object) ?? ''}`,
      ),
      ...plumbingOf(scene, clause).flatMap(({ id }) => [`turn_on ${id}`, `pick_up ${id}`]),
    ];
  });
  return new Set(calls);
});

export function isCalledFor(trace: Trace, verb: string | null, id: string | undefined): boolean {
  return id !== undefined && callsOf(trace).has(`${verb ?? ''} ${id}`);
}

/** The steps that first met a clause for an object, or first took, opened or turned on what one calls for. */
export const usefulStepsOf = memo((trace: Trace): readonly TracedStep[] => {
  const metIn = (progress: TracedStep['after']['progress']): string[] =>
    Object.entries(progress).flatMap(([clause, ids]) => ids.map((id) => `${clause} met by ${id}`));
  const known = new Set(metIn(trace.simulation.start.progress));
  return trace.steps.filter(({ reason, verb, object, before, after }) => {
    if (reason) return false;
    const prepares =
      ['pick_up', 'open', 'turn_on'].includes(verb ?? '') && isCalledFor(trace, verb, object?.id);
    const gains = [
      ...(after.progress === before.progress ? [] : metIn(after.progress)),
      ...(prepares ? [`${verb ?? ''} ${object?.id ?? ''}`] : []),
    ];
    return gains.filter((gain) => !known.has(gain) && known.add(gain)).length > 0;
  });
});
