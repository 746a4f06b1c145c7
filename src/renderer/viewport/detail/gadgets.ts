import type { Primitive } from '../../../sim/scene/shape';
import type { MeshSurface } from '../mesh-part';
import { words } from './labels';
import {
  BLACK,
  gloss,
  gradient,
  GREY,
  layered,
  lit,
  matt,
  painted,
  satin,
  shownWhile,
  STEEL,
  tinted,
  WHITE,
} from './paint';
import { landscape } from './pictures';
import { DROP, laid, printed, type Detail, type Details, type Print } from './sketch';
import {
  block,
  dot,
  grid,
  hoop,
  loft,
  plate,
  row,
  sheet,
  SIDES,
  spun,
  tapered,
  TURN,
  wire,
  type Solid,
} from './solids';

const GLOW = 0.9;

const ICONS = ['#3fc55f', '#f4f4f4', '#2f8bf0', '#f0a22f', '#e8443a', '#f4f4f4', '#8d5be0'];

/** Each row's keys, by their widths. */
const KEY_ROWS = [
  row(15, () => 1),
  [...row(13, () => 1), 2],
  [1.5, ...row(12, () => 1), 1.5],
  [1.8, ...row(11, () => 1), 2.2],
  [2.3, ...row(10, () => 1), 2.7],
  [1.2, 1.2, 1.3, 6, 1.3, 1, 1, 1, 1],
];

const keys =
  (colour: string): Print =>
  (width, height) =>
    KEY_ROWS.flatMap((sizes, line) => {
      const [unit, pitch] = [width / 15, height / KEY_ROWS.length];
      let left = -width / 2;
      return sizes.flatMap((size) => {
        left += size * unit;
        const centre = [left - (size * unit) / 2, height / 2 - (line + 0.5) * pitch] as const;
        return painted(satin(colour), plate((size - 0.24) * unit, pitch * 0.74, centre));
      });
    });

/** Dark glass, with the sheen of a room across it. */
const blank: Print = (width, height) => {
  const sheen = gradient('#0b0d10', '#101318', '#2d333c', '#191d23');
  const glass = sheet(6, 4, (u, v) => [(u - 0.5) * width, (v - 0.5) * height, 0]);
  return painted(
    gloss(WHITE),
    tinted(glass, (_, { x, y }) => sheen(0.55 * x + 0.45 * y)),
  );
};

const desktop: Print = (width, height) =>
  layered(
    landscape(GLOW)(width, height),
    painted(
      lit('#f3f5f8', GLOW),
      plate(width * 0.5, height * 0.56, [-width * 0.12, height * 0.04]),
    ),
    painted(
      lit('#20242c', GLOW),
      plate(width, height * 0.07, [0, -height * 0.465]),
      plate(width * 0.5, height * 0.06, [-width * 0.12, height * 0.3]),
      ...words(width * 0.4, height * 0.4, 6, [-width * 0.12, 0]),
    ),
  );

function screen(primitive: Primitive, picture: Print): MeshSurface[] | undefined {
  if (primitive.materialWhenOn !== 'screen_light') return undefined;
  return [
    ...shownWhile('is_on', false, printed(primitive, 'front', blank)),
    ...shownWhile('is_on', true, printed(primitive, 'front', picture)),
  ];
}

const deck: Print = (width, depth) => {
  const board = keys('#1b1c20')(width * 0.9, depth * 0.5);
  for (const { geometry } of board) geometry.translate(0, depth * 0.17, 0);
  return layered(
    painted(
      GREY,
      plate(width * 0.92, depth * 0.52, [0, depth * 0.17]),
      plate(width * 0.3, depth * 0.27, [0, -depth * 0.3], depth * 0.02),
    ),
    board,
  );
};

/** Its primitives are its base, its keys, its lid and its screen. */
const laptop: Detail = (sketch) =>
  sketch.each((primitive, index) => {
    if (index === 0) return sketch.printedOn(primitive, 'top', deck);
    return index < sketch.primitives.length - 2 ? DROP : screen(primitive, desktop);
  });

export const GADGETS: Details = {
  tv: (sketch) => sketch.each((primitive) => screen(primitive, landscape(GLOW))),

  computer: (sketch) =>
    sketch.primitives.length > 4
      ? laptop(sketch)
      : sketch.each((primitive) => screen(primitive, desktop)),

  headphones: (sketch) =>
    sketch.fitted(
      painted(
        BLACK,
        tapered(
          [0.005, 0.005, 0.008, 0.01, 0.01, 0.01, 0.008, 0.005, 0.005],
          [-0.074, 0.035, 0.04],
          [-0.072, 0.035, -0.04],
          [0, 0.035, -0.09],
          [0.072, 0.035, -0.04],
          [0.074, 0.035, 0.04],
        ),
      ),
      ...SIDES.map((side) => {
        const onEar = (solid: Solid): Solid =>
          solid
            .scale(1, 1, 1.2)
            .rotateZ((-side * TURN) / 4)
            .translate(side * 0.05, 0.035, 0.045);
        return [
          ...painted(matt('#1d1e21'), onEar(hoop(0.025, 0.01))),
          ...painted(
            gloss(sketch.materialAt(-1).color),
            onEar(spun([0, 0.005, 0.033, 0.005, 0.032, 0.02, 0.02, 0.029, 0, 0.031])),
          ),
        ];
      }),
    ),

  keyboard: (sketch) =>
    sketch.fitted(
      painted(BLACK, block([0.38, 0.018, 0.13], [0, 0.009, 0], 0.005)),
      laid('top', [0, 0.0185, 0], keys('#b9bcc2')(0.364, 0.116)),
    ),

  mouse: (sketch) =>
    sketch.fitted(
      painted(
        { color: '#b4b8be', roughness: 0.32 },
        loft(
          2.5,
          16,
          [0.026, 0, 0.05],
          [0.031, 0.008, 0.055],
          [0.029, 0.02, 0.05, 0.002],
          [0.022, 0.032, 0.036, 0.007],
          [0.011, 0.039, 0.018, 0.011],
          [0, 0.04, 0, 0.012],
        ),
      ),
      painted(
        BLACK,
        loft(2.5, 16, [0.0316, 0.007, 0.0556], [0.0312, 0.013, 0.054, 0.001]),
        block([0.007, 0.012, 0.016], [0, 0.031, -0.028], 0.003),
      ),
      painted(BLACK, wire(0.0008, [0, 0.018, -0.05], [0, 0.032, -0.03], [0, 0.039, -0.004])),
      painted(
        BLACK,
        wire(0.0018, [0, 0.008, -0.052], [0.004, 0.003, -0.074], [0.025, 0.002, -0.085]),
      ),
    ),

  phone: (sketch) => {
    const sky = gradient('#3a2a78', '#2466b8', '#1b2f5e');
    const wallpaper = sheet(1, 2, (u, v) => [(u - 0.5) * 0.062, (v - 0.5) * 0.128, 0]);
    return sketch.fitted(
      painted(
        STEEL,
        loft(
          9,
          24,
          [0.035, 0, 0.074],
          [0.036, 0.004, 0.075],
          [0.0355, 0.009, 0.0745],
          [0, 0.009, 0],
        ),
      ),
      laid(
        'top',
        [0, 0.009, 0],
        layered(
          painted(gloss('#0c0d10'), plate(0.069, 0.147, [0, 0], 0.01)),
          painted(
            lit(WHITE, 0.3),
            tinted(wallpaper, (_, { y }) => sky(y)),
          ),
          grid(4, 5, (across, up, index) => {
            const centre = [across * 0.059, index < 4 ? -0.054 : up * 0.09 + 0.013] as const;
            return painted(
              lit(ICONS[(index * 3) % ICONS.length] ?? WHITE, 0.3),
              plate(0.0095, 0.0095, centre),
            );
          }).flat(),
        ),
      ),
    );
  },

  remote_control: (sketch) =>
    sketch.fitted(
      painted(
        BLACK,
        loft(
          6,
          24,
          [0.019, 0, 0.085],
          [0.024, 0.01, 0.09],
          [0.0235, 0.019, 0.0895],
          [0.021, 0.021, 0.087],
          [0, 0.021, 0],
        ),
      ),
      laid(
        'top',
        [0, 0.021, 0],
        layered([
          ...painted(satin('#e0302a'), dot(0.0052, [-0.012, 0.076])),
          ...painted(
            matt('#d4d6da'),
            dot(0.004, [0.012, 0.076]),
            dot(0.0155, [0, -0.014], 0.0085),
            dot(0.005, [0, -0.014]),
            ...grid(3, 4, (across, up) => plate(0.0088, 0.0072, [across * 0.04, 0.04 + up * 0.05])),
            ...grid(3, 2, (across, up) =>
              plate(0.0088, 0.008, [across * 0.04, -0.063 + up * 0.03]),
            ),
          ),
          ...['#e0302a', '#33a852', '#f0c52e', '#2f72dc'].flatMap((colour, index) =>
            painted(satin(colour), plate(0.007, 0.005, [(index - 1.5) * 0.0098, -0.039])),
          ),
        ]),
      ),
    ),
};
