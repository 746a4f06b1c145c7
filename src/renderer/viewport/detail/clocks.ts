import { BACKLIGHT, BLACK, layered, lit, painted, satin, shownWhile } from './paint';
import { DROP, printed, sizeOfShape, type Detail, type Details, type Print } from './sketch';
import { dot, plate, row, TURN, type Solid } from './solids';

/** Each of a digit's seven segments, by its middle in half widths and half heights, and whether it lies level. */
const SEGMENTS = [
  [0, 1, true],
  [1, 0.5, false],
  [1, -0.5, false],
  [0, -1, true],
  [-1, -0.5, false],
  [-1, 0.5, false],
  [0, 0, true],
] as const;
const DIGITS = [
  '012345',
  '12',
  '01346',
  '01236',
  '1256',
  '02356',
  '023456',
  '012',
  '0123456',
  '012356',
];

function numeral(text: string, height: number, x: number, y: number): Solid[] {
  const [halfWidth, halfHeight, stroke] = [height * 0.24, height / 2, height * 0.16];
  return Array.from(text).flatMap((digit, place) =>
    SEGMENTS.filter((_, segment) => DIGITS[Number(digit)]?.includes(String(segment))).map(
      ([across, up, isLevel]) =>
        plate(isLevel ? 2 * halfWidth + stroke : stroke, isLevel ? stroke : halfHeight, [
          x +
            (place - (text.length - 1) / 2) * height * 0.8 +
            (across - Number(digit === '1')) * halfWidth,
          y + up * halfHeight,
        ]),
    ),
  );
}

/** At ten past ten. */
const dial: Print = (diameter) => {
  const radius = diameter / 2;
  const hand = (hours: number, from: number, to: number, width: number): Solid =>
    plate(width * radius, (to - from) * radius, [0, ((from + to) / 2) * radius]).rotateZ(
      (-hours / 12) * TURN,
    );
  const hours = row(12, (_, index) => {
    const [hour, out] = [index + 1, radius * 0.7];
    const angle = (hour / 12) * TURN;
    return [
      hand(hour, 0.88, 0.97, 0.035),
      ...numeral(String(hour), radius * 0.19, out * Math.sin(angle), out * Math.cos(angle)),
    ];
  });
  return layered(
    painted(
      BLACK,
      ...hours.flat(),
      hand(10.15, -0.1, 0.5, 0.085),
      hand(2, -0.12, 0.8, 0.06),
      dot(radius * 0.07),
    ),
    painted(satin('#c8281e'), hand(7, -0.15, 0.82, 0.018)),
  );
};

/** The dial takes the place of the iron hands and marks. */
const analogue: Detail = (sketch) =>
  sketch.each((primitive, index) => {
    const {
      material,
      shape,
      position: [x, y, z],
    } = primitive;
    if (index === 1) {
      const [diameter, depth] = sizeOfShape(shape);
      const face = {
        shape: { kind: 'box', size: [diameter, diameter, depth] },
        position: [x, y, z],
        material,
      } as const;
      const backlight = primitive.materialWhenOn ? painted(BACKLIGHT, dot(diameter / 2)) : [];
      const print: Print = (...size) =>
        layered(shownWhile('is_on', true, backlight), dial(...size));
      return [...sketch.drawn(primitive), ...printed(face, 'front', print)];
    }
    return material === 'iron' && index > 1 && DROP;
  });

/** When it is off, every segment shows faintly, as on a display with no power. */
const time: Print = (width, height) => {
  const digits = (hours: string, minutes: string): Solid[] => [
    ...numeral(hours, height * 0.62, -width * 0.25, 0),
    ...numeral(minutes, height * 0.62, width * 0.24, 0),
    ...row(2, (up) => plate(height * 0.1, height * 0.1, [0, up * height * 0.6])),
  ];
  return layered([
    ...shownWhile('is_on', false, painted(satin('#6f7579'), ...digits('88', '88'))),
    ...shownWhile('is_on', true, painted(lit('#ff4a1e', 1.6), ...digits('12', '30'))),
  ]);
};

const digital: Detail = (sketch) =>
  sketch.each((primitive, index) =>
    index === 1 ? sketch.printedOn(primitive, 'front', time) : index > 1 && DROP,
  );

export const CLOCKS: Details = {
  wall_clock: analogue,
  alarm_clock: (sketch) => (sketch.count('box') === 0 ? analogue : digital)(sketch),
};
