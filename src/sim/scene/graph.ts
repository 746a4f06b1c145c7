import type { Room, Scene, SceneObject } from './scene';

/** The paper's Appendix B: a scene without its geometry. */
export interface SceneGraph {
  readonly id: string;
  readonly start: string;
  readonly rooms: readonly Pick<Room, 'id' | 'adjacent'>[];
  readonly objects: readonly (Pick<
    SceneObject,
    'id' | 'class' | 'affordance' | 'portable' | 'room' | 'parent' | 'partOf' | 'state'
  > & { readonly enclosedBy: string | null })[];
}

export function sceneGraph(scene: Scene): SceneGraph {
  return {
    id: scene.id,
    start: scene.start,
    rooms: scene.rooms.map(({ id, adjacent }) => ({ id, adjacent })),
    objects: scene.objects.map((object) => ({
      id: object.id,
      class: object.class,
      affordance: object.affordance,
      portable: object.portable,
      room: object.room,
      parent: object.parent,
      partOf: object.partOf,
      enclosedBy: object.enclosedBy ?? null,
      state: object.state,
    })),
  };
}
