/** Turns where an episode comes from into its simulation. */
import { LRUCache } from 'lru-cache';
import { generateChallenge } from '../../authoring/challenge/generate';
import { varyTask } from '../../authoring/vary-task';
import { bitsOf } from '../../base/seeding';
import type { Scene } from '../../sim/scene/scene';
import { Simulation } from '../../sim/simulation';
import type { Task } from '../../sim/task/task';
import type { Fresh, Settings } from './requests';

/** It can be sent to another thread. `scene` is the scene's number, and equal `key`s give equal tasks. */
export type Origin = { readonly key: string; readonly scene: number } & (
  { readonly task: Task; readonly seed: number | null } | (Fresh & { readonly seed: number })
);

/** `tasks generate` and the shipped suite count a seed's tasks from 0, so none of theirs is drawn for training. */
const TRAINING_INDEX = -1;

/** The rollouts of a group start from one simulation, at about the same time. */
const RECENT_STARTS = 64;

function build(origin: Origin, scene: Scene, vary: Settings['vary']): Simulation {
  if ('task' in origin) {
    const original = new Simulation(scene, origin.task);
    return origin.seed === null ? original : varyTask(original, vary, origin.seed);
  }
  const { family, level, seed } = origin;
  const twins = generateChallenge({
    scene,
    apartment: scene.id,
    family,
    level,
    seed,
    index: TRAINING_INDEX,
  });
  const drawn = twins[bitsOf('twin', seed) % twins.length];
  if (!drawn) throw new Error('The generator gave no task.');
  return drawn.simulation;
}

export function simulationBuilder(
  vary: Settings['vary'],
): (origin: Origin, scene: Scene) => Simulation {
  const recent = new LRUCache<string, Simulation>({ max: RECENT_STARTS });
  return (origin, scene) => {
    const simulation = recent.get(origin.key) ?? build(origin, scene, vary);
    recent.set(origin.key, simulation);
    return simulation;
  };
}
