/** The agent's own pictures after `move_to`, in a scene as it starts. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Camera } from '../../src/service/pictures/camera';
import { aboutAxis, multiply, placeBox, toLocal } from '../../src/sim/geometry/transform';
import { BODY, DEFAULT_LIMITS } from '../../src/sim/rules';
import { boundsAround, boxOf, cornersOf } from '../../src/sim/scene/bounds';
import { partsOf } from '../../src/sim/scene/matching';
import type { Scene, SceneObject } from '../../src/sim/scene/scene';
import { frameOf, isShutIn } from '../../src/sim/world/frames';
import { initialObjects } from '../../src/sim/world/initial-state';
import { stanceAt } from '../../src/sim/world/stance';
import type { WorldState } from '../../src/sim/world/state';

/** In shares of the picture, from its top left. */
export type Box = readonly [left: number, top: number, right: number, bottom: number];

export interface Visit {
  readonly class: string;
  readonly file: string;
  /** Around the object's bounds, as they lie in the picture. */
  readonly box: Box;
}

/** A corner behind the eye counts as this near in front of it, and so lies off the picture's edge. */
const NEAREST = 0.01;

function boxInPicture(scene: Scene, { pose, objects }: WorldState, object: SceneObject): Box {
  const eye = {
    position: [pose.x, BODY.eyeHeight, pose.z] as const,
    rotation: multiply(aboutAxis('y', pose.yaw), aboutAxis('x', pose.pitch)),
  };
  const share = (tangent: number): number => Math.min(1, Math.max(0, 0.5 + tangent / 2));
  const { min, max } = boundsAround(
    [object, ...partsOf(scene, object)]
      .flatMap((each) => {
        const frame = frameOf(scene, objects, each);
        return frame ? cornersOf(placeBox(frame, boxOf(each.bounds))) : [];
      })
      .map((corner) => {
        const [x, y, z] = toLocal(eye, corner);
        return [share(x / Math.max(z, NEAREST)), share(-y / Math.max(z, NEAREST)), 0];
      }),
  );
  return [min[0], min[1], max[0], max[1]];
}

/** The agent sets out from the entry of each object's room. What is shut in, or out of reach, is not visited. */
export async function visit(
  scenes: readonly Scene[],
  isWanted: (object: SceneObject) => boolean,
  folder: string,
): Promise<Visit[]> {
  mkdirSync(folder, { recursive: true });
  const camera = new Camera();
  const visits: Visit[] = [];
  try {
    for (const [index, scene] of scenes.entries()) {
      const objects = initialObjects(scene, {}, []);
      for (const { id, entry } of scene.rooms) {
        const start = { pose: entry, holding: null, highlighted: null, objects, progress: {} };
        for (const object of scene.objects.filter((each) => each.room === id && isWanted(each))) {
          if (isShutIn(scene, objects, object)) continue;
          const pose = stanceAt({ scene, state: start, range: DEFAULT_LIMITS.range }, object);
          if (!pose) continue;
          const state = { ...start, pose };
          const image = await camera.take(scene, state);
          const file = join(folder, `${object.id}-${index + 1}.jpg`);
          writeFileSync(file, image.slice(image.indexOf(',')), 'base64');
          visits.push({ class: object.class, file, box: boxInPicture(scene, state, object) });
        }
      }
    }
  } finally {
    await camera.close();
  }
  return visits;
}
