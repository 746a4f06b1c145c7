import { bottleLabels, label } from './labels';
import { gloss, gradient, matt, painted, PAPER, satin, STEEL, tinted, WHITE } from './paint';
import type { Details } from './sketch';
import { ball, block, GOLDEN_ANGLE, loft, row, spun, tapered, TURN, wire } from './solids';

export const TOILETRIES: Details = {
  toothbrush: (sketch) =>
    sketch.fitted(
      painted(
        gloss(sketch.materialAt(0).color),
        tapered(
          [0, 0.005, 0.0062, 0.0062, 0.0056, 0.0062, 0.005, 0.003],
          [0, 0.006, 0.09],
          [0, 0.006, 0.03],
          [0, 0.008, -0.03],
        ),
      ),
      painted(
        gloss(WHITE),
        tapered([0.0032, 0.0026, 0.003], [0, 0.008, -0.028], [0, 0.007, -0.062]),
        block([0.012, 0.005, 0.032], [0, 0.007, -0.074]),
        block([0.005, 0.002, 0.05], [0, 0.0115, 0.04]),
      ),
      row(4, (along, index) =>
        painted(
          matt(index % 3 === 0 ? WHITE : '#4fb4e6'),
          block([0.011, 0.012, 0.0058], [0, 0.015, along * 0.028 - 0.074]),
        ),
      ).flat(),
    ),

  toothpaste: (sketch) => {
    const print = gradient(
      WHITE,
      WHITE,
      '#1f5fc0',
      WHITE,
      '#d42a28',
      '#d42a28',
      WHITE,
      WHITE,
      '#c9ccd0',
    );
    const tube = loft(
      2,
      12,
      [0.007, -0.078, 0.007],
      ...row(
        8,
        (along, index) =>
          [0.017 + index * 0.0009, along * 0.17 + 0.004, 0.016 - index * 0.0021] as const,
      ),
    );
    const cap = spun([0, -0.098, 0.011, -0.098, 0.01, -0.078, 0, -0.078]);
    return sketch.fitted(
      painted(gloss(WHITE), tinted(tube, (_, { y }) => print(y)).rotateX(TURN / 4)),
      painted(satin('#1f5fc0'), cap.rotateX(TURN / 4)),
    );
  },

  shampoo: (sketch) =>
    sketch.each(
      (primitive, index) =>
        index === 1 && sketch.printedOn(primitive, 'front', label('#28364f', '#d9a13a')),
    ),

  soap: (sketch) =>
    sketch.count('lathe') === 0
      ? sketch.each()
      : sketch.fitted(
          painted(
            gloss(sketch.materialAt(0).color),
            spun([0, 0, 0.031, 0, 0.031, 0.095, 0.012, 0.112, 0, 0.112]),
          ),
          painted(PAPER, spun([0.0318, 0.022, 0.0318, 0.078])),
          bottleLabels(0.0318, 0.05, 0.052, '#3a4a3a', '#5aa06a'),
          painted(
            STEEL,
            spun([
              0.013, 0.11, 0.013, 0.126, 0.004, 0.127, 0.004, 0.146, 0.014, 0.147, 0.014, 0.157, 0,
              0.157,
            ]),
            wire(0.004, [0, 0.152, 0], [0.014, 0.152, 0.022], [0.022, 0.145, 0.034]),
          ),
        ),

  hairbrush: (sketch) => {
    const bristles = row(48, (along, index) => {
      const [out, angle] = [Math.sqrt(along + 0.5), index * GOLDEN_ANGLE];
      const [x, z] = [0.026 * out * Math.sin(angle), 0.045 * out * Math.cos(angle)];
      return block([0.003, 0.013, 0.003], [x, 0.024, z - 0.045]);
    });
    return sketch.fitted(
      painted(
        sketch.materialAt(0),
        tapered([0, 0.01, 0.012, 0.011, 0.008, 0.008, 0.012], [0, 0.012, 0.129], [0, 0.01, 0]),
        ball([0.036, 0.009, 0.058], [0, 0.009, -0.045]),
      ),
      painted(matt('#1a1718'), ball([0.03, 0.008, 0.05], [0, 0.014, -0.045])),
      painted(matt('#d8d2c4'), ...bristles),
    );
  },

  toilet_paper: (sketch) =>
    sketch.fitted(
      painted(
        matt('#fbfaf6'),
        spun([0.021, 0, 0.054, 0, 0.054, 0.1, 0.021, 0.1]),
        block([0.001, 0.098, 0.045], [0.0545, 0.05, 0.0225]),
      ),
      painted(
        matt('#a07c54'),
        tinted(spun([0.0215, 0.1003, 0.019, 0.1003, 0.019, 0]), ({ y }) => 0.1 + 9 * y),
      ),
    ),
};
