import { didYouMean } from '../../base/nearest-name';
import { lineage } from '../world/frames';
import type { Scene, SceneObject } from './scene';

export function isNamed(object: SceneObject, name: string): boolean {
  return object.id === name || object.class === name;
}

export function unknownName(scene: Scene, name: string): string | undefined {
  if (scene.objects.some((object) => isNamed(object, name))) return undefined;
  const known = scene.objects.flatMap((object) => [object.class, object.id]);
  return `${scene.id} has no class or object "${name}".${didYouMean(name, known)}`;
}

export function unknownRoom(scene: Scene, name: string): string | undefined {
  const known = scene.rooms.map((room) => room.id);
  if (known.includes(name)) return undefined;
  return `There is no room "${name}".${didYouMean(name, known) || ` The rooms are ${known.join(', ')}.`}`;
}

export function partsOf(scene: Scene, whole: SceneObject): SceneObject[] {
  return scene.objects.filter(
    (object) => object !== whole && lineage(scene, object).includes(whole),
  );
}

/** The surfaces of the named objects and their parts, and those behind the named doors. */
export function surfacesOf(scene: Scene, name: string): SceneObject[] {
  const named = scene.objects.filter((object) => isNamed(object, name));
  return scene.objects.filter(
    (object) =>
      object.surface &&
      named.some(
        (place) => lineage(scene, object).includes(place) || object.enclosedBy === place.id,
      ),
  );
}
