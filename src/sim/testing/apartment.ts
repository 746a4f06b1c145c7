import file from '../../../scenes/apartment_1.json';
import { loadPhysics } from '../physics/rapier';
import { resolveScene } from '../scene/resolve';
import { sceneFileSchema } from '../scene/scene-file';
import { Simulation } from '../simulation';
import type { Task } from '../task/task';
import type { WorldState } from '../world/state';

await loadPhysics();

export const apartment = resolveScene(sceneFileSchema.parse(file));

export function taskWith(fields: Partial<Task>): Task {
  const goal = [{ object: 'printer', is_on: true }];
  return {
    id: 'test',
    tier: 'basic',
    scenario: 1,
    apartment: 'apartment_1',
    instruction: 'Test.',
    goal,
    ...fields,
  };
}

export function simulate(fields: Partial<Task> = {}, scene = apartment): Simulation {
  return new Simulation(scene, taskWith(fields));
}

/** Takes a command written as `action target`. */
export function act(simulation: Simulation, state: WorldState, line: string) {
  const [action = null, target = null] = line.split(' ');
  return simulation.step(state, { action, target });
}

/** Takes commands that must all be accepted, and gives the last state. */
export function play(
  simulation: Simulation,
  lines: readonly string[],
  from = simulation.start,
): WorldState {
  return lines.reduce((state, line) => {
    const result = act(simulation, state, line);
    if (!result.ok) throw new Error(`${line}: ${result.message}`);
    return result.state;
  }, from);
}
