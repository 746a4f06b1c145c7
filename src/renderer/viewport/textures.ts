/** Textures, made here at a true scale. A pixel has two factors about 1: for a material's colour, and for its roughness. */
import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RepeatWrapping,
  RGFormat,
} from 'three';
import type { Texture } from '../../sim/scene/shape';
import { noise, scatter, TEXTURE_SIZE as SIZE } from './noise';

/** The last two are backdrops: what a window shows, and what a polished surface reflects. */
export type Layer = Texture | 'outdoors' | 'indoors';

type Painter = (put: (x: number, y: number, shade: number, roughness: number) => void) => void;

function eachPixel(visit: (x: number, y: number) => void): void {
  for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) visit(x, y);
}

function at(field: Float32Array, x: number, y: number): number {
  return field[(y & (SIZE - 1)) * SIZE + (x & (SIZE - 1))] ?? 0;
}

/** Growth rings that wander along x, with fibres between them. */
function grain(rings: number): Float32Array {
  const drift = noise([2, 6, 4.5], [6, 16, 0.9]);
  const shades = noise([2, 10, 0.16], [7, 170, 0.17], [40, 256, 0.1]);
  eachPixel((x, y) => {
    const ring = ((y * rings) / SIZE + at(drift, x, y) + 8) % 1;
    shades[y * SIZE + x] = at(shades, x, y) + 1 - 0.2 * ring * ring * ring;
  });
  return shades;
}

const wood: Painter = (put) => {
  const shades = grain(36);
  eachPixel((x, y) => put(x, y, at(shades, x, y), 1.75 - at(shades, x, y)));
};

/** Boards of 12.5 cm by a metre, each cut from another place. */
const planks: Painter = (put) => {
  const shades = grain(64);
  const [width, length] = [SIZE / 16, SIZE / 2];
  eachPixel((x, y) => {
    const row = Math.floor(y / width);
    const along = (x + Math.floor((scatter(row, 0) + 0.5) * SIZE)) % SIZE;
    const board = scatter(row, 1 + Math.floor(along / length));
    const shade = at(shades, along, y + Math.floor(board * 4000)) * (0.97 + board * 0.28);
    if (y % width === 0 || along % length === 0) put(x, y, shade * 0.55, 1.5);
    else put(x, y, shade, 0.66 + board * 0.1);
  });
};

/** Tiles of 30 cm, with 5 mm of grout. */
const tile: Painter = (put) => {
  const clouds = noise([12, 12, 0.07], [48, 48, 0.04]);
  const side = SIZE / 4;
  eachPixel((x, y) => {
    const edge = Math.min(x % side, y % side);
    const tone = 0.07 * scatter(Math.floor(x / side), Math.floor(y / side));
    if (edge < 2) put(x, y, 0.6, 2);
    else put(x, y, (edge < 3 ? 1.05 : 0.97) + tone + at(clouds, x, y), 0.75 + at(clouds, x, y));
  });
};

/** Uneven threads both ways, under soft creases. */
const fabric: Painter = (put) => {
  const shades = noise([3, 7, 0.13], [11, 5, 0.08], [36, 256, 0.2], [256, 36, 0.2], [90, 90, 0.12]);
  eachPixel((x, y) => put(x, y, 0.93 + at(shades, x, y) + ((x ^ y) & 2 ? 0.05 : -0.05), 1));
};

const stone: Painter = (put) => {
  const drift = noise([3, 3, 1.6], [9, 9, 0.45], [32, 32, 0.12]);
  const clouds = noise([7, 7, 0.12], [128, 128, 0.08]);
  eachPixel((x, y) => {
    const fromVein = Math.abs((((x + 2 * y) / SIZE + at(drift, x, y) + 8) % 1) - 0.5);
    put(x, y, 0.97 + at(clouds, x, y) - 0.2 / (1 + 50 * fromVein), 1);
  });
};

const brushed: Painter = (put) => {
  const lines = noise([2, 256, 0.09], [6, 512, 0.07]);
  eachPixel((x, y) => put(x, y, 1 + at(lines, x, y), 0.9 + at(lines, x, y)));
};

const plaster: Painter = (put) => {
  const shades = noise([5, 5, 0.025], [170, 170, 0.045]);
  eachPixel((x, y) => put(x, y, 0.96 + at(shades, x, y), 1));
};

/** Trees under a hazy sky, with the ground at half height. The second factor is 1 for leaves and 0 for sky. */
const outdoors: Painter = (put) => {
  const leaves = noise([9, 5, 0.9], [36, 36, 0.6], [128, 128, 0.55]);
  eachPixel((x, y) => {
    const height = y / SIZE - 0.5;
    const cover = 1 - MathUtils.smoothstep(height - at(leaves, x, y) * 0.11, 0.06, 0.085);
    put(x, y, MathUtils.lerp(1.3 - height * 1.6, 1 + at(leaves, y, x), cover), cover);
  });
};

/** A wall from 3/8 to 11/16 of the height, with light and dark uprights. The second factor is 1 for wood. */
const indoors: Painter = (put) =>
  eachPixel((x, y) => {
    const metres = (y / SIZE - 0.375) * 8;
    const bay = scatter(Math.floor(x / 32), 7);
    if (metres < 0) put(x, y, 0.55 + bay * 0.3, 0.7);
    else if (metres < 0.5 + bay * 1.4) put(x, y, 0.3, 1);
    else if (metres > 2.1) put(x, y, metres > 2.6 ? 1.25 : 0.9, 0);
    else put(x, y, bay < -0.25 ? 0.3 : bay > 0.25 ? 2 : 0.95, 0.1);
  });

const RECIPES: Readonly<Record<Layer, { metres: number; paint: Painter }>> = {
  wood: { metres: 0.9, paint: wood },
  planks: { metres: 2, paint: planks },
  tile: { metres: 1.2, paint: tile },
  fabric: { metres: 0.6, paint: fabric },
  stone: { metres: 0.9, paint: stone },
  brushed: { metres: 0.5, paint: brushed },
  plaster: { metres: 1, paint: plaster },
  outdoors: { metres: 24, paint: outdoors },
  indoors: { metres: 8, paint: indoors },
};

/** Where a texture lies among the layers, and how many metres it spans. The first layer is blank. */
export function layerOf(kind: Layer | undefined): { layer: number; metres: number } {
  return kind
    ? { layer: 1 + Object.keys(RECIPES).indexOf(kind), metres: RECIPES[kind].metres }
    : { layer: 0, metres: 1 };
}

/** All the textures as the layers of one, so that a single draw call can use any of them. It holds half of each factor. */
export function paintTextures(): DataArrayTexture {
  const recipes = Object.values(RECIPES);
  const pixels = new Uint8ClampedArray(SIZE * SIZE * 2 * (1 + recipes.length)).fill(128);
  for (const [index, { paint }] of recipes.entries())
    paint((x, y, shade, roughness) => {
      const first = (((1 + index) * SIZE + y) * SIZE + x) * 2;
      pixels[first] = shade * 128;
      pixels[first + 1] = roughness * 128;
    });
  const bytes = new Uint8Array(pixels.buffer);
  return Object.assign(new DataArrayTexture(bytes, SIZE, SIZE, 1 + recipes.length), {
    format: RGFormat,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
