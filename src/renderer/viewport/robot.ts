import * as THREE from 'three';
import { compose, upright, type Transform } from '../../sim/geometry/transform';
import { add, scale, subtract, type Vec3 } from '../../sim/geometry/vector';
import { BODY } from '../../sim/rules';
import type { Material, Primitive, Shape } from '../../sim/scene/shape';
import { GRIPPER_LENGTH, pointing, TUBE, type Arm } from './arm';
import { Batch } from './batch';
import { shadowUnder } from './contact-shadow';
import { MeshPart, surfacesOf } from './mesh-part';
import type { Figure } from './staging';

/** It glows a little, so that it can be found in a dark room and from far above. */
function materialsIn(color: string) {
  return {
    paint: { color, roughness: 0.4, glow: 0.14 },
    shell: { color: '#f3f4f7', roughness: 0.35, glow: 0.05 },
    rubber: { color: '#2b2e37', roughness: 0.8 },
    steel: { color: '#b4bac6', roughness: 0.35, metalness: 0.4 },
    visor: { color: '#12141b', roughness: 0.15 },
    light: { color: '#8fe9ff', roughness: 1, glow: 1 },
  } satisfies Record<string, Material>;
}

type Look = keyof ReturnType<typeof materialsIn>;

const ALONG_X: Vec3 = [0, 0, 90];
const ALONG_Z: Vec3 = [90, 0, 0];
const SIDES = [-1, 1] as const;

function piece(
  material: Look,
  shape: Shape,
  position: Vec3,
  rotation: Vec3 = [0, 0, 0],
): Primitive {
  return { material, shape, position, rotation };
}

const block = (size: Vec3, cornerRadius: number): Shape => ({ kind: 'box', size, cornerRadius });
const drum = (radius: number, height: number): Shape => ({ kind: 'cylinder', radius, height });
const ball = (x: number, y = x, z = x): Shape => ({ kind: 'ellipsoid', radii: [x, y, z] });

/** Its profile is given as radius, height, radius, height, and so on. */
function turned(material: Look, ...numbers: number[]): Primitive {
  const profile = numbers.flatMap((radius, index) =>
    index % 2 ? [] : [[radius, numbers[index + 1] ?? 0] as const],
  );
  return piece(material, { kind: 'lathe', profile }, [0, 0, 0]);
}

/** Every part faces along z. */
const TRUNK = [
  turned('rubber', 0, 0.05, 0.16, 0.05, 0.172, 0.07, 0.172, 0.11),
  turned(
    'shell',
    0.172,
    0.11,
    0.17,
    0.2,
    0.155,
    0.27,
    0.12,
    0.33,
    0.092,
    0.42,
    0.08,
    0.56,
    0.08,
    0.7,
  ),
  turned('paint', 0.172, 0.15, 0.176, 0.155, 0.175, 0.185, 0.17, 0.19),
  turned('rubber', 0.08, 0.7, 0.07, 0.705, 0.07, 0.77),
  turned(
    'paint',
    0,
    0.75,
    0.08,
    0.755,
    0.115,
    0.8,
    0.14,
    0.92,
    0.152,
    1.06,
    0.15,
    1.17,
    0.13,
    1.24,
  ),
  turned('shell', 0.13, 1.24, 0.11, 1.275, 0.07, 1.3, 0, 1.305),
  piece('rubber', drum(0.042, 0.16), [0, 1.36, 0]),
  piece('shell', block([0.16, 0.17, 0.06], 0.028), [0, 1.07, 0.128]),
  piece('light', ball(0.024, 0.024, 0.008), [0, 1.09, 0.158]),
  piece('shell', block([0.17, 0.26, 0.09], 0.035), [0, 1.06, -0.13]),
  ...[1.1, 1.06, 1.02].map((y) => piece('rubber', block([0.09, 0.012, 0.01], 0), [0, y, -0.173])),
  ...SIDES.flatMap((side) => [
    piece('rubber', drum(0.095, 0.05), [side * 0.152, 0.095, 0], ALONG_X),
    piece('steel', drum(0.05, 0.06), [side * 0.156, 0.095, 0], ALONG_X),
    piece('rubber', ball(0.03), [0, 0.03, side * 0.12]),
  ]),
];

const HEAD = [
  piece('shell', block([0.31, 0.23, 0.25], 0.09), [0, 0, 0]),
  piece('visor', block([0.25, 0.15, 0.12], 0.055), [0, 0, 0.075]),
  piece('steel', drum(0.005, 0.06), [0, 0.14, -0.02]),
  piece('paint', ball(0.019), [0, 0.178, -0.02]),
  ...SIDES.flatMap((side) => [
    piece('light', ball(0.021, 0.03, 0.008), [side * 0.052, 0.005, 0.134]),
    piece('paint', drum(0.052, 0.03), [side * 0.155, 0, 0], ALONG_X),
  ]),
];

/** A link's three tubes, about its start, its middle and its end. The first carries the joint. */
function tubesOf(radius: number, joint: Look): [Primitive[], Primitive[], Primitive[]] {
  return [
    [
      piece(joint, ball(radius * 1.4), [0, 0, 0]),
      piece('shell', drum(radius, TUBE - 0.02), [0, 0, TUBE / 2 - 0.01], ALONG_Z),
    ],
    [piece('steel', drum(radius * 0.8, TUBE), [0, 0, 0], ALONG_Z)],
    [piece('steel', drum(radius * 0.62, TUBE), [0, 0, -TUBE / 2], ALONG_Z)],
  ];
}

const PALM = [
  piece('rubber', ball(0.034), [0, 0, -GRIPPER_LENGTH]),
  piece('paint', block([0.11, 0.05, 0.05], 0.018), [0, 0, -0.08]),
];
const FINGER = [piece('rubber', block([0.016, 0.034, 0.11], 0.007), [0, 0, -0.015])];

/** A part of the robot, and where a figure has it. */
type Limb = readonly [primitives: readonly Primitive[], frameIn: (figure: Figure) => Transform];

function limbsOf(armIn: (figure: Figure) => Arm): Limb[] {
  const links = [
    { start: 'shoulder', end: 'elbow', tubes: tubesOf(0.038, 'shell') },
    { start: 'elbow', end: 'wrist', tubes: tubesOf(0.032, 'paint') },
  ] as const;
  return [
    ...links.flatMap(({ start, end, tubes }) =>
      tubes.map((tube, index): Limb => [
        tube,
        (figure) => {
          const arm = armIn(figure);
          const way = subtract(arm[end], arm[start]);
          return { position: add(arm[start], scale(way, index / 2)), rotation: pointing(way) };
        },
      ]),
    ),
    [PALM, (figure) => armIn(figure).gripper],
    ...SIDES.map((side): Limb => [
      FINGER,
      (figure) => {
        const { gripper, gap } = armIn(figure);
        return compose(gripper, upright([side * (gap / 2 + 0.008), 0, 0], 0));
      },
    ]),
  ];
}

const LIMBS: readonly Limb[] = [
  [TRUNK, ({ body }) => body],
  [HEAD, ({ head }) => head],
  ...limbsOf(({ arms }) => arms[0]),
  ...limbsOf(({ arms }) => arms[1]),
];

/** Its shadow and its field of view. */
function floorMarks(color: string): MeshPart {
  const geometry = new THREE.RingGeometry(BODY.radius, 1.5, 20, 1, -0.75 * Math.PI, Math.PI / 2)
    .rotateX(-Math.PI / 2)
    .translate(0, 0.015, 0);
  return new MeshPart([
    shadowUnder({ min: [-0.24, 0, -0.24], max: [0.24, 1, 0.24] }, true, true),
    { geometry, material: { color, roughness: 1, glow: 0.25, opacity: 0.2 } },
  ]);
}

/** The agent as a household robot, in two draw calls. */
export class Robot extends Batch {
  readonly colour: string;
  readonly #parts: readonly { readonly part: MeshPart; readonly frameIn: Limb[1] }[];

  constructor(colour: string) {
    const materials = materialsIn(colour);
    const parts = [
      ...LIMBS.map(([primitives, frameIn]) => ({
        part: new MeshPart(surfacesOf(primitives, materials)),
        frameIn,
      })),
      { part: floorMarks(colour), frameIn: ({ body }: Figure) => body },
    ];
    super(parts.map(({ part }) => part));
    this.colour = colour;
    this.#parts = parts;
  }

  show(figure: Figure): void {
    for (const { part, frameIn } of this.#parts) part.frame = frameIn(figure);
  }
}
