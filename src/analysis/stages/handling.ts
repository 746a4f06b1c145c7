/** The stages of an agent that had the right object in hand, or did the right thing to it. */
import { holds, meeting } from '../../sim/goal/progress';
import { findObject, isShutIn, wholeOf } from '../../sim/world/frames';
import type { TracedStep } from '../diagnosis/trace';
import { isDetour, positionsOf, subjectOf, type Pursuit } from './pursuit';
import type { Event, StageRule } from './rule';
import type { Detail } from './stages';

export function pickUps({ trace, object }: Pursuit): TracedStep[] {
  return trace.steps.filter(
    ({ before, after }) => before.holding !== object.id && after.holding === object.id,
  );
}

function destinationDetail({ trace, places }: Pursuit, since: number): Detail | null {
  if (places.length === 0) return null;
  const { scene } = trace.simulation;
  const positions = positionsOf(trace).slice(since);
  const wasSeen = (ids: readonly string[]): boolean =>
    positions.some(({ visible }) => ids.some((id) => visible.includes(id)));
  if (wasSeen(places.map(({ id }) => id))) return 'destination_seen';
  const shut = places.filter((place) => isShutIn(scene, trace.end.objects, place));
  const fronts = shut.flatMap((place) => [wholeOf(scene, place).id, place.enclosedBy ?? '']);
  return wasSeen(fronts) ? 'destination_shut' : 'destination_unseen';
}

function isCarried({ verb }: Pursuit): boolean {
  return verb === 'place_on' || verb === 'drop_held';
}

function misplacements(pursuit: Pursuit): Event[] {
  const { trace, clause, object, places } = pursuit;
  const { scene } = trace.simulation;
  return trace.steps.flatMap(({ index, before, after }): Event | [] => {
    const isPutDown = before.holding === object.id && after.holding !== object.id;
    if (places.length === 0 || !isPutDown || holds(clause.predicate, object.id, after)) return [];
    const surface = findObject(scene, after.objects[object.id]?.on_top_of);
    if (!surface) return { step: index, detail: 'floor' };
    const [whole, wanted] = [wholeOf(scene, surface), places.map((place) => wholeOf(scene, place))];
    const isOnTop =
      wanted.includes(whole) && !surface.enclosedBy && clause.predicate.kind === 'inside';
    const isTwin = wanted.some((each) => each.class === whole.class);
    return { step: index, other: surface.id, detail: isOnTop ? 'on_top' : isTwin ? 'twin' : null };
  });
}

/** The steps that made the predicate true of the object without meeting the clause. */
function prematureSteps({ trace, clause, object }: Pursuit): Event[] {
  const { predicate } = clause;
  const makesTrue = (step: TracedStep): boolean =>
    predicate.kind === 'visited'
      ? step.object === object &&
        !step.reason &&
        (step.verb === 'move_to' || step.verb === 'highlight')
      : holds(predicate, object.id, step.after) && !holds(predicate, object.id, step.before);
  return trace.steps
    .filter((step) => makesTrue(step) && !meeting(clause, step.after.progress).includes(object.id))
    .map(({ index }) => ({ step: index }));
}

function undoings({ trace, clause, object }: Pursuit): Event[] {
  const isMet = ({ progress }: TracedStep['after']): boolean =>
    meeting(clause, progress).includes(object.id);
  return trace.steps
    .filter(({ before, after }) => isMet(before) && !isMet(after))
    .map(({ index }) => ({ step: index }));
}

export const HANDLING = {
  not_delivered: {
    events(pursuit) {
      const { trace, object } = pursuit;
      const astray = trace.steps.find(
        (step) => step.before.holding === object.id && isDetour(trace, step),
      );
      return isCarried(pursuit) && astray
        ? [{ step: astray.index, detail: 'destination_unseen' }]
        : [];
    },
    standing(pursuit) {
      const { trace, object } = pursuit;
      const [taken] = pickUps(pursuit);
      const triedToPut = trace.steps.some(
        (step) =>
          (step.verb === 'place_on' || step.verb === 'drop_held') &&
          subjectOf(trace, step) === object,
      );
      if (!isCarried(pursuit) || !taken || triedToPut) return undefined;
      return { step: taken.index, detail: destinationDetail(pursuit, taken.index) };
    },
  },
  wrong_place: { events: misplacements, standing: (pursuit) => misplacements(pursuit)[0] },
  wrong_order: { events: prematureSteps, standing: (pursuit) => prematureSteps(pursuit)[0] },
  // An earlier undoing was made good.
  undone: { events: undoings, standing: (pursuit) => undoings(pursuit).at(-1) },
} satisfies Record<string, StageRule>;
