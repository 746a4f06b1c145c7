/** All that sight needs of the objects' states. Two layouts are compared by the identity of their targets. */
import { memo } from '../../base/memo';
import type { Scene, SceneObject } from '../scene/scene';
import { findObject, isShutIn, supportOf } from './frames';
import { sightTargetOf, type SightTarget } from './sight-target';
import type { ObjectState, ObjectStates } from './state';

export interface Layout {
  /** In the scene's order. Null for what is shut in. */
  readonly targets: readonly (SightTarget | null)[];
  /** The ids of the doors, drawers and lids that are open. */
  readonly open: readonly string[];
}

/** Works each layout out from the last, since two states of a scene share most of their objects' states. */
class Layouts {
  readonly #scene: Scene;
  /** The objects whose own state can change a layout, with that state in the last one. */
  readonly #watched: { readonly object: SceneObject; state: ObjectState | undefined }[];
  #last: Layout | undefined;

  constructor(scene: Scene) {
    const doors = new Set(
      scene.objects.flatMap(({ enclosedBy, movesWith }) => [enclosedBy, movesWith]),
    );
    this.#scene = scene;
    this.#watched = scene.objects
      .map((object) => ({ object, state: undefined }))
      .filter(
        ({ object }) => object.portable || object.joint !== undefined || doors.has(object.id),
      );
  }

  of(objects: ObjectStates): Layout {
    const scene = this.#scene;
    const moved = new Set<SceneObject>();
    const open: string[] = [];
    for (const entry of this.#watched) {
      const state = objects[entry.object.id];
      if (state?.is_open === true) open.push(entry.object.id);
      if (entry.object.portable && state !== entry.state) moved.add(entry.object);
      entry.state = state;
    }
    const last = this.#last;
    const swung = last ? swungBetween(last, { open }) : [];
    if (last && moved.size === 0 && swung.length === 0) return last;

    const isSwung = (id: string | undefined): boolean => id !== undefined && swung.includes(id);
    const follows = (object: SceneObject | undefined): boolean =>
      isSwung(object?.id) || isSwung(object?.enclosedBy) || isSwung(object?.movesWith);
    const targets = scene.objects.map((object, index) => {
      const isStill =
        last &&
        !(object.portable && moved.has(object)) &&
        (swung.length === 0 ||
          !(follows(object) || follows(findObject(scene, supportOf(objects, object)))));
      if (isStill) return last.targets[index] ?? null;
      return isShutIn(scene, objects, object) ? null : sightTargetOf(scene, objects, object);
    });
    return (this.#last = { targets, open });
  }
}

/** The ids that are open in just one of them. */
export function swungBetween(a: Pick<Layout, 'open'>, b: Pick<Layout, 'open'>): string[] {
  return [
    ...a.open.filter((id) => !b.open.includes(id)),
    ...b.open.filter((id) => !a.open.includes(id)),
  ];
}

const layoutsOf = memo((scene: Scene) => {
  const layouts = new Layouts(scene);
  return memo((objects: ObjectStates) => layouts.of(objects));
});

export function layoutOf(scene: Scene, objects: ObjectStates): Layout {
  return layoutsOf(scene)(objects);
}
