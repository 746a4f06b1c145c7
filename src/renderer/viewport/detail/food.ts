import { Color } from 'three';
import { bottleLabels, label } from './labels';
import { gloss, gradient, matt, painted, PAPER, satin, tinted, WHITE } from './paint';
import type { Details } from './sketch';
import { ball, row, sheet, spun, tapered, TURN } from './solids';

export const FOOD: Details = {
  apple: (sketch) => {
    const ripe = new Color(sketch.materialAt(0).color).offsetHSL(0, 0.2, -0.03);
    const skin = gradient(ripe.clone().multiplyScalar(0.55), ripe, '#d9c04e');
    const fruit = spun([
      0, 0.008, 0.016, 0, 0.034, 0.014, 0.045, 0.044, 0.039, 0.07, 0.018, 0.082, 0, 0.068,
    ]);
    tinted(fruit, ({ x, y, z }, { x: around }) => {
      const nearStalk = y > 0.06 ? Math.max(0, 1 - Math.hypot(x, z) / 0.026) : 0;
      return skin(
        0.5 + 0.2 * Math.sin(around * TURN) + 0.08 * Math.sin(around * TURN * 5) + nearStalk,
      );
    });
    return sketch.fitted(
      painted({ color: WHITE, roughness: 0.28 }, fruit),
      painted(
        matt('#4a3018'),
        tapered([0.0016, 0.0016, 0.0024], [0, 0.068, 0], [0.001, 0.08, 0], [0.005, 0.091, 0]),
      ),
    );
  },

  banana: (sketch) => {
    const peel = gradient(
      '#33220f',
      '#dfb52e',
      ...row(8, () => '#efcb3c'),
      '#b9b83a',
      '#7d8a2c',
      '#3b2c14',
    );
    const fruit = tapered(
      [0, 0.008, 0.0135, 0.016, 0.017, 0.017, 0.017, 0.0165, 0.015, 0.012, 0.006, 0.0045, 0.005],
      [-0.098, 0.012, -0.032],
      [-0.05, 0.017, 0.006],
      [0.02, 0.017, 0.011],
      [0.075, 0.018, -0.014],
      [0.1, 0.022, -0.044],
    );
    tinted(fruit, (_, { x, y }) =>
      peel(y).multiplyScalar(1 - 0.14 * Math.cos(x * TURN * 4) ** 2 * Math.cos(x * TURN * 2) ** 2),
    );
    return sketch.fitted(painted(satin(WHITE), fruit));
  },

  bread: (sketch) => {
    const cuts = sketch.count('ellipsoid') - 1;
    const crust = gradient('#e0b878', '#b5712c', '#8a4a1a');
    const crumb = gradient('#ecd6a4')(0);
    const openness = (along: number, over: number): number =>
      Math.max(
        0,
        Math.cos((along * 1.3 - 0.15 - 0.5 / cuts) * cuts * TURN + (over - 0.5) * 7) - 0.4,
      ) *
      Math.max(0, 1 - ((over - 0.5) / 0.27) ** 2) *
      Number(Math.abs(along - 0.5) < 0.39);
    const loaf = sheet(cuts * 10, 10, (along, over) => {
      const girth =
        (1 - Math.abs(2 * along - 1) ** 3.2) ** 0.45 * (1 - 0.2 * openness(along, over));
      const angle = (over * 1.3 - 0.15) * Math.PI;
      return [
        (along - 0.5) * 0.3,
        girth * 0.05 * (Math.sin(angle) + 0.45),
        girth * 0.05 * Math.cos(angle),
      ];
    });
    tinted(loaf, ({ y }, { x: along, y: over }) =>
      crust(y / 0.08).lerp(crumb, Math.min(1, 2.2 * openness(along, over))),
    );
    return sketch.fitted(painted(matt(WHITE), loaf));
  },

  bottle: (sketch) =>
    sketch.fitted(
      painted(
        { color: '#c4e0ee', roughness: 0.08, opacity: 0.55 },
        spun([
          0, 0, 0.033, 0, 0.034, 0.03, 0.03, 0.038, 0.034, 0.046, 0.03, 0.06, 0.034, 0.074, 0.034,
          0.15, 0.026, 0.178, 0.013, 0.192, 0.013, 0.204,
        ]),
      ),
      painted(gloss('#2470c4'), spun([0.035, 0.088, 0.035, 0.142])),
      bottleLabels(0.035, 0.115, 0.054, WHITE, '#bfe3f7'),
      painted(satin(sketch.materialAt(-1).color), spun([0.016, 0.202, 0.016, 0.22, 0, 0.22])),
    ),

  wine_bottle: (sketch) =>
    sketch.fitted(
      painted(
        { color: '#12261a', roughness: 0.08 },
        spun([0, 0, 0.037, 0, 0.037, 0.185, 0.03, 0.21, 0.014, 0.228, 0.0135, 0.26]),
      ),
      painted(PAPER, spun([0.0378, 0.05, 0.0378, 0.145])),
      bottleLabels(0.0378, 0.098, 0.085, '#2b2320', '#8c1c28'),
      painted(
        { color: '#8c1c28', roughness: 0.3, metalness: 0.3 },
        spun([0.0145, 0.25, 0.0145, 0.286, 0.016, 0.288, 0.016, 0.302, 0, 0.302]),
      ),
    ),

  milk: (sketch) =>
    sketch.each(
      (primitive, index) =>
        index === 1 && [
          ...sketch.printedOn(primitive, 'front', label(WHITE, WHITE)),
          ...painted(
            satin('#2470c4'),
            ball(
              [0.012, 0.012, 0.012],
              [0, sketch.bounds.max[1] * 0.86, sketch.bounds.max[2] * 0.45],
            ),
          ),
        ],
    ),
};
