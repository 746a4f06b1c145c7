/** Objects and their whereabouts, as a person would say them. */
import { memo } from '../../base/memo';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import { findObject, roomOf, supportOf, wholeOf } from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';
import { spoken } from './remark';

const byClass = memo((scene: Scene) => Map.groupBy(scene.objects, (object) => object.class));

/** "the pillow", or its id where the scene has several, or where "is" would not follow, as for keys. */
export function nameOf(scene: Scene, object: SceneObject): string {
  const isAlone = (byClass(scene).get(object.class) ?? []).every((other) => other === object);
  return isAlone && !/[^s]s$/.test(object.class) ? `the ${spoken(object.class)}` : object.id;
}

/** "on the couch", "in the refrigerator". A surface goes by the furniture that it is part of. */
export function atSurface(scene: Scene, surface: SceneObject): string {
  const whole = wholeOf(scene, surface);
  return `${surface.enclosedBy ? 'in' : 'on'} ${nameOf(scene, whole)}`;
}

export function whereabouts(scene: Scene, state: WorldState, object: SceneObject): string {
  const room = roomOf(state.objects, object);
  const support = findObject(scene, supportOf(state.objects, object));
  if (room === null) return "in the agent's hand";
  if (support) return atSurface(scene, support);
  return `${object.portable ? 'on the floor of' : 'in'} the ${spoken(room)}`;
}
