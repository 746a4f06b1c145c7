import type { GoalClause } from '../../../../src/sim/goal/goal';
import { meeting } from '../../../../src/sim/goal/progress';
import type { Draft, Recipe } from './draft';
import { errandOf, finishedJobs, finishJobs, jobsOf, runErrand, visit } from './errands';
import { explore, glance, inspectBystander, slip, untilOutOfSteps } from './noise';

/** Goes back to a finished clause, which `object` met. */
type Relapse = (draft: Draft, job: GoalClause, object: string) => void;

function redo(draft: Draft, job: GoalClause, object: string): void {
  runErrand(draft, { ...errandOf(job), object, count: 1 });
}

function undo(draft: Draft, { predicate }: GoalClause, object: string): void {
  if ('surfaces' in predicate) runErrand(draft, { object, holding: true });
  else if ('value' in predicate) runErrand(draft, { object, [predicate.kind]: !predicate.value });
  else visit(draft, object);
}

const undoAndRedo: Relapse = (draft, job, object) => {
  undo(draft, job, object);
  if (draft.dice.chance(0.25)) glance(draft);
  redo(draft, job, object);
};

/** Gives the finishing command again, which the world mostly refuses as done already. */
const reissue: Relapse = (draft, job, object) => {
  const { predicate } = job;
  if (!visit(draft, object)) return;
  if (predicate.kind === 'is_on') draft.take(predicate.value ? 'turn_on' : 'turn_off', object);
  else if (predicate.kind === 'is_open') draft.take(predicate.value ? 'open' : 'close', object);
  else if (draft.dice.chance(0.5)) draft.take('highlight', object);
  else undoAndRedo(draft, job, object);
};

const carryBack: Relapse = (draft, job, object) => {
  const home = draft.simulation.start.objects[object]?.on_top_of;
  const isEnclosed = draft.simulation.scene.objects.some(
    ({ id, enclosedBy }) => id === home && enclosedBy,
  );
  if (home && 'surfaces' in job.predicate)
    runErrand(draft, { object, [isEnclosed ? 'inside' : 'on_top_of']: home });
  else undo(draft, job, object);
  explore(draft, 1);
  redo(draft, job, object);
};

const anyRelapse: Relapse = (draft, job, object) => {
  draft.dice.among([undoAndRedo, reissue, undo])(draft, job, object);
};

function saturate(relapse: Relapse, leastJobs: number, order: 'from the top' | 'any'): Recipe {
  return (draft) => {
    const { simulation, dice } = draft;
    const jobs = jobsOf(simulation);
    if (jobs.length < leastJobs || simulation.goal.elements.length < 2) return false;
    explore(draft, 3);
    if (!finishJobs(draft, dice.between(leastJobs - 1, jobs.length - 1))) return false;

    const finished = finishedJobs(draft);
    const done = finished.flatMap((job) =>
      meeting(job, draft.state.progress).map((object) => ({ job, object })),
    );
    draft.barred = jobs
      .filter((job) => !finished.includes(job))
      .flatMap(({ candidates }) => candidates.map(({ id }) => id));
    if (draft.state.holding || done.some(({ object }) => draft.barred.includes(object)))
      return false;
    if (dice.chance(0.5)) explore(draft, 2);
    if (draft.stepsLeft < 18) return false;

    const onset = draft.beginFault();
    untilOutOfSteps(draft, (round) => {
      const next = order === 'any' ? dice.pick(done) : done[round % done.length];
      if (next) relapse(draft, next.job, next.object);
      if (dice.chance(0.15)) explore(draft, 1);
      else dice.among([slip, glance, inspectBystander])(draft);
    });
    const returns = draft.commands
      .slice(onset - 1)
      .filter(({ target }) => done.some(({ object }) => object === target));
    return returns.length >= 4 && onset;
  };
}

export const SATURATIONS: Readonly<Record<string, Recipe>> = {
  'undoes and redoes': saturate(undoAndRedo, 2, 'any'),
  'starts again from the top': saturate(reissue, 3, 'from the top'),
  'puts things back as they were': saturate(carryBack, 3, 'any'),
  'fusses over finished work': saturate(anyRelapse, 2, 'any'),
};
