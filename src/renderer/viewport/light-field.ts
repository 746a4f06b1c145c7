import * as THREE from 'three';
import type { CellLight } from './baked-light';
import type { Grid } from './voxels';

/** The agent can make out even the back of a cupboard in a dark room. A person who looks on gets more, the further off they are. */
export const LEAST_LIGHT = { eye: 0.055, follow: 0.13, dollhouse: 0.36 } as const;

/** Half floats are the widest that every WebGL 2 can interpolate. */
function volumeOf({ size }: Grid): THREE.Data3DTexture {
  return Object.assign(new THREE.Data3DTexture(null, ...size), {
    type: THREE.FloatType,
    internalFormat: 'RGBA16F',
    minFilter: THREE.LinearFilter,
    magFilter: THREE.LinearFilter,
  });
}

/** Light on a grid in this node's frame. It lights every batch in the same three.js scene. */
export class LightField extends THREE.Group {
  readonly grid: Grid;
  readonly ambient: THREE.Data3DTexture;
  readonly direct: THREE.Data3DTexture;
  readonly lampColour = new THREE.Color();
  leastLight: number = LEAST_LIGHT.eye;

  constructor(grid: Grid) {
    super();
    this.grid = grid;
    this.ambient = volumeOf(grid);
    this.direct = volumeOf(grid);
  }

  /** Of several, the one with the finest cells. */
  static within(world: THREE.Object3D): LightField | undefined {
    let finest: LightField | undefined;
    world.traverseVisible((node) => {
      if (node instanceof LightField && node.grid.cell < (finest?.grid.cell ?? Infinity))
        finest = node;
    });
    return finest;
  }

  fill(light: CellLight): void {
    for (const kind of ['ambient', 'direct'] as const) {
      this[kind].image.data = light[kind];
      this[kind].needsUpdate = true;
    }
  }

  release(): void {
    this.ambient.dispose();
    this.direct.dispose();
  }
}
