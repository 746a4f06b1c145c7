/** The window's size and place, from launch to launch. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, screen, type BrowserWindow } from 'electron';
import { z } from 'zod';

const boundsSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int(),
  height: z.int(),
  isMaximised: z.boolean(),
});
type WindowBounds = z.infer<typeof boundsSchema>;

function file(): string {
  return join(app.getPath('userData'), 'window.json');
}

/** Undefined if none are saved, or if they lie on a screen that is no longer connected. */
export function savedBounds(): WindowBounds | undefined {
  try {
    const bounds = boundsSchema.parse(JSON.parse(readFileSync(file(), 'utf8')));
    const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea;
    const [middle, top] = [bounds.x + bounds.width / 2, bounds.y + 40];
    return middle > x && middle < x + width && top > y && top < y + height ? bounds : undefined;
  } catch {
    return undefined;
  }
}

export function saveBounds(window: BrowserWindow): void {
  try {
    writeFileSync(
      file(),
      JSON.stringify({
        ...window.getNormalBounds(),
        isMaximised: window.isMaximized(),
      } satisfies WindowBounds),
    );
  } catch {
    // A failed write must not keep the window from closing.
  }
}
