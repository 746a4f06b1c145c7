import type { Vec3 } from '../../../sim/geometry/vector';
import type { MeshSurface } from '../mesh-part';
import { foliage, type Leaf } from './foliage';
import { gradient, matt, painted, satin, WHITE } from './paint';
import type { Details, Sketch } from './sketch';
import { ball, GOLDEN_ANGLE, row, tapered, TURN } from './solids';

const green = gradient('#23481f', '#3c7030', '#6a9a3c');
const leaves = (outline: number[], all: Leaf[]): MeshSurface[] =>
  painted(satin(WHITE), foliage(outline, all));

function fig(sketch: Sketch): MeshSurface[] {
  return leaves(
    [0.04, 0.06, 0.7, 1, 0.8, 0],
    row(34, (up, index) => ({
      from: [0, up * 0.62, 0],
      yaw: index * GOLDEN_ANGLE,
      pitch: 0.85 + up * 0.8 + 0.4 * sketch.chance(index),
      droop: 1.4,
      length: 0.27 + 0.08 * sketch.chance(index + 50),
      width: 0.13,
      colour: green(0.45 + up * 0.4 + 0.6 * sketch.chance(index + 100)),
    })),
  );
}

function spikes(sketch: Sketch): MeshSurface[] {
  return leaves(
    [0.4, 0.8, 1, 0.9, 0.55, 0],
    row(24, (inner, index) => ({
      from: [
        (0.04 - inner * 0.07) * Math.sin(index * GOLDEN_ANGLE),
        0,
        (0.04 - inner * 0.07) * Math.cos(index * GOLDEN_ANGLE),
      ],
      yaw: index * GOLDEN_ANGLE,
      pitch: 1.5 + inner * 0.12,
      droop: 0.35 - inner * 0.4,
      length: 0.7 + inner * 0.4 + 0.15 * sketch.chance(index),
      width: 0.07,
      colour: green(0.5 + sketch.chance(index + 50)),
    })),
  );
}

function crown(sketch: Sketch): MeshSurface[] {
  return leaves(
    [0, 1, 0],
    row(190, (up, index) => {
      const out = Math.sqrt(0.27 - up * up) * (0.26 + 0.2 * sketch.chance(index));
      const yaw = index * GOLDEN_ANGLE;
      return {
        from: [out * Math.sin(yaw), up * 0.46, out * Math.cos(yaw)],
        yaw: yaw + 2 * sketch.chance(index + 200),
        pitch: up + sketch.chance(index + 400),
        droop: 0.9,
        length: 0.11,
        width: 0.06,
        colour: green(0.5 + up * 0.4 + 0.7 * sketch.chance(index + 600)),
      };
    }),
  );
}

function bouquet(): MeshSurface[] {
  const petal = gradient('#f2c230', '#f08a2c', '#e2506a', '#fbf3e4');
  const heads = row(7, (along, index): Vec3 => {
    const out = 0.042 * Math.sqrt(along + 0.5);
    return [
      out * Math.sin(index * GOLDEN_ANGLE),
      0.15 - out * 1.3,
      out * Math.cos(index * GOLDEN_ANGLE),
    ];
  });
  const around = (count: number, leaf: Omit<Leaf, 'yaw'>): Leaf[] =>
    row(count, (turn) => ({ ...leaf, yaw: turn * TURN }));
  return [
    ...painted(
      matt('#3c7030'),
      ...heads.map((head) =>
        tapered([0.0016, 0.0016, 0.0016], [0, 0, 0], [head[0] * 0.3, 0.06, head[2] * 0.3], head),
      ),
    ),
    ...painted(matt('#6b4a12'), ...heads.map((head) => ball([0.005, 0.004, 0.005], head))),
    ...leaves(
      [0.2, 1, 0.3],
      [
        ...heads.flatMap((from, index) =>
          around(8, {
            from,
            pitch: 0.7,
            droop: 0.9,
            length: 0.024,
            width: 0.014,
            colour: petal((index % 4) / 3),
          }),
        ),
        ...around(6, {
          from: [0, 0.035, 0],
          pitch: 1.1,
          droop: 1.5,
          length: 0.07,
          width: 0.022,
          colour: green(0.5),
        }),
      ],
    ),
  ];
}

export const PLANTS: Details = {
  plant: (sketch) => {
    const grow = sketch.count('lathe') > 0 ? fig : sketch.count('box') > 0 ? crown : spikes;
    return sketch.replacing(
      ({ shape }) => shape.kind === 'ellipsoid',
      () => grow(sketch),
    );
  },

  vase: (sketch) =>
    sketch.count('ellipsoid') > 0
      ? sketch.replacing(({ shape }) => shape.kind !== 'lathe', bouquet)
      : sketch.each(),
};
