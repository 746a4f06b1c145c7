/** Makes films and filmstrips, in the window and on the command line's hidden page alike. */
import '@fontsource-variable/inter/wght.css';
import type { Film } from '../../../service/pictures/film';
import { graphics } from '../../viewport/graphics';
import { drawFrame, FRAME, viewSizeOf } from './film-frame';
import { drawFilmstrip, STILL, STRIP_SCALE } from './filmstrip';
import { gifEncoder } from './gif';
import { mp4Encoder } from './mp4';
import { fontOf, Sheet } from './sheet';
import { reelsOf, storyboard } from './storyboard';
import { Views } from './views';

/** It is told the share that is done, between pictures. To cancel the film, it throws. */
type OnProgress = (share: number) => Promise<unknown>;

const MOVIES = {
  mp4: { scale: 1, open: mp4Encoder },
  gif: { scale: 0.75, open: gifEncoder },
};

/** Frames in a second. A GIF counts time in hundredths, and a software renderer is slow to draw each picture of a motion. */
function rateOf(format: keyof typeof MOVIES): number {
  if (format === 'gif') return 10;
  return graphics() === 'software' ? 12 : 30;
}

/** A canvas does not wait for a font, and each script has a file of its own. */
async function loadFonts(): Promise<void> {
  await document.fonts.load(fontOf({ size: 16 }), 'aőạαἀжӑ');
}

async function withViews<Result>(
  film: Film,
  draw: (views: Views) => Promise<Result> | Result,
): Promise<Result> {
  await loadFonts();
  const views =
    film.format === 'png'
      ? new Views(film.scene, STILL, STRIP_SCALE)
      : new Views(film.scene, viewSizeOf(film), MOVIES[film.format].scale);
  try {
    return await draw(views);
  } finally {
    views.release();
  }
}

async function makeMovie(
  film: Film,
  format: keyof typeof MOVIES,
  onProgress: OnProgress,
): Promise<Blob> {
  const [{ scale, open }, rate] = [MOVIES[format], rateOf(format)];
  const sheet = new Sheet(FRAME.width, FRAME.height, scale);
  const shots = storyboard(reelsOf(film), film, rate);
  const encoder = await open(sheet, rate);
  try {
    await withViews(film, async (views) => {
      for (const [done, { panels, length }] of shots.entries()) {
        await onProgress(done / shots.length);
        drawFrame(sheet, views, film, panels);
        await encoder.add(length);
      }
    });
  } catch (error) {
    await encoder.cancel?.();
    throw error;
  }
  return encoder.finish();
}

/** The filmstrip itself, or the frame of a film that first shows a blocker, or else its first. */
export function previewOf(film: Film, onProgress: OnProgress): Promise<HTMLCanvasElement> {
  const [{ format }, reels] = [film, reelsOf(film)];
  return withViews(film, (views) => {
    if (format === 'png') return drawFilmstrip(film, reels, views, onProgress);
    const sheet = new Sheet(FRAME.width, FRAME.height, MOVIES[format].scale);
    const shots = storyboard(reels, film, rateOf(format));
    const shot = shots.find(({ panels }) => panels.some(({ note, reel }) => note && reel.blocker));
    drawFrame(sheet, views, film, (shot ?? shots[0])?.panels ?? []);
    return sheet.canvas;
  });
}

export async function makeFilm(film: Film, onProgress: OnProgress): Promise<Blob> {
  if (film.format !== 'png') return makeMovie(film, film.format, onProgress);
  const strip = await previewOf(film, onProgress);
  const png = await new Promise<Blob | null>((resolve) => strip.toBlob(resolve));
  if (!png) throw new Error('The picture cannot be drawn.');
  return png;
}
