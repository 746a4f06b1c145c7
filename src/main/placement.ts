/** The window's size and place, from launch to launch. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, screen, type BrowserWindow } from 'electron';
import { z } from 'zod';

const placementSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int(),
  height: z.int(),
  isMaximised: z.boolean(),
});
type Placement = z.infer<typeof placementSchema>;

function file(): string {
  return join(app.getPath('userData'), 'window.json');
}

/** Nothing, if there is none or its screen is gone. */
export function lastPlacement(): Placement | undefined {
  try {
    const placement = placementSchema.parse(JSON.parse(readFileSync(file(), 'utf8')));
    const { x, y, width, height } = screen.getDisplayMatching(placement).workArea;
    const [middle, top] = [placement.x + placement.width / 2, placement.y + 40];
    return middle > x && middle < x + width && top > y && top < y + height ? placement : undefined;
  } catch {
    return undefined;
  }
}

export function rememberPlacement(window: BrowserWindow): void {
  try {
    writeFileSync(
      file(),
      JSON.stringify({
        ...window.getNormalBounds(),
        isMaximised: window.isMaximized(),
      } satisfies Placement),
    );
  } catch {
    // It must not keep the window from closing.
  }
}
