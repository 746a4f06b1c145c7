/** The space that an object takes and offers, in its own frame. */
import { classTraits } from '../../sim/catalogue/classes';
import { flatParts, type Model } from '../../sim/catalogue/model';
import type { Vec3 } from '../../sim/geometry/vector';
import { boxOf, sizeOf } from '../../sim/scene/bounds';
import { collidersOf } from '../../sim/scene/colliders';
import { classOf, modelOf, type Appearance } from '../../sim/scene/model-of';
import { outerBounds } from '../../sim/scene/resize';
import type { Surface } from '../../sim/scene/scene';
import type { Collider } from '../../sim/scene/shape';

export interface Ledge extends Surface {
  /** Its place among the body's parts, unless it is the body's own top. */
  readonly part: number | undefined;
  readonly shutBy: 'door' | 'drawer' | undefined;
}

export interface Body {
  readonly look: Appearance;
  readonly portable: boolean;
  readonly size: Vec3;
  readonly outline: Collider;
  /** Finer than the outline where that matters: a chair goes under a table, and a cup on a shelf. */
  readonly solids: readonly Collider[];
  readonly partClasses: readonly string[];
  readonly ledges: readonly Ledge[];
}

export function bodyOf(look: Appearance, ceiling: number): Body {
  const model = modelOf(look, ceiling);
  if (Array.isArray(model)) throw new Error(`${look.id}: ${model[1]}`);
  const parts = flatParts(model);
  const ledgeOf = (owner: Model, part?: number): Ledge[] => {
    const joint = parts.find(({ encloses }) => encloses?.some((each) => each === owner))?.joint;
    const shutBy = joint && (joint.kind === 'slide' ? 'drawer' : 'door');
    return owner.surface ? [{ ...owner.surface, part, shutBy }] : [];
  };
  const ledges = [...ledgeOf(model), ...parts.flatMap(ledgeOf)];
  const bounds = outerBounds(model);
  const outline = boxOf(bounds);
  return {
    look,
    portable: classTraits(classOf(look)).portable,
    size: sizeOf(bounds),
    outline,
    solids:
      ledges.length > 0
        ? [model, ...parts].flatMap(({ pieces }) => collidersOf(pieces))
        : [outline],
    partClasses: parts.map((part) => part.class),
    ledges,
  };
}
