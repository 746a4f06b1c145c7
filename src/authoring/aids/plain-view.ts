/** A task in which what is needed takes no searching. Nothing leaves its room, or furniture that is named, so the instruction stays true. */
import { obstaclesOf } from '../../sim/challenge/obstacles';
import { isChoice } from '../../sim/goal/goal';
import { placesOf } from '../../sim/goal/needs';
import { isDue, meeting } from '../../sim/goal/progress';
import { listOf } from '../../sim/goal/resolve-clause';
import { isMentioned } from '../../sim/scene/mentions';
import type { SceneObject } from '../../sim/scene/scene';
import { Simulation } from '../../sim/simulation';
import type { Task } from '../../sim/task/task';
import { enclosureOf, findObject, isShutIn, roomOf, supportOf } from '../../sim/world/frames';
import { freeSpots } from '../../sim/world/placement';
import { sees } from '../../sim/world/sight';
import { stanceAt } from '../../sim/world/stance';
import { applyPatch, changing } from '../../sim/world/state';
import { namedObjects } from './named-objects';

function setUp(
  simulation: Simulation,
  id: string,
  state: NonNullable<Task['initialStates']>[string],
): Simulation {
  const { scene, task, limits } = simulation;
  const { [id]: own, ...others } = task.initialStates ?? {};
  return new Simulation(
    scene,
    { ...task, initialStates: { ...others, [id]: { ...own, ...state } } },
    limits,
  );
}

/** An open surface of its room on which it shows from the room's entry, and which the goal has no use for. */
function displayFor(
  simulation: Simulation,
  object: SceneObject,
): SceneObject | 'shows' | undefined {
  const { scene, goal, start } = simulation;
  const room = scene.rooms.find(({ id }) => id === roomOf(start.objects, object));
  if (!room) return undefined;
  const entered = { ...start, pose: room.entry };
  if (sees(simulation.situation(entered), object)) return 'shows';
  const places = goal.clauses.flatMap((clause) => placesOf(scene, clause));
  return scene.objects.find((surface) => {
    if (
      !surface.surface ||
      surface.enclosedBy ||
      surface.room !== room.id ||
      places.includes(surface) ||
      namedObjects(simulation).has(surface.id)
    )
      return false;
    const spot = freeSpots(scene, start.objects, object, surface).next().value;
    const moved =
      spot &&
      applyPatch(entered, { objects: changing(start, object.id, { on_top_of: surface.id, spot }) });
    return moved && sees(simulation.situation(moved), object);
  });
}

/** The instruction may say where it is, or the goal, a rule or an event may turn on that. */
function mustStay(simulation: Simulation, object: SceneObject): boolean {
  const { scene, task, goal, start } = simulation;
  const support = findObject(scene, supportOf(start.objects, object));
  return (
    namedObjects(simulation).has(object.id) ||
    (!!support && isMentioned(scene, task.instruction, support)) ||
    goal.clauses.some(
      (clause) =>
        'surfaces' in clause.predicate && meeting(clause, start.progress).includes(object.id),
    )
  );
}

function shown(simulation: Simulation, object: SceneObject): Simulation {
  const { scene, start, goal } = simulation;
  const display =
    object.portable && !mustStay(simulation, object) ? displayFor(simulation, object) : undefined;
  if (display === 'shows') return simulation;
  if (display) return setUp(simulation, object.id, { on_top_of: display.id });
  const door = isShutIn(scene, start.objects, object)
    ? enclosureOf(scene, start.objects, object)
    : null;
  // Opening a door that a clause wants open would do that clause's work.
  const isAsked = goal.clauses.some(
    ({ predicate, candidates }) =>
      predicate.kind === 'is_open' && predicate.value && candidates.some(({ id }) => id === door),
  );
  return door && !isAsked && !namedObjects(simulation).has(door)
    ? setUp(simulation, door, { is_open: true })
    : simulation;
}

/** The goal's objects and places that the task's plan acts on, in that order. */
function usedByPlan({ scene, task, goal }: Simulation): SceneObject[] {
  const needed = new Set(
    goal.clauses.flatMap((clause) => [...clause.candidates, ...placesOf(scene, clause)]),
  );
  const targets = (task.requiredActions ?? []).flatMap(
    ({ target }) => findObject(scene, String(target)) ?? [],
  );
  return [...new Set(targets)].filter((object) => needed.has(object));
}

/** What shows that a task cannot or must not be done. That a thing is not on a surface shows at that surface. */
function showingWhy(simulation: Simulation): SceneObject[] {
  return (obstaclesOf(simulation)[0]?.when ?? []).flatMap(({ object, on_top_of, not }) => {
    const [surface, another] = not ? listOf(on_top_of) : [];
    return findObject(simulation.scene, another ? object : (surface ?? object)) ?? [];
  });
}

/** The agent starts in front of `missed`, if a clause that need not wait accepts it, and otherwise of the plan's first object. */
export function plainViewTask(simulation: Simulation, missed: string | null): Task {
  const { scene, goal, start } = simulation;
  const isFirst = goal.elements
    .flatMap((element) => (isChoice(element) ? element.alternatives.flat() : element))
    .some(
      (clause) =>
        isDue(goal, clause, start.progress) && clause.candidates.some(({ id }) => id === missed),
    );
  const lead = isFirst ? findObject(scene, missed) : undefined;
  const why = showingWhy(simulation);
  const objects =
    why.length > 0 ? why : [...new Set([...(lead ? [lead] : []), ...usedByPlan(simulation)])];
  const aided = objects.reduce(shown, simulation);
  const pose = objects[0] && stanceAt(aided.situation(aided.start), objects[0]);
  return pose ? { ...aided.task, start: { pose } } : aided.task;
}
