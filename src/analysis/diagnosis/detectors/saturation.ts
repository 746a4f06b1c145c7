/** Context saturation: some of the goal gets done, and then the agent goes back to that and never on to the rest. */
import { plural } from '../../../base/format';
import { neededFor, openClauses } from '../../../sim/goal/needs';
import type { SceneObject } from '../../../sim/scene/scene';
import { getObject, wholeOf } from '../../../sim/world/frames';
import { eventOn } from '../../stages/evidence';
import { listed, times } from '../remark';
import type { Trace, TracedStep } from '../trace';
import { nameOf } from '../world-words';
import { describeSteps, indices, type Detection } from './detection';
import type { UsefulWork } from './useful-work';

/** The score at which the mode is suggested: about this many returns to finished work. */
const ENOUGH = 3;

/** How far before its first return the walk back may have begun. */
const LONGEST_WAY_BACK = 4;

/** The step at which the agent set out for `arrival`: entering its room, or else walking to the furniture. */
function startOfWalk(tail: readonly TracedStep[], arrival: TracedStep): TracedStep {
  const before = tail.filter(
    ({ index }) => index < arrival.index && index >= arrival.index - LONGEST_WAY_BACK,
  );
  const entry = before.findLast(({ verb, reason }) => verb === 'move_to_room' && !reason);
  const walk = before.findLast(({ verb, reason }) => verb === 'move_to' && !reason);
  return entry ?? walk ?? arrival;
}

export function findSaturation(trace: Trace, { achievements, tail }: UsefulWork): Detection | null {
  const { scene, goal } = trace.simulation;
  const done = new Set(
    achievements.flatMap(({ objects }) => objects).map((id) => getObject(scene, id)),
  );
  const isUntouched = (object: SceneObject): boolean => !done.has(object);
  const rest = openClauses(goal, trace.end.progress).filter(
    (clause) =>
      !achievements.some((each) => each.clause === clause && each.objects.length >= clause.count),
  );
  if (done.size === 0 || rest.length === 0) return null;

  const scenes = achievements.flatMap(({ step }) => step.object ?? []);
  const finished = new Set([...done, ...scenes].map((object) => wholeOf(scene, object)));
  const waiting = rest.flatMap((clause) =>
    neededFor(scene, clause, trace.end.progress).filter(
      (each) => clause.candidates.includes(each) && isUntouched(each),
    ),
  );
  const holdsDone = ({ before }: TracedStep): boolean =>
    [...done].some(({ id }) => id === before.holding);
  const returns = tail.filter(
    (step) =>
      (step.object &&
        (done.has(step.object) ||
          (finished.has(wholeOf(scene, step.object)) &&
            !waiting.some(({ id }) => id === step.before.holding) &&
            !waiting.includes(step.object)))) ||
      (holdsDone(step) && step.delta.length > 0),
  );
  const onward = tail.filter(({ object }) => object && waiting.includes(object));
  const [first] = returns;
  if (!first) return null;

  const undoings = tail.filter((step) =>
    Object.entries(step.before.progress).some(([clause, ids]) => {
      const kept = step.after.progress[clause] ?? [];
      return (
        ids.length > kept.length &&
        ids.some((id) => !kept.includes(id) && !eventOn(trace, step, id))
      );
    }),
  );
  const handled = returns.filter(({ verb }) => verb !== 'move_to');
  const names = (objects: Iterable<SceneObject>): string[] =>
    [...objects].map((each) => nameOf(scene, each));
  const left = rest.flatMap(({ candidates }) => candidates.filter(isUntouched).slice(0, 1));
  const evidence = [
    {
      text: `It did part of the task, with ${listed(names(done))}.`,
      steps: [...new Set(indices(achievements.map(({ step }) => step)))],
    },
    {
      text: `It went back to finished work in ${returns.length} of ${describeSteps(tail)}.`,
      steps: indices(returns),
    },
    undoings.length > 0 && {
      text: `It undid finished work ${times(undoings.length)}.`,
      steps: indices(undoings),
    },
    {
      text: `It never met the other ${plural(rest.length, 'clause').replace(/^1 /, '')}${left.length > 0 ? `, on ${listed(names(left))}` : ''}.`,
      steps: [],
    },
  ];
  // Going somewhere may be a search. Handling a thing again, or undoing it, cannot be.
  const weight = returns.length / 2 + handled.length / 2 + undoings.length - onward.length;
  return {
    strength: weight / ENOUGH,
    onset: startOfWalk(tail, first).index,
    evidence: evidence.filter((each) => !!each),
  };
}
