import { ContentError } from '../../../../src/base/errors';
import type { GoalClause } from '../../../../src/sim/goal/goal';
import { counts, holds } from '../../../../src/sim/goal/progress';
import type { SceneObject } from '../../../../src/sim/scene/scene';
import { Simulation } from '../../../../src/sim/simulation';
import type { Clause } from '../../../../src/sim/task/task';
import { getObject } from '../../../../src/sim/world/frames';
import { actOn, explore, toggleOf, work } from './conduct';
import { Misfit, type Draft, type Recipe } from './draft';
import { isAlike } from './lookalikes';
import { lookAbout, slip } from './noise';

interface Mistake {
  readonly right: readonly SceneObject[];
  readonly wrong: SceneObject;
  /** What changes in each clause that names a right object. */
  readonly misread: (clause: GoalClause) => Partial<Clause>;
}

function unmetClause(draft: Draft): GoalClause {
  const { goal, start } = draft.simulation;
  return draft.choose(
    goal.clauses.filter(
      (clause) => goal.elements.includes(clause) && !counts(clause, start.progress),
    ),
  );
}

function wrongObject(draft: Draft, isSameClass: boolean): Mistake {
  const { candidates: right, predicate } = unmetClause(draft);
  const wrong = draft.choose(
    draft.bystanders.filter(
      (other) =>
        right.some((object) => isAlike(object, other)) &&
        right.some((object) => object.class === other.class) === isSameClass &&
        !holds(predicate, other.id, draft.state),
    ),
  );
  const misread: Mistake['misread'] = ({ candidates }) =>
    candidates.some((object) => right.includes(object))
      ? { object: wrong.id, room: undefined, count: undefined }
      : {};
  return { right, wrong, misread };
}

function wrongPlace(draft: Draft): Mistake {
  const { predicate } = unmetClause(draft);
  if (!('surfaces' in predicate)) throw new Misfit();
  const right = predicate.surfaces.map((id) => getObject(draft.simulation.scene, id));
  const wrong = draft.choose(
    draft.bystanders.filter(
      (other) => other.surface && right.some((place) => isAlike(place, other)),
    ),
  );
  const misread: Mistake['misread'] = ({ predicate: other }) =>
    'surfaces' in other && other.surfaces.some((id) => predicate.surfaces.includes(id))
      ? { [other.kind]: wrong.id }
      : {};
  return { right, wrong, misread };
}

function misreadTask({ simulation }: Draft, { misread }: Mistake): Simulation {
  const goal = simulation.goal.elements.flatMap((element, index) =>
    'source' in element
      ? { ...element.source, ...misread(element) }
      : (simulation.task.goal[index] ?? []),
  );
  try {
    return new Simulation(simulation.scene, { ...simulation.task, goal });
  } catch (error) {
    throw error instanceof ContentError ? new Misfit() : error;
  }
}

/** With no stop action, an agent that thinks it is done announces it, waits, checks or tries again. */
function linger(draft: Draft, wrong: SceneObject): void {
  const last = draft.commands.findLast(({ target }) => target === wrong.id);
  const announcement = draft.choose([null, 'done', 'stop', 'wait']);
  const wait = (): void => lookAbout(draft, draft.between(1, 4));
  const announce = (): void => draft.take(announcement);
  const check = (): void => {
    if (draft.state.holding === wrong.id) draft.take('highlight', wrong.id);
    else actOn(draft, draft.choose(['highlight', 'move_to']), wrong);
  };
  const insist = (): void => draft.take(last?.action ?? 'move_to', wrong.id);
  const redo = (): void => {
    for (let turn = 0; turn < 2; turn++) {
      const toggle = toggleOf(draft, wrong);
      if (toggle) actOn(draft, toggle, wrong);
    }
  };
  const stepOut = (): void => {
    explore(draft, draft.rooms, 1);
    check();
  };
  const habits = [
    wait,
    check,
    ...draft.shuffled([wait, wait, announce, insist, redo, stepOut]).slice(0, 3),
  ];
  while (!draft.isOver()) {
    slip(draft);
    draft.choose(habits)();
  }
}

function hallucinate(draft: Draft, mistake: Mistake): number {
  const simulation = misreadTask(draft, mistake);
  const belief = (draft.belief = { simulation, state: simulation.start });
  const wrong = draft.family(mistake.wrong);
  const firstAt = (objects: readonly SceneObject[]): number =>
    draft.commands.findIndex(({ target }) => objects.some(({ id }) => id === target)) + 1;
  draft.bystanders = draft.bystanders.filter((object) => !wrong.includes(object));

  explore(draft, draft.rooms, 4);
  while (!draft.isOver() && !simulation.isSuccess(belief.state)) work(draft);
  if (draft.isOver() || firstAt(wrong) === 0) throw new Misfit();
  linger(draft, mistake.wrong);
  if (firstAt(mistake.right.flatMap((object) => draft.family(object))) > 0) throw new Misfit();
  return firstAt(wrong);
}

export const HALLUCINATIONS: Readonly<Record<string, Recipe>> = {
  'a similar kind of object': (draft) => hallucinate(draft, wrongObject(draft, false)),
  'the right kind, the wrong one': (draft) => hallucinate(draft, wrongObject(draft, true)),
  'the wrong place to put it': (draft) => hallucinate(draft, wrongPlace(draft)),
};
