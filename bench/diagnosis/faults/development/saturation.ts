import type { GoalClause } from '../../../../src/sim/goal/goal';
import { counts, meeting } from '../../../../src/sim/goal/progress';
import type { SceneObject } from '../../../../src/sim/scene/scene';
import { findObject, getObject, supportOf } from '../../../../src/sim/world/frames';
import { actOn, explore, toggleOf, work } from './conduct';
import { Misfit, type Draft, type Recipe } from './draft';
import { lookAbout } from './noise';

const LATEST_ONSET = 42;

interface Finished {
  readonly object: SceneObject;
  /** For an object that was moved: where it was put, and where it came from. */
  readonly place: SceneObject | undefined;
  readonly origin: SceneObject | undefined;
  readonly clause: GoalClause;
}

/** Gives the step at which the agent set out. */
type Relapse = (draft: Draft, finished: Finished) => number;

function finishSome(draft: Draft): Finished[] {
  const { scene, goal, start } = draft.simulation;
  const wanted = goal.elements.filter((element) => !counts(element, start.progress));
  if (wanted.length < 2) throw new Misfit();
  const quota = draft.between(1, wanted.length - 1);
  const met = (): number => wanted.filter((each) => counts(each, draft.state.progress)).length;
  explore(draft, draft.rooms, 2);
  while (!draft.isOver() && (met() < quota || draft.state.holding !== null)) work(draft);
  if (met() === wanted.length) throw new Misfit();

  return goal.clauses
    .filter((clause) => !counts(clause, start.progress))
    .flatMap((clause) =>
      meeting(clause, draft.state.progress).map((id) => {
        const object = getObject(scene, id);
        const [origin, place] = [start, draft.state].map(({ objects }) =>
          'surfaces' in clause.predicate
            ? findObject(scene, supportOf(objects, object))
            : undefined,
        );
        return { object, place, origin, clause };
      }),
    );
}

const repeat: Relapse = (draft, { object, place, clause: { predicate } }) => {
  const step = actOn(draft, 'move_to', place ?? object);
  if (place && draft.chance(0.5)) draft.take('place_on', place.id);
  else if (predicate.kind === 'is_on')
    draft.take(predicate.value ? 'turn_on' : 'turn_off', object.id);
  else if (predicate.kind === 'is_open') draft.take(predicate.value ? 'open' : 'close', object.id);
  else if (draft.chance(0.7)) draft.take('highlight', object.id);
  return step;
};

function move(draft: Draft, object: SceneObject, place: SceneObject): number {
  const step = actOn(draft, 'pick_up', object);
  actOn(draft, 'place_on', place);
  return step;
}

const redo: Relapse = (draft, finished) => {
  const { object, place, clause } = finished;
  if (place) return move(draft, object, place);
  const toggle = clause.predicate.kind !== 'visited' && toggleOf(draft, object);
  if (!toggle) return repeat(draft, finished);
  const step = actOn(draft, toggle, object);
  if (draft.chance(0.7)) actOn(draft, toggleOf(draft, object) ?? toggle, object);
  return step;
};

const carryBack: Relapse = (draft, finished) => {
  const { object, place, origin } = finished;
  if (!place || !origin) return redo(draft, finished);
  return move(draft, object, supportOf(draft.state.objects, object) === place.id ? origin : place);
};

const startOver: Relapse = (draft, finished) => {
  if (!finished.origin) return repeat(draft, finished);
  const step = actOn(draft, 'move_to', finished.origin);
  draft.take('pick_up', finished.object.id);
  if (draft.state.holding === null) redo(draft, finished);
  else actOn(draft, 'place_on', finished.place ?? finished.origin);
  return step;
};

function saturate(draft: Draft, relapse: Relapse, needsMove = false): number {
  const finished = finishSome(draft);
  if (finished.length === 0 || (needsMove && !finished.some(({ origin }) => origin)))
    throw new Misfit();
  const reached = draft.state.progress;
  explore(draft, draft.rooms, 2);

  let onset: number | undefined;
  while (!draft.isOver()) {
    for (const each of finished.filter(() => draft.chance(0.8))) {
      const step = (draft.chance(0.8) ? relapse : repeat)(draft, each);
      onset ??= step;
      const isFurther = Object.entries(draft.state.progress).some(([clause, ids]) =>
        ids.some((id) => !reached[clause]?.includes(id)),
      );
      if (isFurther) throw new Misfit();
      lookAbout(draft, draft.between(0, 2));
      if (draft.chance(0.25)) explore(draft, draft.rooms, 1);
    }
  }
  if (onset === undefined || onset > LATEST_ONSET) throw new Misfit();
  return onset;
}

export const SATURATIONS: Readonly<Record<string, Recipe>> = {
  'repeats what is done': (draft) => saturate(draft, repeat),
  'undoes and redoes': (draft) => saturate(draft, redo),
  'carries things back': (draft) => saturate(draft, carryBack, true),
  'starts the task over': (draft) => saturate(draft, startOver, true),
};
