/** BT.709 at limited range is what every player assumes. Left to itself, Chromium writes full range, which some show too dark. */
export const COLOUR_SPACE = {
  primaries: 'bt709',
  transfer: 'bt709',
  matrix: 'bt709',
  fullRange: false,
} as const;

/** As planar I420, whose colour has half the width and height. Both must be even. */
export function yuvOf(rgba: Uint8ClampedArray, width: number, height: number): Uint8ClampedArray {
  const area = width * height;
  const planes = new Uint8ClampedArray(area * 1.5);
  for (let top = 0, block = area; top < height; top += 2)
    for (let left = 0; left < width; left += 2, block++) {
      let blueness = 0;
      let redness = 0;
      for (let corner = 0; corner < 4; corner++) {
        const at = (top + (corner >> 1)) * width + left + (corner & 1);
        const red = rgba[4 * at] ?? 0;
        const blue = rgba[4 * at + 2] ?? 0;
        const luma = 0.2126 * red + 0.7152 * (rgba[4 * at + 1] ?? 0) + 0.0722 * blue;
        planes[at] = 16 + (219 / 255) * luma;
        blueness += (blue - luma) / 1.8556;
        redness += (red - luma) / 1.5748;
      }
      planes[block] = 128 + ((224 / 255) * blueness) / 4;
      planes[block + area / 4] = 128 + ((224 / 255) * redness) / 4;
    }
  return planes;
}
