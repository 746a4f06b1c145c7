/** Grey textures, drawn here, that modulate a material's colour. Each repeats once a metre or so. */
import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three';
import type { Texture } from '../../sim/scene/shape';

const SIZE = 512;

type Painter = (context: OffscreenCanvasRenderingContext2D) => void;

function shade(
  context: OffscreenCanvasRenderingContext2D,
  darkness: number,
  ...rectangle: [number, number, number, number]
): void {
  context.globalAlpha = darkness;
  context.fillRect(...rectangle);
}

/** Marks of up to this size and darkness, each drawn twice so that it wraps around the edge. */
function flecks(count: number, [width, height]: [number, number], darkness: number): Painter {
  return (context) => {
    for (let fleck = 0; fleck < count; fleck++) {
      const [x, y, length, depth] = [
        MathUtils.seededRandom() * SIZE,
        MathUtils.seededRandom() * SIZE,
        MathUtils.seededRandom(),
        MathUtils.seededRandom(),
      ];
      for (const shift of [0, -SIZE])
        shade(context, depth * darkness, x + shift, y, 1 + length * width, height);
    }
  };
}

function tileRows(rows: number, columns: number, stagger: boolean, variety: number): Painter {
  const [width, height] = [SIZE / columns, SIZE / rows];
  return (context) => {
    for (let row = 0; row < rows; row++) {
      const offset = stagger ? ((row * 0.382) % 1) * width : 0;
      for (let column = 0; column < columns; column++) {
        const tone = MathUtils.seededRandom() * variety;
        for (const x of [offset + column * width, offset + column * width - SIZE]) {
          shade(context, tone, x, row * height, width, height);
          shade(context, 0.2, x, row * height, 2, height);
        }
      }
      shade(context, 0.22, 0, row * height, SIZE, 2);
    }
  };
}

const RECIPES: Readonly<Record<Texture, { metres: number; painters: readonly Painter[] }>> = {
  wood: { metres: 1, painters: [flecks(900, [300, 1.5], 0.09)] },
  planks: { metres: 1.6, painters: [flecks(1400, [160, 1], 0.07), tileRows(10, 1, true, 0.13)] },
  tile: { metres: 1.2, painters: [flecks(3000, [3, 2], 0.03), tileRows(4, 4, false, 0.04)] },
  fabric: { metres: 0.5, painters: [flecks(9000, [9, 1.5], 0.1), flecks(9000, [1, 9], 0.1)] },
  stone: { metres: 1, painters: [flecks(2500, [5, 3], 0.13)] },
  brushed: { metres: 0.6, painters: [flecks(1500, [400, 1], 0.04)] },
  plaster: { metres: 1, painters: [flecks(9000, [3, 3], 0.02)] },
};

/** Where a texture lies among the layers, and how many metres it spans. The first layer is blank. */
export function layerOf(kind: Texture | undefined): { layer: number; metres: number } {
  return kind
    ? { layer: 1 + Object.keys(RECIPES).indexOf(kind), metres: RECIPES[kind].metres }
    : { layer: 0, metres: 1 };
}

/** All the textures as the layers of one, so that a single draw call can use any of them. */
export function paintTextures(): DataArrayTexture {
  const recipes = Object.values(RECIPES);
  const bytes = SIZE * SIZE * 4;
  const pixels = new Uint8Array(bytes * (1 + recipes.length)).fill(255);
  for (const [index, { painters }] of recipes.entries()) {
    // On the CPU, many small rectangles are far quicker than through a software GPU.
    const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d', { willReadFrequently: true });
    if (!context) break;
    context.fillStyle = 'white';
    context.fillRect(0, 0, SIZE, SIZE);
    context.fillStyle = 'rgb(30 20 10)';
    MathUtils.seededRandom(1);
    for (const paint of painters) paint(context);
    pixels.set(context.getImageData(0, 0, SIZE, SIZE).data, bytes * (1 + index));
  }
  return Object.assign(new DataArrayTexture(pixels, SIZE, SIZE, 1 + recipes.length), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    colorSpace: SRGBColorSpace,
    needsUpdate: true,
  });
}
