import type { Primitive } from '../../../sim/scene/shape';
import type { MeshSurface } from '../mesh-part';
import { words } from './labels';
import { layered, matt, painted, PAPER, satin, tinted } from './paint';
import { landscape } from './pictures';
import { laid, type Detail, type Details, type Print, type Sketch } from './sketch';
import { block, plate, row, sheet, SIDES } from './solids';

const PALE_BINDINGS = ['#e6dfcf', '#f1efe9', '#c9a04e'];
const BINDINGS = [
  ...PALE_BINDINGS,
  '#28364f',
  '#7c2a26',
  '#35523f',
  '#1f1f22',
  '#55708c',
  '#6b4630',
  '#b8452f',
];
const [INK, PALE_INK] = [matt('#2a2826'), matt('#efe6cf')];

/** A box with no corner radius on a shelf is a book. It is drawn as two thinner ones, with titles on their spines. */
function shelved(
  sketch: Sketch,
  { shape, position: [x, y, z] }: Primitive,
  index: number,
): MeshSurface[] | undefined {
  if (shape.kind !== 'box' || shape.cornerRadius !== 0) return undefined;
  const [width, height, depth] = shape.size;
  const split = 0.5 + 0.4 * sketch.chance(index);
  return [split, 1 - split].flatMap((share, half) => {
    const chance = (draw: number): number => sketch.chance(100 + index * 8 + half * 4 + draw) + 0.5;
    const binding = Math.floor(chance(0) * BINDINGS.length);
    const [thick, tall, deep] = [
      width * share * 1.04,
      height * (1 - 0.14 * chance(1)),
      depth * (1 - 0.16 * chance(2)),
    ];
    const centre = [
      x + (half - 0.5) * width * (1 - share) * 1.08,
      y - (height - tall) / 2,
      z - (depth - deep) / 2,
    ] as const;
    const title = [
      plate(thick * 0.4, tall * (0.25 + 0.3 * chance(3)), [0, tall * 0.08]),
      plate(thick * 0.7, tall * 0.04, [0, -tall * 0.38]),
    ];
    return [
      ...painted(satin(BINDINGS[binding] ?? ''), block([thick, tall, deep], centre)),
      ...laid(
        'top',
        [centre[0], centre[1] + tall / 2, centre[2]],
        layered(painted(PAPER, plate(thick * 0.75, deep * 0.94))),
      ),
      ...laid(
        'front',
        [centre[0], centre[1], centre[2] + deep / 2],
        layered(painted(binding < PALE_BINDINGS.length ? INK : PALE_INK, ...title)),
      ),
    ];
  });
}

const shelves: Detail = (sketch) =>
  sketch.each((primitive, index) => shelved(sketch, primitive, index));

const cover: Print = (width, height) => {
  const picture = landscape(0)(width * 0.72, height * 0.4);
  for (const { geometry } of picture) geometry.translate(0, -height * 0.08, 0);
  return layered([
    ...picture,
    ...painted(
      PALE_INK,
      ...words(width * 0.72, height * 0.22, 2, [0, height * 0.3]),
      ...words(width * 0.5, height * 0.07, 1, [0, -height * 0.39]),
    ),
  ]);
};

const closedBook: Detail = (sketch) =>
  sketch.fitted(
    painted(
      satin(sketch.materialAt(0).color),
      ...[0.0015, 0.0335].map((y) => block([0.146, 0.003, 0.22], [-0.002, y, 0])),
      block([0.012, 0.035, 0.22], [0.069, 0.0175, 0], 0.005),
    ),
    painted(PAPER, block([0.14, 0.029, 0.212], [-0.001, 0.0175, 0])),
    laid('top', [-0.003, 0.035, 0], cover(0.14, 0.22)),
  );

const openBook: Detail = (sketch) => {
  const rise = (out: number): number =>
    0.004 + 0.016 * Math.min(1, out * 6) ** 0.5 * (1 - 0.3 * out);
  return sketch.fitted(
    painted(sketch.materialAt(0), block([0.27, 0.004, 0.2], [0, 0.002, 0])),
    ...SIDES.map((side) => {
      const page = sheet(8, 1, (u, v) => {
        const out = (side > 0 ? u : 1 - u) ** 2;
        return [side * out * 0.128, rise(out), (0.5 - v) * 0.19];
      });
      const text = laid(
        'top',
        [side * 0.069, 0, 0],
        painted(matt('#77736c'), ...words(0.092, 0.155, 13)),
      );
      for (const { geometry } of text) {
        const positions = geometry.getAttribute('position');
        for (let vertex = 0; vertex < positions.count; vertex++)
          positions.setY(vertex, rise(Math.abs(positions.getX(vertex)) / 0.128) + 0.0006);
      }
      return [
        ...painted(
          PAPER,
          tinted(page, ({ x }) => Math.min(1, 0.45 + Math.abs(x) * 30)),
          block([0.122, 0.011, 0.19], [side * 0.068, 0.0095, 0]),
        ),
        ...text,
      ];
    }),
  );
};

export const BOOKS: Details = {
  book: (sketch) => (sketch.primitives.length === 5 ? closedBook : openBook)(sketch),
  bookshelf: shelves,
  nightstand: shelves,
  tv_stand: shelves,

  notebook: (sketch) =>
    sketch.each(
      (primitive, index) =>
        index === 1 &&
        sketch.printedOn(primitive, 'top', (width, height) =>
          layered(
            painted(PAPER, plate(width * 0.55, height * 0.2, [0, height * 0.2])),
            painted(
              INK,
              ...row(2, (down) =>
                plate(width * 0.45, height * 0.008, [0, height * (0.19 + down * 0.13)]),
              ),
            ),
          ),
        ),
    ),
};
