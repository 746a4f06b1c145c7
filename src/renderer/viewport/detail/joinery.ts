import type { Primitive } from '../../../sim/scene/shape';
import type { MeshSurface } from '../mesh-part';
import { layered, painted, tinted } from './paint';
import { printed, type Detail, type Details, type Sketch } from './sketch';
import { plate, SIDES } from './solids';

/** A panel on a front gets the line of shadow around it that the baked light is too coarse for. */
export function panelled(sketch: Sketch, primitive: Primitive): MeshSurface[] {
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

/** Every box of a door but the first is a panel. */
const door: Detail = (sketch) =>
  sketch.each(
    (primitive, index) =>
      index > 0 && primitive.shape.kind === 'box' && panelled(sketch, primitive),
  );

/** After a counter's plinth, its two carcasses and its blind cupboard. */
const COUNTER_PANEL = 12;

export const JOINERY: Details = {
  apartment_door: door,
  bar_cabinet_door: door,
  cabinet_door: door,
  counter: (sketch) =>
    sketch.each((primitive, index) => index === COUNTER_PANEL && panelled(sketch, primitive)),
  sideboard_door: door,
  wardrobe_door: door,
};
