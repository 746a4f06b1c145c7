import type { Pictures } from '../../agents/agent';
import { memo } from '../../base/memo';
import type { Scene } from '../../sim/scene/scene';
import { wholeOf } from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';
import type { Camera } from './camera';

const floorPlanOf = memo(async (scene: Scene) =>
  (await import('./floor-plan')).floorPlanPicture(scene),
);

const wholesOf = memo((scene: Scene) =>
  Object.fromEntries(
    scene.objects
      .filter(({ partOf }) => partOf)
      .map((part) => [part.id, wholeOf(scene, part).class]),
  ),
);

export function picturesOf(
  camera: Pick<Camera, 'take'>,
  scene: Scene,
  state: WorldState,
): Pictures {
  return {
    floorPlan: () => floorPlanOf(scene),
    view: async () => ({ image: await camera.take(scene, state), wholes: wholesOf(scene) }),
  };
}
