/** Asks the simulator itself whether a furnished room can be crossed and used. */
import type { Pose } from '../../sim/geometry/pose';
import { resolveScene } from '../../sim/scene/resolve';
import { DEFAULT_LIMITS } from '../../sim/rules';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import { isOnFloor } from '../../sim/world/floor';
import { enclosureOf, wholeOf } from '../../sim/world/frames';
import { initialObjects } from '../../sim/world/initial-state';
import type { Situation } from '../../sim/world/sight';
import { stanceAt } from '../../sim/world/stance';
import type { ObjectStates } from '../../sim/world/state';
import { entriesOf, type Placement } from './placement';
import type { Site } from './site';

export function situationIn(scene: Scene, objects: ObjectStates, pose: Pose): Situation {
  return {
    scene,
    range: DEFAULT_LIMITS.range,
    state: { pose, holding: null, highlighted: null, objects, progress: {} },
  };
}

/** The room alone, which is quick to build. Its joins are walled up, so that it relies on no neighbour. */
export function roomScene({ file, room, thresholds }: Site, placed: readonly Placement[]): Scene {
  const [x, z] = (thresholds[0] ?? room.entry).at;
  return resolveScene({
    ...file,
    start: room.id,
    rooms: [{ ...room, entry: { at: [x, z], yaw: 0 } }],
    doorways: [],
    joins: [],
    windows: [],
    objects: entriesOf(placed),
  });
}

/** The ids of the wholes of which some part cannot be reached, even with its own door open. */
export function outOfReach(scene: Scene): Set<string> {
  const objects = initialObjects(scene, undefined, []);
  const isReached = (object: SceneObject): boolean => {
    const door = enclosureOf(scene, objects, object);
    const opened = door ? { ...objects, [door]: { is_open: true } } : objects;
    const anywhere = { x: 0, z: 0, yaw: 0, pitch: 0 };
    return stanceAt(situationIn(scene, opened, anywhere), object) !== undefined;
  };
  return new Set(
    scene.objects.filter((object) => !isReached(object)).map((object) => wholeOf(scene, object).id),
  );
}

export function isUsable(site: Site, placed: readonly Placement[]): boolean {
  const scene = roomScene(site, placed);
  return site.thresholds.every(({ at }) => isOnFloor(scene, at)) && outOfReach(scene).size === 0;
}
