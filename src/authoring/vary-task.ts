/** Seeded variations of a task: the same wording and goal, from another start. */
import { isDeepStrictEqual } from 'node:util';
import { ContentError } from '../base/errors';
import { randomStream } from '../base/seeding';
import { variationId } from '../base/variation-id';
import { standingPoint } from '../sim/geometry/vector';
import { placesOf } from '../sim/goal/needs';
import { isNamed } from '../sim/scene/matching';
import { isMentioned } from '../sim/scene/mentions';
import type { SceneObject } from '../sim/scene/scene';
import { Simulation } from '../sim/simulation';
import { solve } from '../sim/solver/solver';
import type { Task } from '../sim/task/task';
import { floorOf } from '../sim/world/floor';
import { findObject, roomAt, supportOf } from '../sim/world/frames';
import { hasFreeSpot } from '../sim/world/placement';
import { Dice } from './challenge/dice';

export const VARIABLE = ['start', 'objects'] as const;
export type Variable = (typeof VARIABLE)[number];

/** Things that the goal does not name move too, or being out of place would give a needed one away. */
const OTHERS_MOVED = 4;

const MOST_DRAWS = 20;

/** The instruction speaks from the room in which the agent starts. */
const SPEAKS_OF_HERE = /\b(here|this room)\b/i;

function variedStart({ scene, task, start }: Simulation, dice: Dice): Task['start'] {
  if (task.start?.pose) return task.start;
  const isTied = !!task.start?.room || SPEAKS_OF_HERE.test(task.instruction);
  const { id } = isTied ? roomAt(scene, standingPoint(start.pose)) : dice.one(scene.rooms);
  const cells = floorOf(scene).filter(({ room }) => room === id);
  const [x, z] = dice.one(cells).point;
  return { pose: { x, z, yaw: 15 * dice.between(0, 23) } };
}

function isOpenSurface(object: SceneObject | undefined): object is SceneObject {
  return !!object?.surface && !object.enclosedBy;
}

/** A thing stays if it is shut away, or if the task sets it up or names its place, so that the instruction stays true. */
function mayMove({ scene, task, start }: Simulation, object: SceneObject): boolean {
  const support = findObject(scene, supportOf(start.objects, object));
  return (
    object.portable &&
    isOpenSurface(support) &&
    !isMentioned(scene, task.instruction, support) &&
    !Object.keys(task.initialStates ?? {}).some((name) => isNamed(object, name))
  );
}

/** Each keeps to its room, so the inventory, and any clause about a room, are as they were. */
function variedObjects(simulation: Simulation, dice: Dice): Task['initialStates'] {
  const { scene, task, goal, start } = simulation;
  const named = new Set(goal.clauses.flatMap(({ candidates }) => candidates));
  const places = new Set(goal.clauses.flatMap((clause) => placesOf(scene, clause)));
  const surfaces = scene.objects.filter((each) => isOpenSurface(each) && !places.has(each));
  const things = dice.shuffled(scene.objects.filter(({ portable }) => portable));
  const movable = (isNeeded: boolean): IteratorObject<SceneObject> =>
    things.values().filter((each) => named.has(each) === isNeeded && mayMove(simulation, each));

  const setUp = { ...task.initialStates };
  for (const object of [...movable(true), ...movable(false).take(OTHERS_MOVED)]) {
    const surface = dice
      .shuffled(surfaces.filter(({ room }) => room === object.room))
      .find((each) => hasFreeSpot(scene, start.objects, object, each));
    if (surface) setUp[object.id] = { on_top_of: surface.id };
  }
  return setUp;
}

/** Null unless the goal starts as far along as the original's, and the solver meets it in time. */
function proved(original: Simulation, task: Task): Simulation | null {
  const { scene, limits, start } = original;
  try {
    const simulation = new Simulation(scene, task, limits);
    const plan = isDeepStrictEqual(simulation.start.progress, start.progress) && solve(simulation);
    if (!plan || plan.length > limits.maxSteps) return null;
    // Nobody else holds this task yet, and setting it up again would double the cost.
    task.requiredActions = plan.map(({ action, target }) => ({ action: action ?? '', target }));
    return simulation;
  } catch (error) {
    if (error instanceof ContentError) return null;
    throw error;
  }
}

/** The same arguments give the same task, whose id is the original's with `~seed`. It is the original if no draw can be proved. */
export function varyTask(
  original: Simulation,
  what: readonly Variable[],
  seed: number,
): Simulation {
  const { task } = original;
  for (let attempt = 0; attempt < MOST_DRAWS; attempt++) {
    const dice = new Dice(randomStream('variation', task.id, seed, attempt));
    const varied = proved(original, {
      ...task,
      id: variationId(task.id, seed),
      // Only the solver has seen the variation.
      verification: 'solver',
      ...(what.includes('start') && { start: variedStart(original, dice) }),
      ...(what.includes('objects') && { initialStates: variedObjects(original, dice) }),
    });
    if (varied) return varied;
  }
  return original;
}
