/** The light in every cell of a scene, from its windows and from the lamps that are on. */
import { toWorld, upright } from '../../sim/geometry/transform';
import { planDistance } from '../../sim/geometry/vector';
import type { Scene, SceneObject, Wall } from '../../sim/scene/scene';
import { bounceLight, directLight, opennessOf, type LightSource } from './light-transport';
import { WINDOW_PANE } from './mesh-part';
import { voxelsOf, type Voxels } from './voxels';

/** Under a light of 1, a surface shows its own colour. This much is in a room with no window and no lamp. */
const GLOOM = 0.115;
const BOUNCE = 0.5;
/** For a square metre of window, and for a ceiling lamp. */
const WINDOW_POWER = 1.7;
const LAMP_POWER = 4;
/** A cell that passes less is solid, and takes its light from a neighbour. */
const OPEN = 0.5;

/** Four numbers for each cell. */
export interface CellLight {
  /** A surface of normal `n` gets `first + others · n`. */
  readonly ambient: Float32Array;
  /** The vector towards the sources, and then the share of all light that lamps give. */
  readonly direct: Float32Array;
}

/** A wide window is two sources. They stand clear of the wall's cells, and aim down as light from the sky does. */
function windowSources({ from, to, inward, primitives }: Wall, cell: number): LightSource[] {
  const length = planDistance(from, to);
  const along = [(to[0] - from[0]) / length, (to[1] - from[1]) / length] as const;
  return primitives.flatMap(({ material, shape, position: [x, y, z] }) => {
    if (material !== WINDOW_PANE || shape.kind !== 'box') return [];
    const [, height, width] = shape.size;
    const offsets = width > 1.2 ? [-width / 4, width / 4] : [0];
    return offsets.map((offset): LightSource => ({
      position: [
        x + along[0] * offset + inward[0] * cell * 1.8,
        y + height * 0.1,
        z + along[1] * offset + inward[1] * cell * 1.8,
      ],
      power: (WINDOW_POWER * width * height) / offsets.length,
      spread: 1.4,
      even: 0.25,
      aim: [inward[0] * 0.75, -0.25, inward[1] * 0.75],
    }));
  });
}

function lampSources({ light, position, yaw }: SceneObject): LightSource[] {
  if (!light) return [];
  return [
    {
      position: toWorld(upright(position, yaw), light.position),
      power: LAMP_POWER * light.intensity,
      spread: 0.2 + 0.8 * light.intensity,
      even: 0.85,
      aim: [0, -0.35 * light.intensity, 0],
    },
  ];
}

/**
 * A surface reads the cells around it, and some of those are solid. Furniture takes its brightest neighbour's light.
 * A wall takes its darkest neighbour's, or a lit room would show in the corners of the next.
 */
function fillSolids({ size, clear, isShell }: Voxels, { ambient, direct }: CellLight): void {
  const steps = [1, size[0], size[0] * size[1]].flatMap((step) => [-step, step]);
  const depths = new Uint8Array(clear.length);
  for (let index = 0; index < clear.length; index++)
    depths[index] = (clear[index] ?? 0) < OPEN ? 3 : 0;
  for (const depth of [1, 2])
    for (let index = 0; index < clear.length; index++) {
      if (depths[index] !== 3) continue;
      const sign = isShell[index] ? -1 : 1;
      let donor = -1;
      let best = -Infinity;
      for (const step of steps) {
        const other = index + step;
        if (other < 0 || other >= clear.length || depths[other] !== depth - 1) continue;
        const merit = sign * (ambient[other * 4] ?? 0);
        if (merit <= best) continue;
        donor = other;
        best = merit;
      }
      if (donor < 0) continue;
      depths[index] = depth;
      for (let part = 0; part < 4; part++) {
        ambient[index * 4 + part] = (ambient[donor * 4 + part] ?? 0) * 0.85;
        direct[index * 4 + part] = (direct[donor * 4 + part] ?? 0) * (part < 3 ? 0.85 : 1);
      }
    }
}

/** What does not depend on the lamps is worked out once. */
export class BakedLight {
  readonly voxels: Voxels;
  readonly #openness: Float32Array;
  readonly #day: Float32Array;
  readonly #dayBounce: Float32Array;

  constructor(scene: Scene) {
    const voxels = (this.voxels = voxelsOf(scene));
    this.#openness = opennessOf(voxels);
    this.#day = directLight(
      voxels,
      scene.walls.flatMap((wall) => windowSources(wall, voxels.cell)),
    );
    this.#dayBounce = bounceLight(voxels, this.#day);
  }

  under(lamps: readonly SceneObject[]): CellLight {
    const { voxels } = this;
    const { size, clear } = voxels;
    const [openness, day, dayBounce] = [this.#openness, this.#day, this.#dayBounce];
    const direct = directLight(voxels, lamps.flatMap(lampSources));
    const lampBounce = lamps.length > 0 ? bounceLight(voxels, direct) : undefined;
    const ambient = new Float32Array(direct.length);
    const [width, layer] = [size[0], size[0] * size[1]];
    for (let index = 0; index < clear.length; index++) {
      const at = index * 4;
      const column = (index % width) + width * Math.floor(index / layer);
      const ofLamps = BOUNCE * (lampBounce?.[column] ?? 0);
      const level = GLOOM + BOUNCE * (dayBounce[column] ?? 0) + ofLamps;
      const lampStrength = direct[at + 3] ?? 0;
      const strength = lampStrength + (day[at + 3] ?? 0);
      // As a camera does, it opens up in a dim place and stops down in a bright one.
      const exposure = 1 / (0.64 + 1.45 * (level - 0.35 * ofLamps));
      let squared = 0;
      for (let axis = 0; axis < 3; axis++) {
        const along = (direct[at + axis] ?? 0) + (day[at + axis] ?? 0);
        direct[at + axis] = exposure * along;
        squared += along * along;
      }
      // Light from opposite sides cancels in the vector, and is kept as light from all round.
      const even = exposure * (level + (strength - Math.sqrt(squared)) / 4);
      for (let part = at; part < at + 4; part++) ambient[part] = even * (openness[part] ?? 0);
      direct[at + 3] = (ofLamps + lampStrength / 2) / (level + strength / 2);
    }
    fillSolids(voxels, { ambient, direct });
    return { ambient, direct };
  }
}
