/** From spawning Electron to a list of runs that has answered a key, and on to the first 3D frame. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { RunView } from '../../src/service/runs/views';
import { prism, scratch } from '../support/processes';
import { DATABASE, until, untilTrue, withWindow } from './desktop';
import { openDisplay } from './display';
import { median, type Measurement } from './figures';

const LAUNCHES = 5;
const USABLE_MS = 2000;
const DRAWN_MS = 3500;
const ROW = 'nav[aria-label=Runs] a';

async function untilUsable(page: Page): Promise<void> {
  await until(page, `${ROW}[aria-current=true]`);
  // The chosen row may be the first or the last, so it is moved both ways. Only a key puts it in the address.
  await Promise.all([page.keyboard.press('j'), page.keyboard.press('k')]);
  await untilTrue(
    page,
    `document.querySelector('${ROW}[aria-current=true]')?.hash === location.hash`,
  );
}

async function untilDrawn(page: Page): Promise<void> {
  await page.keyboard.press('Alt+2');
  await until(page, 'canvas[data-drawn]');
  // Reading a pixel waits until the frame has really been drawn.
  await page.evaluate(`{
    const gl = document.querySelector('canvas[data-drawn]').getContext('webgl2');
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }`);
}

async function untilSamplesArePlayed(database: string): Promise<void> {
  for (;;) {
    await sleep(3000);
    const runs = (await prism(database, 'runs')).answer as RunView[];
    const hasBegun = runs.some(({ name }) => name === 'sample-symbolic');
    if (hasBegun && runs.every(({ status }) => status !== 'running')) return;
  }
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(2)} s`;
}

function spread(times: readonly number[]): string {
  return `${seconds(median(times))} (${seconds(Math.min(...times))} to ${seconds(Math.max(...times))})`;
}

export async function launchFigures(): Promise<Measurement[]> {
  using folder = scratch();
  using display = await openDisplay();
  const first = await withWindow(folder, display, async (page, elapsed) => {
    // A first launch opens on a replay.
    await until(page, 'nav[aria-label=Episodes] a[aria-current=true]');
    const usable = elapsed();
    await untilSamplesArePlayed(folder.file(DATABASE));
    return usable;
  });
  const usable: number[] = [];
  const drawn: number[] = [];
  for (let count = 0; count < LAUNCHES; count++)
    await withWindow(folder, display, async (page, elapsed) => {
      await untilUsable(page);
      usable.push(elapsed());
      await untilDrawn(page);
      drawn.push(elapsed());
    });

  const target = `${USABLE_MS / 1000} s`;
  return [
    {
      work: `Window usable after launch, median of ${LAUNCHES}`,
      ours: spread(usable),
      target,
      isMet: median(usable) <= USABLE_MS,
    },
    {
      work: 'The very first launch, with no database and no caches',
      ours: seconds(first),
      target,
      isMet: first <= USABLE_MS,
    },
    {
      work: `Launch, then Replay, to the first 3D frame, median of ${LAUNCHES}`,
      ours: spread(drawn),
      target: `${DRAWN_MS / 1000} s`,
      isMet: median(drawn) <= DRAWN_MS,
    },
  ];
}
