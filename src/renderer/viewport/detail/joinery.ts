import type { Primitive } from '../../../sim/scene/shape';
import type { MeshSurface } from '../mesh-part';
import { layered, painted, tinted } from './paint';
import { printed, sizeOfShape, type Detail, type Details, type Sketch } from './sketch';
import { plate, SIDES } from './solids';

/** A thin panel on a front gets the line of shadow around it that the baked light is too coarse for. */
export function panelled(sketch: Sketch, primitive: Primitive): MeshSurface[] | undefined {
  const [across, up, thickness] = sizeOfShape(primitive.shape);
  if (
    primitive.shape.kind !== 'box' ||
    thickness > 0.018 ||
    Math.min(across, up) < 0.15 ||
    primitive.material.endsWith('tile')
  )
    return undefined;
  const material = { color: sketch.materialOf(primitive).color, roughness: 0.8 };
  const groove = 0.006;
  const grooves = printed(primitive, 'front', (width, height) =>
    layered(
      SIDES.flatMap((side) =>
        painted(
          material,
          tinted(
            plate(width, groove, [0, (side * (height - groove)) / 2]),
            () => 0.6 - 0.15 * side,
          ),
          tinted(plate(groove, height, [(side * (width - groove)) / 2, 0]), () => 0.6),
        ),
      ),
    ),
  );
  return [...sketch.drawn(primitive), ...grooves];
}

const fronted: Detail = (sketch) => sketch.each((primitive) => panelled(sketch, primitive));

export const JOINERY: Details = {
  apartment_door: fronted,
  bar_cabinet_door: fronted,
  cabinet_door: fronted,
  counter: fronted,
  sideboard_door: fronted,
  wardrobe_door: fronted,
};
