/** The built desktop app, started as `prism` starts it and watched over loopback. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from 'playwright-core';
import { findElectron, SANDBOX_FLAGS } from '../../src/host/programs';
import type { Scratch } from '../support/processes';
import type { Display } from './display';

const PATIENCE_MS = 90_000;

/** The app opens this file of its scratch folder, and keeps its profile beside it. */
export const DATABASE = 'prism.db';

/** `work` is given the page, and the milliseconds since Electron was spawned. */
export async function withWindow<Result>(
  folder: Scratch,
  display: Display,
  work: (page: Page, elapsed: () => number) => Promise<Result>,
): Promise<Result> {
  const program = findElectron();
  if (!program)
    throw new Error(
      'This part needs Electron. "npm start" fetches it, or ELECTRON_OVERRIDE_DIST_PATH names its folder.',
    );
  const own = { PRISM_DB: folder.file(DATABASE), XDG_DATA_HOME: folder.file('data') };
  const began = performance.now();
  const electron = spawn(
    program,
    [
      ...SANDBOX_FLAGS,
      ...(process.platform === 'linux' ? ['--use-angle=gl'] : []),
      `--user-data-dir=${folder.file('profile')}`,
      '--remote-debugging-port=0',
      '.',
    ],
    { env: { ...process.env, ...display.env, ...own }, stdio: ['ignore', 'ignore', 'pipe'] },
  );
  const exited = once(electron, 'exit');
  try {
    const address = await new Promise<string>((resolve, reject) => {
      let said = '';
      electron.stderr.on('data', (chunk: Buffer) => {
        said += chunk.toString();
        const [found] = /ws:\/\/127\.0\.0\.1\S+(?=\s)/.exec(said) ?? [];
        if (found) resolve(found);
      });
      exited.then(() => reject(new Error(`Electron stopped: ${said}`)), reject);
    });
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    if (!context) throw new Error('Electron has no session.');
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(PATIENCE_MS);
    return await work(page, () => performance.now() - began);
  } finally {
    electron.kill();
    await exited;
  }
}

/** Looks every 10 ms, where Playwright's locators would back off to half a second. */
export async function untilTrue(page: Page, expression: string): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  const look = `(async () => {
    for (let turn = 0; turn < 100 && !(${expression}); turn++)
      await new Promise((resolve) => setTimeout(resolve, 10));
    return !!(${expression});
  })()`;
  // A page that is still loading drops the question.
  while (!(await page.evaluate<boolean>(look).catch(() => false)))
    if (Date.now() > deadline || page.isClosed()) throw new Error(`Never true: ${expression}`);
}

export function until(page: Page, selector: string): Promise<void> {
  return untilTrue(page, `document.querySelector(${JSON.stringify(selector)})`);
}
