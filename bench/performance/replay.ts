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
function stepTimes(page: Page): Promise<number[]> {
  return page.evaluate(`(async () => {
    const slider = document.querySelector('[role=slider][aria-label=Step]');
    const times = [];
    while (times.length < ${STEPS}) {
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

export async function replayFigures(): Promise<Measurement[]> {
  await loadPhysics();
  using folder = scratch();
  using display = await openDisplay();
  const [database, tasks] = [folder.file(DATABASE), folder.file('long.jsonl')];
  writeFileSync(
    tasks,
    JSON.stringify(longChallenge(loadScene(findScene('apartment_1', []) ?? ''))),
  );
  await prism(database, 'run', '--agent', 'oracle', '--name', 'long', '--tasks', tasks);
  const [episode] = (await prism(database, 'episodes', 'long')).answer as EpisodeView[];
  if (!episode) throw new Error('The long task was not played.');
  const size = `${formatNumber(episode.steps)} steps`;

  return await withWindow(folder, display, async (page, elapsed) => {
    await until(page, 'nav[aria-label=Runs]');
    const began = elapsed();
    await page.evaluate(`location.hash = '#/replay/${episode.run}/${episode.id}'`);
    await until(page, '.lanes p[title=Messages]');
    const opened = elapsed() - began;
    await until(page, '.track span[title*="to go"]');
    const counted = elapsed() - began;
    const stepping: { pane: string; ms: number }[] = [];
    for (const pane of PANES) {
      await page.getByRole('group', { name: 'Pane' }).getByRole('button', { name: pane }).click();
      stepping.push({ pane, ms: median(await stepTimes(page)) });
    }
    return [
      {
        work: `Opening a replay of ${size}, 200 rules and 200 messages, until its lanes show`,
        ours: `${opened.toFixed(0)} ms`,
        target: `${OPEN_MS} ms`,
        isMet: opened <= OPEN_MS,
      },
      {
        work: 'The same, until its steps to go are first counted',
        ours: `${formatNumber(counted / 1000, 1)} s`,
        target: 'none',
        isMet: true,
      },
      {
        work: 'One step of it, from the key to the new layout, median',
        ours: stepping.map(({ pane, ms }) => `${pane} ${ms.toFixed(0)} ms`).join(', '),
        target: `${STEP_MS} ms`,
        isMet: stepping.every(({ ms }) => ms <= STEP_MS),
      },
    ];
  });
}
