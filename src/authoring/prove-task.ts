/** A task is admitted only with a plan that meets its goal within the step limit. */
import { formatCommand } from '../sim/actions/command';
import { ContentError, InputError, type Fault } from '../sim/faults';
import { isChoice, type GoalClause } from '../sim/goal/goal';
import { hashOf } from '../sim/hash';
import { Simulation } from '../sim/simulation';
import { solve } from '../sim/solver/solver';
import type { Task } from '../sim/task/task';
import { SCENARIOS } from '../sim/task/tiers';
import { isCrossRoom } from './cross-room';
import { findScene, loadScene, noSuchScene } from './load-scene';
import type { TaskSource } from './read-tasks';

export interface ProvedTask {
  /** With its derived fields. */
  readonly task: Task & Required<Pick<Task, 'crossRoom' | 'requiredActions'>>;
  readonly simulation: Simulation;
}

function fail(message: string, ...path: PropertyKey[]): never {
  throw new ContentError([{ path, message }]);
}

/** Both must hold at the end for the same objects, and cannot. */
function contradict(a: GoalClause, b: GoalClause): boolean {
  const [first, second] = [a.predicate, b.predicate];
  const objects = new Set([...a.candidates, ...b.candidates]);
  if (a.lasting || b.lasting) return false;
  if ('surfaces' in first && 'surfaces' in second) {
    return (
      a.count + b.count > objects.size && !first.surfaces.some((id) => second.surfaces.includes(id))
    );
  }
  const isOpposite =
    'value' in first &&
    'value' in second &&
    first.kind === second.kind &&
    first.value !== second.value;
  return isOpposite && a.count + b.count > objects.size;
}

function lint(simulation: Simulation): Fault[] {
  const { task, goal, start } = simulation;
  const faults: Fault[] = [];
  const tier = SCENARIOS[task.scenario - 1]?.tier;
  if (tier !== task.tier) {
    faults.push({
      path: ['scenario'],
      message: `Scenario ${task.scenario} belongs to the tier "${String(tier)}".`,
    });
  }
  if (simulation.isSuccess(start))
    faults.push({ path: ['goal'], message: 'The goal is already true at the start.' });

  const meaning = ({ source }: GoalClause): string => hashOf({ ...source, id: null });
  goal.elements.forEach((clause, index) => {
    if (isChoice(clause)) return;
    for (const earlier of goal.elements.slice(0, index)) {
      if (isChoice(earlier)) continue;
      const fault = (message: string): number => faults.push({ path: ['goal', index], message });
      if (meaning(earlier) === meaning(clause)) fault(`It repeats clause ${earlier.id}.`);
      else if (contradict(earlier, clause)) {
        fault(
          `It contradicts clause ${earlier.id}. If that need only hold for a while, give it "ever": true.`,
        );
      }
    }
  });
  return faults;
}

function checkPlan(simulation: Simulation, plan: NonNullable<Task['requiredActions']>): void {
  let state = simulation.start;
  plan.forEach(({ action, target = null }, index) => {
    if (simulation.isSuccess(state))
      fail('The goal is met before this action.', 'requiredActions', index);
    const result = simulation.step(state, { action, target });
    if (!result.ok)
      fail(
        `${formatCommand({ action, target })} is refused: ${result.message}`,
        'requiredActions',
        index,
      );
    state = result.state;
  });
  if (!simulation.isSuccess(state)) fail('These actions do not meet the goal.', 'requiredActions');
}

function prove({ task, folders }: TaskSource): ProvedTask {
  const file = findScene(task.apartment, folders) ?? fail(noSuchScene(task.apartment), 'apartment');
  const simulation = new Simulation(loadScene(file), task);
  const faults = lint(simulation);
  if (faults.length > 0) throw new ContentError(faults);

  if (task.requiredActions) checkPlan(simulation, task.requiredActions);
  const requiredActions =
    task.requiredActions ??
    solve(simulation)?.map(({ action, target }) => ({ action: action ?? '', target })) ??
    fail(
      'The solver finds no way to meet this goal. Clauses may undo each other, or a surface may lack the space.',
      'goal',
    );
  const { maxSteps } = simulation.limits;
  if (requiredActions.length > maxSteps) {
    fail(`Its plan takes ${requiredActions.length} steps, and an episode has ${maxSteps}.`, 'goal');
  }
  return {
    simulation,
    task: { ...task, crossRoom: task.crossRoom ?? isCrossRoom(simulation), requiredActions },
  };
}

/** Throws an `InputError` that names the file, the place and the cause of each fault. */
export function proveTask(source: TaskSource): ProvedTask {
  try {
    return prove(source);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw new InputError(error.faults.map(source.explain).join('\n'));
  }
}
