/** What a run freezes, so that it opens and resumes whatever becomes of the files it was made from. */
import { isDeepStrictEqual } from 'node:util';
import { designOf } from '../../agents/registry';
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { hashOf } from '../../base/hash';
import { memo } from '../../base/memo';
import type { EpisodeRow } from '../../records/episode';
import { specOf, type RunRow } from '../../records/run';
import { askedLimits, limitsUnder } from '../../records/settings/limits';
import type { Snapshot } from '../../records/step';
import { describeGoal } from '../../sim/goal/describe';
import type { ClauseOutline } from '../../sim/goal/outline';
import type { Limits } from '../../sim/rules';
import type { Scene } from '../../sim/scene/scene';
import { Simulation } from '../../sim/simulation';
import type { Task } from '../../sim/task/task';
import { scenarioOf } from '../../sim/task/tiers';
import type { Observation } from '../../sim/world/observation';
import type { WorldState } from '../../sim/world/state';
import type { Connection } from '../../store/connection';
import { getContent, putContent } from '../../store/contents';
import { insertEpisode } from '../../store/episodes';
import { snapshotOf } from './snapshot';
import { taskHashOf } from './state-hash';

export interface Setup {
  readonly definition: Task;
  readonly goal: readonly ClauseOutline[];
  readonly inventory: Observation['inventory'];
  readonly start: Snapshot & { readonly state: WorldState };
  /** Present where the episode's limit is not its run's. */
  readonly maxSteps?: number;
}

export function setupOf(db: Connection, episode: EpisodeRow): Setup {
  return getContent(db, episode.setup) as Setup;
}

/** One object for each hash, since a scene's physics is built once for each object. */
const scenes = new Map<string, Scene>();

/** Stores a task with its start, and gives their hashes. Call it within a write. */
export function freezeSetup(
  db: Connection,
  run: RunRow,
  simulation: Simulation,
  scene: string,
  task: Task = simulation.task,
): Pick<EpisodeRow, 'taskHash' | 'setup'> {
  const { goal, start, limits } = simulation;
  const observation = simulation.observe(start, 0);
  const setup: Setup = {
    definition: task,
    goal: describeGoal(goal, start.progress),
    inventory: observation.inventory,
    start: { ...snapshotOf(simulation, start, observation), state: start },
    ...(limits.maxSteps !== specOf(run).limits.maxSteps && { maxSteps: limits.maxSteps }),
  };
  const { rules, events, obstacles, answers, questions, told } = task;
  const challenge = start.challenge ? [{ rules, events, obstacles, answers, questions, told }] : [];
  return {
    // Only what an agent can meet counts: not the scene file's path, nor a plan or a wording for diagnosis.
    taskHash: taskHashOf(
      [task.id, task.tier, task.instruction, task.goal, scene, ...challenge],
      start,
    ),
    setup: putContent(db, run.id, setup),
  };
}

export function limitsOf(run: RunRow, { maxSteps }: Setup): Limits {
  const { limits } = specOf(run);
  return maxSteps ? { ...limits, maxSteps } : limits;
}

/** Adds an episode of each task to a run, and gives their ids. Call it within a write. */
export function freezeEpisodes(
  db: Connection,
  run: RunRow,
  tasks: readonly ProvedTask[],
  positions: readonly number[] = [],
): string[] {
  const freezeScene = memo((scene: Scene) => {
    const hash = putContent(db, run.id, scene);
    if (!scenes.has(hash)) scenes.set(hash, scene);
    return hash;
  });
  return tasks.map(({ task, simulation: proved }, place) => {
    const limits = limitsUnder(askedLimits(specOf(run)), task);
    const simulation = isDeepStrictEqual(limits, proved.limits)
      ? proved
      : new Simulation(proved.scene, task, limits);
    const { id, tier, instruction } = task;
    const scene = freezeScene(simulation.scene);
    return insertEpisode(db, {
      run: run.id,
      position: positions[place] ?? null,
      task: id,
      ...freezeSetup(db, run, simulation, scene, task),
      tier,
      scenario: scenarioOf(task),
      family: task.family ?? null,
      level: task.level ?? null,
      pair: task.pair ?? null,
      stepLimit: limits.maxSteps === specOf(run).limits.maxSteps ? null : limits.maxSteps,
      instruction,
      apartment: simulation.scene.id,
      crossRoom: task.crossRoom ? 1 : 0,
      planSteps: task.requiredActions.length,
      cost: designOf(run).outside ? null : 0,
      scene,
    });
  });
}

/** Makes a scene that no run holds available to `frozenScene`, and gives its hash. */
export const lendScene = memo((scene: Scene): string => {
  const hash = `lent-${hashOf(scene)}`;
  scenes.set(hash, scene);
  return hash;
});

export function frozenScene(db: Connection, hash: string): Scene {
  const scene = scenes.get(hash) ?? getContent(db, hash);
  if (!(scene instanceof Object && 'rooms' in scene))
    throw new InputError(`No scene is stored under "${hash}".`);
  scenes.set(hash, scene as Scene);
  return scene as Scene;
}

/** `setup` may be given where it has been read already. */
export function frozenSimulation(
  db: Connection,
  run: RunRow,
  episode: EpisodeRow,
  setup = setupOf(db, episode),
): Simulation {
  return new Simulation(frozenScene(db, episode.scene), setup.definition, limitsOf(run, setup));
}

/** The episode's task as it was proved. */
export function frozenTask(db: Connection, run: RunRow, episode: EpisodeRow): ProvedTask {
  const simulation = frozenSimulation(db, run, episode);
  return { simulation, task: simulation.task as ProvedTask['task'], apartment: episode.apartment };
}
