import { isChoice, type GoalClause } from '../../../../src/sim/goal/goal';
import { holds } from '../../../../src/sim/goal/progress';
import { surfacesOf } from '../../../../src/sim/scene/matching';
import type { SceneObject } from '../../../../src/sim/scene/scene';
import type { Clause } from '../../../../src/sim/task/task';
import type { Draft, Recipe } from './draft';
import { errandOf, jobsOf, runErrand, visit } from './errands';
import { areAlike, goalObjects, piecesOf, placesOf } from './lookalikes';
import { explore, glance, inspectBystander, shuffleFeet, slip, untilOutOfSteps } from './noise';

type Role = 'object' | 'place';

interface Mistake {
  readonly wrong: SceneObject;
  /** Other objects that it could have been taken for. */
  readonly spares: readonly SceneObject[];
  readonly errandFor: (object: SceneObject) => Clause;
  /** The step that, to the agent's mind, did the job. */
  readonly repeat: () => void;
}

function rightOnes({ simulation }: Draft, job: GoalClause, role: Role): readonly SceneObject[] {
  return role === 'place' ? placesOf(simulation.scene, job) : job.candidates;
}

function standIns(draft: Draft, job: GoalClause, role: Role): SceneObject[] {
  const { scene, start } = draft.simulation;
  const { predicate } = job;
  const accepted = piecesOf(scene, goalObjects(draft.simulation));
  const suits = (object: SceneObject): boolean => {
    if (role === 'place')
      return surfacesOf(scene, object.id).some(
        ({ enclosedBy }) => !!enclosedBy === (predicate.kind === 'inside'),
      );
    const allows = predicate.kind.startsWith('is_')
      ? predicate.kind in object.state
      : object.portable;
    return predicate.kind === 'visited' || (allows && !holds(predicate, object.id, start));
  };
  const right = rightOnes(draft, job, role);
  return scene.objects.filter(
    (object) =>
      !accepted.includes(object.id) &&
      right.some((each) => areAlike(each, object)) &&
      suits(object),
  );
}

/** Does the task in its written order, with one object or place mistaken wherever it is named. */
function hallucinate(
  role: Role,
  mostRooms: number,
  aftermath: (draft: Draft, mistake: Mistake) => void,
): Recipe {
  return (draft) => {
    const { simulation, dice } = draft;
    const { scene, goal } = simulation;
    if (goal.elements.some((element) => isChoice(element) || element.same)) return false;
    const jobs = jobsOf(simulation);
    const chosen = dice.pick(jobs.filter(({ count }) => count === 1));
    const [wrong, ...spares] = chosen ? dice.shuffle(standIns(draft, chosen, role)) : [];
    if (!chosen || !wrong) return false;

    const right = rightOnes(draft, chosen, role);
    const isMistaken = (job: GoalClause): boolean =>
      rightOnes(draft, job, role).some((each) => right.includes(each));
    const swap = (job: GoalClause, { id }: SceneObject): Clause => ({
      ...errandOf(job),
      ...(role === 'place' ? { [job.predicate.kind]: id } : { object: id, count: 1 }),
    });
    if (jobs.find(isMistaken) !== chosen) return false;
    const first = jobs.indexOf(chosen);
    const wrongIds = piecesOf(scene, [wrong]);

    draft.barred = [...piecesOf(scene, right), ...wrongIds];
    explore(draft, mostRooms);
    if (!jobs.slice(0, first).every((job) => runErrand(draft, errandOf(job)))) return false;
    const load = { object: chosen.candidates.map(({ id }) => id), holding: true };
    if (role === 'place' && !runErrand(draft, load)) return false;

    draft.barred = piecesOf(scene, right);
    if (!runErrand(draft, swap(chosen, wrong))) return false;
    const last = draft.commands.at(-1);
    const onset = draft.commands.findIndex(({ target }) => wrongIds.includes(String(target))) + 1;
    if (!last || onset === 0) return false;
    for (const job of jobs.slice(first + 1))
      if (!isMistaken(job)) runErrand(draft, errandOf(job));
      else if (job.predicate.kind === chosen.predicate.kind) runErrand(draft, swap(job, wrong));

    const repeat = (): void => void draft.take(last.action, last.target);
    aftermath(draft, { wrong, spares, errandFor: (object) => swap(chosen, object), repeat });
    return onset;
  };
}

function awaitTheEnd(draft: Draft, { wrong }: Mistake): void {
  const { dice } = draft;
  const word = dice.among(['done', 'stop', 'wait', null]);
  const claiming = dice.between(0, 45) / 100;
  untilOutOfSteps(draft, () => {
    slip(draft);
    if (dice.chance(claiming)) draft.take(word);
    else if (dice.chance(0.2)) visit(draft, wrong.id);
    else dice.among([glance, glance, shuffleFeet, inspectBystander])(draft);
  });
}

function insist(draft: Draft, { wrong, repeat }: Mistake): void {
  const { dice } = draft;
  untilOutOfSteps(draft, () => {
    if (dice.chance(0.2)) explore(draft, 2);
    visit(draft, wrong.id);
    if (dice.chance(0.4)) draft.take('highlight', wrong.id);
    if (dice.chance(0.6)) repeat();
    dice.among([glance, shuffleFeet, slip])(draft);
  });
}

function guessAgain(draft: Draft, mistake: Mistake): void {
  for (const spare of mistake.spares.slice(0, 2)) {
    explore(draft, 1);
    runErrand(draft, mistake.errandFor(spare));
  }
  draft.dice.among([awaitTheEnd, insist])(draft, mistake);
}

function strollOff(draft: Draft, mistake: Mistake): void {
  explore(draft, 5);
  awaitTheEnd(draft, mistake);
}

export const HALLUCINATIONS: Readonly<Record<string, Recipe>> = {
  'wrong object, thinks it is done': hallucinate('object', 1, awaitTheEnd),
  'wrong object after a search, insists': hallucinate('object', 5, insist),
  'wrong object, guesses again': hallucinate('object', 2, guessAgain),
  'wrong destination, strolls off': hallucinate('place', 2, strollOff),
};
