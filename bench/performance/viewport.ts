/** What the 3D view asks of WebGL in the real window: its draw calls, its frame time and what it holds on to. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { EpisodeView } from '../../src/service/episodes/views';
import { prism, scratch } from '../support/processes';
import { DATABASE, until, withWindow } from './desktop';
import { openDisplay } from './display';
import { median, type Measurement } from './figures';
import { weighHeap } from './heap';
import counters from './viewport-counters.js?raw';

const MOST_CALLS = 150;
const USABLE_FRAME_MS = 100;
const SWITCHES = 200;
const WARM_UP = 40;
const HEAP_TOLERANCE = 0.05;
const CAMERAS = ['follow', 'dollhouse', 'eye'];

interface Frame {
  readonly at: number;
  readonly calls: number;
}

/** The episodes of each apartment. */
type Apartments = readonly (readonly EpisodeView[])[];

function takeFrames(page: Page): Promise<Frame[]> {
  return page.evaluate('counters.frames()');
}

/** Settles once what was asked for has been drawn. */
async function drawn(page: Page): Promise<void> {
  await page.evaluate(`(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const gl = document.querySelector('canvas[data-drawn]').getContext('webgl2');
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  })()`);
}

async function show(page: Page, { run, id, instruction }: EpisodeView): Promise<void> {
  await page.evaluate(`location.hash = '#/replay/${run}/${id}'`);
  await until(page, `[aria-busy=false] h1[title=${JSON.stringify(instruction)}]`);
  await until(page, 'canvas[data-drawn]');
  await drawn(page);
}

/** With everything in view outlined. `renderer` is the name that WebGL is made to give. */
async function reload(page: Page, renderer?: string): Promise<void> {
  await page.evaluate(`{
    localStorage.setItem('sight', 'on');
    localStorage.setItem('camera', 'follow');
    sessionStorage.${renderer ? `setItem('renderer', '${renderer}')` : 'clear()'};
  }`);
  await page.reload();
}

/** Each apartment's longest episode, from each camera: the first step as it plays, and then jumps to the end. */
async function tour(page: Page, apartments: Apartments) {
  const most: number[] = [];
  const gaps = new Map(CAMERAS.map((camera): [string, number[]] => [camera, []]));
  for (const episodes of apartments) {
    const longest = episodes.reduce((a, b) => (b.steps > a.steps ? b : a));
    await show(page, longest);
    const frames: Frame[] = [];
    for (const camera of CAMERAS) {
      await until(page, `canvas[data-drawn^=${camera}]`);
      await page.keyboard.press('Home');
      await drawn(page);
      frames.push(...(await takeFrames(page)));
      await page.keyboard.press('ArrowRight');
      await sleep(800);
      const played = await takeFrames(page);
      gaps.get(camera)?.push(...played.slice(1).map(({ at }, i) => at - (played[i]?.at ?? at)));
      for (const key of ['Shift+ArrowRight', 'End', 'c']) {
        await page.keyboard.press(key);
        await drawn(page);
      }
      frames.push(...played, ...(await takeFrames(page)));
    }
    most.push(Math.max(...frames.map(({ calls }) => calls)));
  }
  return { most, gaps };
}

function callsFigure(quality: string, most: readonly number[]): Measurement {
  return {
    work: `Most draw calls in a frame, apartments 1 to ${most.length}, ${quality} quality`,
    ours: most.join(', '),
    target: `${MOST_CALLS}`,
    isMet: most.every((calls) => calls > 0 && calls <= MOST_CALLS),
  };
}

async function idleFigure(page: Page): Promise<Measurement> {
  await sleep(500);
  await takeFrames(page);
  await sleep(3000);
  const calls = (await takeFrames(page)).reduce((sum, frame) => sum + frame.calls, 0);
  return { work: 'Draw calls in 3 s at rest', ours: `${calls}`, target: '0', isMet: calls === 0 };
}

/** Every switch is to an episode not seen before, in another apartment than the last. */
async function memoryFigures(page: Page, apartments: Apartments): Promise<Measurement[]> {
  const devTools = await page.context().newCDPSession(page);
  let next = 0;
  const times: number[] = [];
  async function switchOn(): Promise<void> {
    const episode = apartments[next % apartments.length]?.[Math.floor(next / apartments.length)];
    if (!episode) throw new Error('There are too few episodes.');
    const began = performance.now();
    await show(page, episode);
    times.push(performance.now() - began);
    next++;
  }
  async function heldAfter(switches: number) {
    for (let count = 0; count < switches; count++) await switchOn();
    // Outlines have buffers of their own, so both counts are taken on one episode.
    for (const episode of apartments[0]?.slice(0, 1) ?? []) await show(page, episode);
    await sleep(2500);
    await takeFrames(page);
    for (let pass = 0; pass < 2; pass++) await devTools.send('HeapProfiler.collectGarbage');
    const { backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
    const live = await page.evaluate<Record<string, number>>('counters.live()');
    return { ...(await weighHeap(devTools)), arrays: backingStorageSize, live };
  }

  const [before, after] = [await heldAfter(WARM_UP), await heldAfter(SWITCHES)];
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  return [
    ...(['data', 'arrays'] as const).map((kind) => ({
      work: `${kind === 'data' ? 'JS heap without compiled code,' : 'Array buffers'} after GC, over ${SWITCHES} episode switches`,
      ours: `${megabytes(before[kind])} to ${megabytes(after[kind])} MB`,
      target: `no growth (within ${HEAP_TOLERANCE * 100}%)`,
      isMet: after[kind] <= before[kind] * (1 + HEAP_TOLERANCE),
    })),
    {
      work: 'Compiled code, over the same',
      ours: `${megabytes(before.code)} to ${megabytes(after.code)} MB`,
      target: 'none',
      isMet: true,
    },
    {
      work: 'Live WebGL objects, over the same',
      ours: Object.entries(before.live)
        .map(([kind, count]) => `${kind} ${count} to ${after.live[kind] ?? 0}`)
        .join(', '),
      target: 'no growth',
      isMet: Object.entries(after.live).every(([kind, count]) => count <= (before.live[kind] ?? 0)),
    },
    {
      work: 'A switch to another apartment’s episode, until it is drawn, median',
      ours: `${median(times).toFixed(0)} ms`,
      target: 'none',
      isMet: true,
    },
  ];
}

export async function viewportFigures(): Promise<Measurement[]> {
  using folder = scratch();
  using display = await openDisplay();
  const database = folder.file(DATABASE);
  await prism(database, 'run', '--agent', 'oracle', '--name', 'all');
  const episodes = (await prism(database, 'episodes', 'all')).answer as EpisodeView[];
  const apartments = [...Map.groupBy(episodes, ({ apartment }) => apartment)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([, own]) => own);

  return await withWindow(folder, display, async (page) => {
    await until(page, 'nav[aria-label=Runs]');
    await page.addInitScript(counters);
    await reload(page, 'software');
    const plain = await tour(page, apartments);
    const renderer = await page.evaluate<string>('counters.renderer()');
    const size = await page.evaluate<string>(
      `(({ width, height }) => width + '×' + height)(document.querySelector('canvas[data-drawn]'))`,
    );
    const idle = await idleFigure(page);
    const memory = await memoryFigures(page, apartments);
    await reload(page, 'a GPU');
    const full = await tour(page, apartments);

    const frameTimes = [...plain.gaps].map(([camera, gaps]) => ({ camera, ms: median(gaps) }));
    return [
      callsFigure('software', plain.most),
      callsFigure('GPU', full.most),
      idle,
      {
        work: `Frame time while a step plays, ${size}, software quality on ${renderer}, median`,
        ours: frameTimes.map(({ camera, ms }) => `${camera} ${ms.toFixed(0)} ms`).join(', '),
        target: `usable (${USABLE_FRAME_MS} ms)`,
        isMet: frameTimes.every(({ ms }) => ms <= USABLE_FRAME_MS),
      },
      ...memory,
    ];
  });
}
