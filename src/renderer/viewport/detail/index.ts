/**
 * Objects as they are drawn. A scene's primitives decide collisions and sight, and are hashed, so they stay coarse.
 * A detail draws its class finely within the same bounds.
 */
import type { SceneObject } from '../../../sim/scene/scene';
import type { Materials, MeshSurface } from '../mesh-part';
import { APPLIANCES } from './appliances';
import { BELONGINGS } from './belongings';
import { BOOKS } from './books';
import { CLOCKS } from './clocks';
import { FOOD } from './food';
import { GADGETS } from './gadgets';
import { JOINERY } from './joinery';
import { PICTURES } from './pictures';
import { PLANTS } from './plants';
import { PLUMBING } from './plumbing';
import { Sketch, type Detail } from './sketch';
import { TABLEWARE } from './tableware';
import { TEXTILES } from './textiles';
import { TOILETRIES } from './toiletries';

/** By class. A class that has none is drawn as its primitives. */
export const DETAILS: ReadonlyMap<string, Detail> = new Map(
  [
    APPLIANCES,
    BELONGINGS,
    BOOKS,
    CLOCKS,
    FOOD,
    GADGETS,
    JOINERY,
    PICTURES,
    PLANTS,
    PLUMBING,
    TABLEWARE,
    TEXTILES,
    TOILETRIES,
  ].flatMap(Object.entries<Detail>),
);

/** In the object's own frame. */
export function detailedSurfaces(object: SceneObject, materials: Materials): MeshSurface[] {
  const sketch = new Sketch(object, materials);
  return DETAILS.get(object.class)?.(sketch) ?? sketch.each();
}
