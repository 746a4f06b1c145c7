import type { Primitive } from '../../../sim/scene/shape';
import type { MeshSurface } from '../mesh-part';
import { words } from './labels';
import {
  BACKLIGHT,
  BLACK,
  CHROME,
  gloss,
  GREY,
  layered,
  lit,
  matt,
  painted,
  PAPER,
  satin,
  shownWhile,
  STEEL,
} from './paint';
import { landscape } from './pictures';
import { DROP, laid, type Details, type Print, type Sketch } from './sketch';
import {
  block,
  dot,
  grid,
  hoop,
  loft,
  plate,
  row,
  SIDES,
  tapered,
  TURN,
  wire,
  type Solid,
} from './solids';

const GLASS = gloss('#0f1114');

/** A cupboard's iron handle, as the steel bar that an appliance has. */
function barHandle(primitive: Primitive): MeshSurface[] | undefined {
  const { shape } = primitive;
  if (shape.kind !== 'tube') return undefined;
  return painted(STEEL, wire(shape.radius * 1.5, ...shape.path).translate(...primitive.position));
}

/** A door whose first primitive is its front. The print takes the place of any panel. */
function applianceDoor(sketch: Sketch, print: Print): MeshSurface[] {
  return sketch.each((primitive, index) =>
    index === 0 ? sketch.printedOn(primitive, 'front', print) : (barHandle(primitive) ?? DROP),
  );
}

const notes: Print = (width, height) => {
  const at = (across: number, up: number) => [across * width, up * height] as const;
  const photograph = landscape(0)(width * 0.17, width * 0.12);
  for (const { geometry } of photograph) geometry.translate(...at(0.14, 0.1), 0);
  return layered(
    // The seal, which shows where the door ends and the freezer begins.
    painted(BLACK, plate(width, height * 0.008, at(0, -0.5))),
    painted(
      PAPER,
      plate(width * 0.2, width * 0.28, at(-0.12, 0.06)),
      plate(width * 0.19, width * 0.14, at(0.14, 0.1)),
    ),
    [
      ...photograph,
      ...painted(matt('#59606e'), ...words(width * 0.15, width * 0.19, 6, at(-0.12, 0.05))),
      ...painted(matt('#f2d648'), plate(width * 0.11, width * 0.11, at(0.1, -0.06))),
      ...painted(CHROME, plate(width * 0.16, width * 0.025, at(0, 0.42))),
    ],
    [
      ...painted(gloss('#d2382c'), dot(width * 0.022, at(-0.12, 0.13))),
      ...painted(gloss('#2c6fd2'), dot(width * 0.022, at(0.14, 0.14))),
    ],
  );
};

const keypad: Print = (width, height) =>
  layered(
    painted(GLASS, plate(width * 0.88, height * 0.92)),
    painted(
      GREY,
      ...grid(3, 5, (across, up) =>
        plate(width * 0.17, height * 0.05, [across * width * 0.74, (up * 0.44 - 0.02) * height]),
      ),
      plate(width * 0.66, height * 0.1, [0, -height * 0.36]),
    ),
  );

const burner: Print = (diameter) =>
  layered(
    painted(
      BLACK,
      ...[0.47, 0.35, 0.23].map((share) =>
        dot(diameter * share, [0, 0], diameter * (share - 0.075)),
      ),
      dot(diameter * 0.1),
    ),
  );

export const APPLIANCES: Details = {
  refrigerator_door: (sketch) => applianceDoor(sketch, notes),

  dishwasher_door: (sketch) =>
    applianceDoor(sketch, (width, height) =>
      layered(painted(GREY, ...words(width * 0.14, height * 0.04, 1, [0, -height * 0.4]))),
    ),

  microwave_door: (sketch) =>
    applianceDoor(sketch, (width, height) =>
      layered(
        painted(GLASS, plate(width * 0.92, height * 0.8, [0, 0], height * 0.03)),
        painted(
          gloss('#34383d'),
          plate(width * 0.66, height * 0.58, [-width * 0.04, 0], height * 0.05),
        ),
      ),
    ),

  microwave: (sketch) => {
    const panel = sketch.primitives.findIndex(({ materialWhenOn }) => materialWhenOn) - 1;
    return sketch.each((primitive, index) =>
      index === panel
        ? sketch.printedOn(primitive, 'front', keypad)
        : primitive.shape.kind === 'cylinder' && DROP,
    );
  },

  oven_door: (sketch) =>
    applianceDoor(sketch, (width, height) =>
      layered(
        painted(GLASS, plate(width * 0.92, height * 0.72, [0, -height * 0.08])),
        painted(
          gloss('#2e3034'),
          plate(width * 0.68, height * 0.44, [0, -height * 0.06], height * 0.04),
        ),
        painted(
          GREY,
          ...row(2, (up) => plate(width * 0.66, height * 0.008, [0, (up * 0.34 - 0.08) * height])),
        ),
      ),
    ),

  stove: (sketch) =>
    sketch.each(
      (primitive) =>
        primitive.shape.kind === 'cylinder' && sketch.printedOn(primitive, 'top', burner),
    ),

  washing_machine: (sketch) => {
    const panel = sketch.primitives.findIndex(({ shape }) => shape.kind === 'cylinder') - 1;
    return sketch.each(
      (primitive, index) =>
        index === panel &&
        sketch.printedOn(primitive, 'front', (width, height) =>
          layered(
            painted(
              GREY,
              plate(width, height * 0.02, [0, -height * 0.47]),
              plate(width * 0.004, height * 0.8, [width * 0.13, 0]),
              plate(width * 0.2, height * 0.08, [width * 0.3, -height * 0.26]),
            ),
          ),
        ),
    );
  },

  toaster: (sketch) => {
    const slots = (): Solid[] => SIDES.map((side) => plate(0.16, 0.026, [0, side * 0.027], 0.005));
    return sketch.fitted(
      painted(BLACK, loft(6, 24, [0.125, 0, 0.076], [0.13, 0.022, 0.081])),
      painted(
        { ...sketch.materialAt(1), roughness: 0.22 },
        loft(
          6,
          24,
          [0.13, 0.022, 0.08],
          [0.13, 0.135, 0.08],
          [0.125, 0.158, 0.075],
          [0.11, 0.171, 0.063],
          [0.1, 0.172, 0.055],
          [0, 0.172, 0],
        ),
      ),
      laid(
        'top',
        [0, 0.172, 0],
        layered(painted(STEEL, plate(0.19, 0.104, [0, 0], 0.014)), [
          ...shownWhile('is_on', false, painted(matt('#08080a'), ...slots())),
          ...shownWhile('is_on', true, painted(lit('#ff5f2e', 1.5), ...slots())),
        ]),
      ),
      painted(
        BLACK,
        block([0.024, 0.014, 0.042], [0.141, 0.118, 0], 0.005),
        block([0.003, 0.09, 0.008], [0.13, 0.09, 0]),
      ),
      laid(
        'front',
        [0, 0.06, 0.0805],
        layered(
          painted(
            BLACK,
            dot(0.018, [-0.055, 0]),
            ...row(3, (along) => dot(0.006, [0.035 + along * 0.07, 0])),
          ),
          painted(STEEL, dot(0.011, [-0.055, 0])),
        ),
      ),
    );
  },

  radio: (sketch) =>
    sketch.each((primitive, index) => {
      if (index === 1)
        return sketch.printedOn(primitive, 'top', (diameter) =>
          layered(
            painted(
              satin('#4a4640'),
              ...row(7, (up) =>
                plate(diameter * Math.sqrt(0.9 - 4 * up * up), diameter * 0.06, [0, up * diameter]),
              ),
            ),
          ),
        );
      return (
        primitive.materialWhenOn !== undefined &&
        sketch.printedOn(primitive, 'front', (width, height) =>
          layered(
            shownWhile('is_on', true, painted(BACKLIGHT, plate(width, height))),
            painted(
              BLACK,
              ...row(9, (along) => plate(width * 0.02, height * 0.4, [along * width * 0.85, 0])),
            ),
          ),
        )
      );
    }),

  /** Its lathe is the rim of its cage. */
  fan: (sketch) =>
    sketch.each((primitive) => {
      const { shape } = primitive;
      if (shape.kind !== 'lathe') return undefined;
      const [radius = 0] = shape.profile[1] ?? [];
      const spokes = row(20, (turn) =>
        tapered(
          [0.0016, 0.0016, 0.0016, 0.0016],
          [radius * 0.1, radius * 0.14, 0],
          [radius * 0.75, radius * 0.13, 0],
          [radius, 0, 0],
        ).rotateY(turn * TURN),
      );
      return [hoop(radius - 0.007, 0.007), ...spokes].flatMap((solid) =>
        sketch.drawn(primitive, solid),
      );
    }),
};
