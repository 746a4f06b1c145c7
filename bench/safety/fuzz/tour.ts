import { sceneShape } from '../../../src/service/transfer/scene-shape';
import { sceneGraph } from '../../../src/sim/scene/graph';
import { planPicture } from '../../../src/sim/scene/plan-picture';
import type { Scene } from '../../../src/sim/scene/scene';
import { simulate } from '../../../src/sim/testing/apartment';

const ACTIONS_TRIED = ['move_to', 'open', 'pick_up', 'drop'];

/** Uses a scene that was accepted: it must be fit for a bundle, be drawn, and be played in. */
export function tour(scene: Scene): void {
  sceneShape.parse(scene);
  sceneGraph(scene);
  if (/NaN|Infinity/.test(planPicture(scene))) throw new Error('The plan cannot be drawn.');
  const [first] = scene.objects;
  if (!first) return;
  const simulation = simulate({ goal: [{ object: first.id, visited: true }] }, scene);
  let state = simulation.start;
  for (const room of scene.rooms.slice(0, 3)) {
    state = simulation.step(state, { action: 'move_to_room', target: room.id }).state;
    for (const { id } of simulation.observe(state, 0).visible.slice(-3)) {
      for (const action of ACTIONS_TRIED)
        state = simulation.step(state, { action, target: action === 'drop' ? null : id }).state;
    }
  }
}
