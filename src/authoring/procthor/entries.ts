/** Where the agent starts, and where it comes into each room. */
import { wrapDegrees } from '../../sim/geometry/angles';
import { planDistance, type Point } from '../../sim/geometry/vector';
import type { Scene } from '../../sim/scene/scene';
import { floorOf } from '../../sim/world/floor';
import { initialObjects } from '../../sim/world/initial-state';
import { sees } from '../../sim/world/sight';
import { situationIn } from './access';
import type { RoomFile } from './rooms';
import type { Site } from './site';

type Stance = RoomFile['entry'];

/** On the free cell nearest to a point of a scene of one room. */
export function standingNear(scene: Scene, point: Point, yaw: number): Stance {
  const [cell] = floorOf(scene).toSorted(
    (a, b) => planDistance(a.point, point) - planDistance(b.point, point),
  );
  return { at: [...(cell?.point ?? point)], yaw: wrapDegrees(Math.round(yaw)) };
}

const GLANCES = [0, 25, -25, 50, -50, 75, -75];

/** The entry pose: the threshold and direction from which the most objects can be seen. */
export function entryOf(scene: Scene, { thresholds }: Site): Stance {
  const objects = initialObjects(scene, undefined, []);
  const views = thresholds
    .flatMap(({ at, yaw }) => GLANCES.map((glance) => standingNear(scene, at, yaw + glance)))
    .map((stance) => {
      const [x, z] = stance.at;
      const situation = situationIn(scene, objects, { x, z, yaw: stance.yaw, pitch: 0 });
      return { stance, seen: scene.objects.filter((object) => sees(situation, object)).length };
    });
  return views.reduce((best, view) => (view.seen > best.seen ? view : best)).stance;
}
