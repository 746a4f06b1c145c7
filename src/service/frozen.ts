/** What a run freezes, so that it opens and resumes whatever becomes of the files it was made from. */
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { AgentChoice } from '../agents/player';
import { mean } from '../analysis/statistics';
import type { ProvedTask } from '../authoring/prove-task';
import { InputError } from '../sim/faults';
import { describeGoal } from '../sim/goal/describe';
import type { ClauseOutline } from '../sim/goal/outline';
import { counts, metIds } from '../sim/goal/progress';
import { sideEffects } from '../sim/goal/side-effects';
import { hashOf } from '../sim/hash';
import { memo } from '../sim/memo';
import { RULES_VERSION, type Limits } from '../sim/rules';
import type { Scene } from '../sim/scene/scene';
import { Simulation } from '../sim/simulation';
import type { Task } from '../sim/task/task';
import type { Observation } from '../sim/world/observation';
import type { WorldState } from '../sim/world/state';
import type { Connection } from '../store/connection';
import { getContent, putContent } from '../store/contents';
import { insertEpisode, type EpisodeRow, type Standing } from '../store/episodes';
import { findRun, insertRun, type RunRow } from '../store/runs';
import type { Moment } from '../store/steps';
import type { Shards } from './experiments/shards';
import { VERSION } from './installation';
import { stateHashOf, taskHashOf } from './state-hash';

/** The agents that play from outside the service: through the agent protocol, and by hand. */
export const EXTERNAL = 'external';
export const HUMAN = 'human';

type UnversionedConfig = (
  AgentChoice | { readonly agent: typeof EXTERNAL } | { readonly agent: typeof HUMAN }
) &
  Pick<AgentChoice, 'own'> & {
    readonly limits: Limits;
    /** The selection, as it was given. */
    readonly tasks: string | null;
    readonly seed: number | null;
    readonly concurrency: number | null;
    readonly repeats: number;
    /** For a study's cell: the hash of what was asked for, by which the study knows it again. */
    readonly cell?: string;
    readonly shards?: Shards | undefined;
    /** It holds the reruns of its origin's failures. */
    readonly isAttribution?: boolean;
  };

export type RunConfig = UnversionedConfig & { readonly version: string };

export interface Setup {
  readonly definition: Task;
  readonly goal: readonly ClauseOutline[];
  readonly inventory: Observation['inventory'];
  readonly start: Moment & { readonly state: WorldState };
}

export function configOf(run: Pick<RunRow, 'config'>): RunConfig {
  return JSON.parse(run.config) as RunConfig;
}

export interface NewRun {
  readonly name: string;
  readonly config: UnversionedConfig;
  readonly study?: string | undefined;
  readonly sample?: boolean | undefined;
  readonly origin?: string | undefined;
}

export function requireFreeName(db: Connection, name: string): void {
  if (findRun(db, name))
    throw new InputError(`A run named "${name}" exists already. Choose another name.`, 'name');
}

/** Call it within a write. */
export function createRun(db: Connection, { name, config, study, sample, origin }: NewRun): RunRow {
  requireFreeName(db, name);
  const run: RunRow = {
    id: randomUUID(),
    name,
    agent: config.agent,
    sample: sample ? 1 : 0,
    rulesVersion: RULES_VERSION,
    config: JSON.stringify({ ...config, version: VERSION } satisfies RunConfig),
    createdAt: new Date().toISOString(),
    study: study ?? null,
    note: null,
    origin: origin ?? null,
    untrusted: 0,
  };
  insertRun(db, run);
  return run;
}

export function setupOf(db: Connection, episode: EpisodeRow): Setup {
  return getContent(db, episode.setup) as Setup;
}

export function momentOf(
  simulation: Simulation,
  state: WorldState,
  { room, visible }: Observation,
): Moment {
  return {
    room,
    visible: visible.map(({ id }) => id),
    near: visible.filter(({ near }) => near).map(({ id }) => id),
    met: metIds(simulation.goal, state.progress),
    stateHash: stateHashOf(state),
  };
}

export function standingOf({ scene, goal, start }: Simulation, state: WorldState): Standing {
  const wanted = goal.elements.filter((element) => !counts(element, start.progress));
  const met = metIds(goal, state.progress);
  return {
    goalShare: mean(wanted.map(({ id }) => Number(met.includes(id)))),
    sideEffects: sideEffects(scene, goal, start, state).length,
  };
}

/** One object for each hash, since a scene's physics is built once for each object. */
const scenes = new Map<string, Scene>();

/** Adds an episode of each task to a run, and gives their ids. Call it within a write. */
export function freezeEpisodes(
  db: Connection,
  run: RunRow,
  tasks: readonly ProvedTask[],
  positions: readonly number[] = [],
): string[] {
  const { limits, agent } = configOf(run);
  const freezeScene = memo((scene: Scene) => {
    const hash = putContent(db, run.id, scene);
    if (!scenes.has(hash)) scenes.set(hash, scene);
    return hash;
  });
  return tasks.map(({ task, simulation: proved }, place) => {
    const simulation = isDeepStrictEqual(limits, proved.limits)
      ? proved
      : new Simulation(proved.scene, task, limits);
    const { id, tier, scenario, instruction } = task;
    const { goal, start } = simulation;
    const scene = freezeScene(simulation.scene);
    const observation = simulation.observe(start, 0);
    const setup: Setup = {
      definition: task,
      goal: describeGoal(goal, start.progress),
      inventory: observation.inventory,
      start: { ...momentOf(simulation, start, observation), state: start },
    };
    // Only what an agent can meet counts: not the scene file's path, nor a plan or a wording for diagnosis.
    const taskHash = taskHashOf([id, tier, instruction, task.goal, scene], start);
    return insertEpisode(db, {
      run: run.id,
      position: positions[place] ?? null,
      task: id,
      taskHash,
      tier,
      scenario,
      instruction,
      apartment: simulation.scene.id,
      crossRoom: task.crossRoom ? 1 : 0,
      planSteps: task.requiredActions.length,
      cost: agent === EXTERNAL || agent === HUMAN ? null : 0,
      scene,
      setup: putContent(db, run.id, setup),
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

export function otherRules({ name, rulesVersion }: RunRow): string | null {
  return rulesVersion === RULES_VERSION
    ? null
    : `"${name}" ran under rules version ${rulesVersion}, and this is version ` +
        `${RULES_VERSION}. It can be replayed and labelled, but not executed again.`;
}

export function requireSameRules(run: RunRow): void {
  const fault = otherRules(run);
  if (fault) throw new InputError(fault);
}

export function thaw(db: Connection, run: RunRow, episode: EpisodeRow): Simulation {
  return new Simulation(
    frozenScene(db, episode.scene),
    setupOf(db, episode).definition,
    configOf(run).limits,
  );
}

/** The episode's task as it was proved. */
export function thawTask(db: Connection, run: RunRow, episode: EpisodeRow): ProvedTask {
  const simulation = thaw(db, run, episode);
  return { simulation, task: simulation.task as ProvedTask['task'], apartment: episode.apartment };
}
