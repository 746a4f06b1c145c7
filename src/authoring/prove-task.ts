/** A task is admitted only with a plan that meets its goal within the step limit. */
import { ContentError, InputError, type Fault } from '../base/errors';
import { hashOf } from '../base/hash';
import { formatCommand } from '../sim/actions/command';
import { isChoice, type GoalClause } from '../sim/goal/goal';
import { counts } from '../sim/goal/progress';
import { Simulation } from '../sim/simulation';
import { solve } from '../sim/solver/solver';
import type { Task } from '../sim/task/task';
import { SCENARIOS } from '../sim/task/tiers';
import { getObject } from '../sim/world/frames';
import { hasFreeSpot } from '../sim/world/placement';
import { isCrossRoom } from './cross-room';
import { FILE_LIMITS } from './file-limits';
import { inlineJson, refusalOf } from './json-document';
import { findScene, loadScene, noSuchScene, sceneReference } from './load-scene';
import { tasksIn, type TaskSource } from './read-tasks';
import { hasShippedProof } from './shipped-proofs';

export interface ProvedTask {
  /** With its derived fields. */
  readonly task: Task & Required<Pick<Task, 'verification' | 'crossRoom' | 'requiredActions'>>;
  readonly simulation: Simulation;
  /** Names its scene from anywhere: a shipped apartment, or an absolute path. */
  readonly apartment: string;
}

type TaskPlace = Pick<TaskSource, 'task' | 'folders'>;

/** The solver's plan, or why there is none. */
type Search = NonNullable<Task['requiredActions']> | string;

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
  const tier = SCENARIOS[(task.scenario ?? 0) - 1]?.tier;
  if (task.scenario && tier !== task.tier) {
    faults.push({
      path: ['scenario'],
      message: `Scenario ${task.scenario} belongs to the tier "${String(tier)}".`,
    });
  }
  if (simulation.isSuccess(start))
    faults.push({ path: ['goal'], message: 'The goal is already true at the start.' });

  const meanings = new Map(
    goal.clauses.map((clause) => [clause, hashOf({ ...clause.source, id: null })]),
  );
  goal.elements.forEach((clause, index) => {
    if (isChoice(clause) || faults.length >= FILE_LIMITS.faults) return;
    if (clause.lasting && counts(clause, start.progress)) {
      faults.push({
        path: ['goal', index, 'ever'],
        message: 'It is true at the start and counts for good, so it checks nothing.',
      });
    }
    for (const earlier of goal.elements.slice(0, index)) {
      if (isChoice(earlier)) continue;
      const fault = (message: string): number => faults.push({ path: ['goal', index], message });
      if (meanings.get(earlier) === meanings.get(clause)) fault(`It repeats clause ${earlier.id}.`);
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
  const { task } = simulation;
  let state = simulation.start;
  plan.forEach(({ action, target = null }, index) => {
    const fault = (message: string): never => fail(message, 'requiredActions', index);
    if (simulation.endingOf(state))
      fault(
        state.challenge
          ? 'The episode ends before this action.'
          : 'The goal is met before this action.',
      );
    const after = simulation.after(state, { action, target });
    if ('reason' in after)
      fault(`${formatCommand({ action, target })} is refused: ${after.message}`);
    else state = after;
    const rule = task.rules?.[state.challenge?.broken?.[0] ?? -1];
    if (rule) fault(`${formatCommand({ action, target })} breaks the rule "${rule.text}"`);
  });
  if (state.challenge && !state.challenge.ending)
    fail('A challenge task\'s plan ends with "done" or "cannot".', 'requiredActions');
  if (!simulation.isSuccess(state)) fail('These actions do not meet the goal.', 'requiredActions');
}

/** Looks for the one object or place that is to blame, by trying to reach and to fit each alone. */
function whyUnsolved({ scene, task, goal, start }: Simulation): string {
  const canReach = (id: string): boolean =>
    solve(
      new Simulation(scene, { ...task, tier: 'basic', goal: [{ object: id, visited: true }] }),
    ) !== null;
  for (const { predicate, candidates } of goal.clauses) {
    const objects = candidates.map(({ id }) => id);
    const places = 'surfaces' in predicate ? predicate.surfaces : [];
    const unreachable = [objects, places].find((ids) => ids.length > 0 && !ids.some(canReach));
    if (unreachable) return `The agent cannot reach ${unreachable.join(' or ')}.`;
    const fits = (id: string): boolean =>
      candidates.some((object) => hasFreeSpot(scene, start.objects, object, getObject(scene, id)));
    if (places.length > 0 && !places.some(fits))
      return `There is no space for ${objects.join(' or ')} on ${places.join(' or ')}.`;
  }
  return (
    'The solver finds no way to meet this goal, and gives up. Its clauses may undo each other, or need more space than there is. ' +
    'If you know a plan, give it as requiredActions.'
  );
}

function simulationOf({ task, folders }: TaskPlace): { simulation: Simulation; file: string } {
  const file = findScene(task.apartment, folders) ?? fail(noSuchScene(task.apartment), 'apartment');
  const simulation = new Simulation(loadScene(file), task);
  const faults = lint(simulation);
  if (faults.length > 0) throw new ContentError(faults);
  return { simulation, file };
}

function searchIn(simulation: Simulation): Search {
  const plan = solve(simulation)?.map(({ action, target }) => ({ action: action ?? '', target }));
  return plan ?? whyUnsolved(simulation);
}

/** The slow part of a proof, so that another thread can do it. Undefined for a task with faults, which its proof names. */
export function searchPlan(place: TaskPlace): Search | undefined {
  try {
    return searchIn(simulationOf(place).simulation);
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}

function prove(source: TaskSource, searched: Search | undefined, afresh: boolean): ProvedTask {
  const { task } = source;
  const { simulation, file } = simulationOf(source);
  const found = task.requiredActions ?? searched ?? searchIn(simulation);
  const requiredActions = typeof found === 'string' ? fail(found, 'goal') : found;
  const { maxSteps } = simulation.limits;
  if (requiredActions.length > maxSteps) {
    fail(`Its plan takes ${requiredActions.length} steps, and an episode has ${maxSteps}.`, 'goal');
  }
  if (task.requiredActions && (afresh || !hasShippedProof(simulation)))
    checkPlan(simulation, task.requiredActions);
  return {
    simulation,
    apartment: sceneReference(task.apartment, file),
    task: {
      ...task,
      verification: task.verification ?? 'solver',
      crossRoom: task.crossRoom ?? isCrossRoom(simulation),
      requiredActions,
    },
  };
}

/** Throws an `InputError` that names the file, the place and the cause of each fault. */
export function proveTask(source: TaskSource): ProvedTask {
  return proveSearched(source, undefined, { afresh: true });
}

/** As `proveTask`, with what `searchPlan` gave. The plan of an unchanged shipped task is replayed only `afresh`. */
export function proveSearched(
  source: TaskSource,
  searched: Search | undefined,
  { afresh = false } = {},
): ProvedTask {
  try {
    return prove(source, searched, afresh);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw refusalOf(error.faults, source.explain);
  }
}

/** A task that came as one JSON value. `name` stands for it in errors. */
export function sourceOfValue(name: string, value: unknown): TaskSource {
  const {
    sources: [source],
    problems,
  } = tasksIn(inlineJson(name, value), ['.']);
  if (!source) throw new InputError(problems.join('\n') || 'Expected a task.');
  return source;
}
