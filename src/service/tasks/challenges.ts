import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { generateChallenge, type ChallengeRequest } from '../../authoring/challenge/generate';
import { loadScene, requireScene, sceneReference } from '../../authoring/load-scene';
import { InputError } from '../../base/errors';
import { inBackground } from '../../host/background';
import type { Task } from '../../sim/task/task';
import type { Family } from '../../sim/task/tiers';
import type { Generation } from './views';

const APARTMENTS = [1, 2, 3, 4, 5].map((number) => `apartment_${number}`);

type Draw = Pick<ChallengeRequest, 'family' | 'level' | 'seed' | 'index'> & {
  readonly scene?: string | undefined;
};

/** The five apartments take turns. */
export function apartmentFor(turn: number): string {
  return APARTMENTS.at(turn % APARTMENTS.length) ?? '';
}

function drawTasks({ scene, ...request }: Draw): Task[] {
  const name = scene ?? apartmentFor(request.seed + request.index);
  const file = requireScene(name);
  const place = { scene: loadScene(file), apartment: sceneReference(name, file) };
  return generateChallenge({ ...request, ...place }).map(({ task }) => task);
}

export const DRAWING = { name: 'draw', work: drawTasks };

/** Twins are never parted, so an odd count of them is rounded up. */
export async function generateChallenges(
  family: Family,
  {
    scene,
    level = 1,
    seed,
    count,
  }: { scene?: string | undefined; level?: number | undefined; seed: number; count: number },
): Promise<Generation> {
  const tasks = new Map<string, Task>();
  for (let index = 0; tasks.size < count && index < 2 * count; index++) {
    try {
      for (const task of await inBackground(DRAWING, { family, level, seed, index, scene }))
        tasks.set(task.id, task);
    } catch (error) {
      if (!(error instanceof InputError) || tasks.size === 0) throw error;
      return { tasks: [...tasks.values()], rejects: [], error: error.message };
    }
    await yieldToEventLoop();
  }
  return { tasks: [...tasks.values()], rejects: [], error: null };
}
