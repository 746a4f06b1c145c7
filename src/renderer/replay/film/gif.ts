/**
 * Each picture has its own palette, and holds only the pixels that have changed. gifenc writes a picture at a time,
 * where the newer modern-gif keeps them all in memory and gives them one palette.
 */
import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import type { Encoder } from './encoder';
import type { Sheet } from './sheet';

/** The last of a palette's 256 places. */
const UNCHANGED = 255;
/** The format's code for leaving a picture under the next. */
const KEEP = 1;

export function gifEncoder({ canvas: { width, height }, context }: Sheet, rate: number): Encoder {
  const gif = GIFEncoder();
  let shown: Uint32Array | undefined;
  return {
    add(length) {
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const changed = new Uint8Array(pixels.filter((pixel, at) => pixel !== shown?.[at]).buffer);
      const palette = changed.length > 0 ? quantize(changed, UNCHANGED) : [];
      // The package's own mapping keeps five bits of red and blue, which tints a plain wall in bands.
      const places = new Map<number, number>();
      const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
      pixels.forEach((pixel, at) => {
        if (pixel === shown?.[at]) return;
        const place =
          places.get(pixel) ??
          nearestColorIndex(palette, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
        places.set(pixel, place);
        indexes[at] = place;
      });
      gif.writeFrame(indexes, width, height, {
        palette: Array.from({ length: UNCHANGED + 1 }, (_, place) => palette[place] ?? [0, 0, 0]),
        delay: (1000 * length) / rate,
        transparent: !!shown,
        transparentIndex: UNCHANGED,
        dispose: KEEP,
      });
      shown = pixels;
    },
    finish() {
      gif.finish();
      return new Blob([gif.bytesView()], { type: 'image/gif' });
    },
  };
}
