/** Opening a challenge episode of 1,000 steps in the real window, and stepping through it. */
import { writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { findScene, loadScene } from '../../src/authoring/load-scene';
import { formatNumber } from '../../src/base/format';
import type { EpisodeView } from '../../src/service/episodes/views';
import { loadPhysics } from '../../src/sim/physics/rapier';
import { prism, scratch } from '../support/processes';
import { DATABASE, until, withWindow } from './desktop';
import { openDisplay } from './display';
import { median, type Measurement } from './figures';
import { longChallenge } from './long-task';

const OPEN_MS = 1000;
const STEP_MS = 50;
const STEPS = 40;
const PANES = ['Actions', 'Why', 'Told'];

/** The page's own work from a key to its new layout, which leaves out drawing the 3D view. */
function stepTimes(page: Page, steps: number): Promise<number[]> {
  return page.evaluate(`(async () => {
    const slider = document.querySelector('[role=slider][aria-label=Step]');
    const times = [];
    while (times.length < ${steps}) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const [began, from] = [performance.now(), slider.ariaValueNow];
      const key = { key: 'ArrowRight', code: 'ArrowRight', bubbles: true };
      for (const type of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(type, key));
      do await new Promise(queueMicrotask);
      while (slider.ariaValueNow === from && performance.now() < began + 5000);
      slider.getBoundingClientRect();
      times.push(performance.now() - began);
    }
    return times;
  })()`);
}

async function timesOf(page: Page, { run, id, steps }: EpisodeView, panes: readonly string[]) {
  const began = performance.now();
  await page.evaluate(`location.hash = '#/replay/${run}/${id}'`);
  await until(page, `[aria-busy=false] [role=slider][aria-valuemax="${steps}"]`);
  const opened = performance.now() - began;
  await until(page, '.track span[title*="to go"]');
  const counted = performance.now() - began;
  const stepping: number[] = [];
  for (const name of panes) {
    await page.getByRole('group', { name: 'Pane' }).getByRole('button', { name }).click();
    await page.keyboard.press('Home');
    stepping.push(median(await stepTimes(page, Math.min(STEPS, steps))));
  }
  return { opened, counted, stepping };
}

export async function replayFigures(): Promise<Measurement[]> {
  await loadPhysics();
  using folder = scratch();
  using display = await openDisplay();
  const [database, file] = [folder.file(DATABASE), folder.file('long.jsonl')];
  writeFileSync(file, JSON.stringify(longChallenge(loadScene(findScene('apartment_1', []) ?? ''))));
  async function played(name: string, tasks: string): Promise<EpisodeView> {
    await prism(database, 'run', '--agent', 'oracle', '--name', name, '--tasks', tasks);
    const [episode] = (await prism(database, 'episodes', name)).answer as EpisodeView[];
    if (!episode) throw new Error(`${tasks} was not played.`);
    return episode;
  }
  const episodes = [
    await played('first', 'B-3-01'),
    await played('usual', 'L-8-16'),
    await played('long', file),
  ] as const;

  return await withWindow(folder, display, async (page) => {
    await until(page, 'nav[aria-label=Runs]');
    // The first replay of a launch also starts WebGL.
    await timesOf(page, episodes[0], []);
    const usual = await timesOf(page, episodes[1], PANES.slice(0, 2));
    const long = await timesOf(page, episodes[2], PANES);
    const ms = (time: number): string => `${formatNumber(time)} ms`;
    const byPane = (times: number[]): string =>
      times.map((time, place) => `${PANES[place] ?? ''} ${ms(time)}`).join(', ');
    const beside = (figure: string): string => `${episodes[1].steps} steps: ${figure}`;
    return [
      {
        work: `Opening a replay of ${formatNumber(episodes[2].steps)} steps, 200 rules and 200 messages`,
        ours: ms(long.opened),
        peer: beside(ms(usual.opened)),
        target: ms(OPEN_MS),
        isMet: long.opened <= OPEN_MS,
      },
      {
        work: 'The same, until its steps to go are first counted',
        ours: ms(long.counted),
        peer: beside(ms(usual.counted)),
        target: 'none',
        isMet: true,
      },
      {
        work: 'One step of it, from the key to the new layout, median by pane',
        ours: byPane(long.stepping),
        peer: beside(byPane(usual.stepping)),
        target: ms(STEP_MS),
        isMet: long.stepping.every((time) => time <= STEP_MS),
      },
    ];
  });
}
