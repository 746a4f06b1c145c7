/** Noise that repeats at the edges of a square texture, and is the same on every machine. */

export const TEXTURE_SIZE = 512;

/** From -0.5 to 0.5. */
export function scatter(a: number, b: number): number {
  let bits = Math.imul(a + 1, 0x2c1b3c6d) ^ Math.imul(b + 1, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x5f356495);
  bits = Math.imul(bits ^ (bits >>> 13), 0x2c1b3c6d);
  return (bits ^ (bits >>> 16)) / 2 ** 32;
}

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

/** How many blotches lie across and down, and how strong they are. */
type Octave = readonly [columns: number, rows: number, strength: number];

/** A value about zero for each pixel, row by row. */
export function noise(...octaves: readonly Octave[]): Float32Array {
  const size = TEXTURE_SIZE;
  const pixels = new Float32Array(size * size);
  for (const [columns, rows, strength] of octaves) {
    const lines = new Float32Array(rows * size);
    for (let x = 0; x < size; x++) {
      const left = Math.floor((x * columns) / size);
      const share = eased((x * columns) / size - left);
      for (let row = 0; row < rows; row++) {
        const seed = row + rows * columns;
        lines[row * size + x] =
          scatter(left, seed) * (1 - share) + scatter((left + 1) % columns, seed) * share;
      }
    }
    for (let y = 0; y < size; y++) {
      const row = Math.floor((y * rows) / size);
      const share = eased((y * rows) / size - row);
      const [above, below] = [row * size, ((row + 1) % rows) * size];
      for (let x = 0; x < size; x++) {
        const value = (lines[above + x] ?? 0) * (1 - share) + (lines[below + x] ?? 0) * share;
        pixels[y * size + x] = (pixels[y * size + x] ?? 0) + value * strength;
      }
    }
  }
  return pixels;
}
