import { randomStream } from '../../base/seeding';
import type { Scene } from '../scene/scene';
import { Simulation } from '../simulation';
import type { GoalElement } from '../task/task';
import { initialObjects } from '../world/initial-state';
import { freeSpots } from '../world/placement';
import { applyPatch, changing, type WorldState } from '../world/state';

/** So that the solver's choice of spots cannot crowd a surface. */
const MOST_ON_A_SURFACE = 2;

/** Things are carried to other rooms, every third after the one before, and every door must end shut. */
export function longTask(scene: Scene, errands: number, seed: number): Simulation {
  const random = randomStream('long goal', scene.id, seed);
  const shuffled = <Item>(items: readonly Item[]) =>
    items
      .map((item) => ({ item, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  let state = { objects: initialObjects(scene, {}, []) } as WorldState;
  const goal: GoalElement[] = [];
  const roomy = scene.objects.filter(
    ({ surface }) => surface && surface.size[0] * surface.size[1] > 0.25,
  );
  for (const object of shuffled(scene.objects.filter(({ portable }) => portable))) {
    if (goal.length === errands) break;
    for (const surface of shuffled(roomy.filter(({ room }) => room !== object.room))) {
      const load = goal.filter(
        ({ inside, on_top_of }) => (inside ?? on_top_of) === surface.id,
      ).length;
      const spot =
        load < MOST_ON_A_SURFACE && freeSpots(scene, state.objects, object, surface).next().value;
      if (!spot) continue;
      state = applyPatch(state, {
        objects: changing(state, object.id, { on_top_of: surface.id, spot }),
      });
      goal.push({
        id: String(goal.length),
        object: object.id,
        [surface.enclosedBy ? 'inside' : 'on_top_of']: surface.id,
        ...(goal.length % 3 === 2 && { after: [String(goal.length - 1)] }),
      });
      break;
    }
  }
  const doors = scene.objects.filter(({ state }) => 'is_open' in state).map(({ id }) => id);
  const task = {
    id: 'long',
    tier: 'long_horizon',
    scenario: 10,
    apartment: scene.id,
    instruction: 'Tidy up.',
  } as const;
  return new Simulation(
    scene,
    { ...task, goal: [...goal, { object: doors, count: 'all', is_open: false }] },
    { maxSteps: 1000, range: 1.5 },
  );
}
