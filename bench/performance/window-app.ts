/** The built desktop app, started as `prism` starts it and watched over loopback. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, type Page } from 'playwright-core';
import { findElectron, hasDisplay, SANDBOX_FLAGS } from '../../src/service/programs';

const PATIENCE_MS = 90_000;

/** A scratch folder holds the database and the app's profile. Where there can be no window, it says so. */
export async function inScratch(work: (folder: string) => Promise<string>): Promise<string> {
  if (!findElectron() || !hasDisplay()) return 'Skipped: it needs Electron and a display.';
  const folder = await mkdtemp(join(tmpdir(), 'prism-window-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function environment(folder: string): NodeJS.ProcessEnv {
  return { ...process.env, PRISM_DB: join(folder, 'prism.db'), XDG_DATA_HOME: folder };
}

/** The command line's JSON answer, whose type the caller names. */
export async function prism<Answer>(folder: string, ...args: string[]): Promise<Answer> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['bin/prism.js', ...args, '--json'],
    { env: environment(folder), maxBuffer: Infinity },
  );
  return JSON.parse(stdout) as Answer;
}

/** `work` is given the page, and the milliseconds since Electron was spawned. */
export async function withWindow<Result>(
  folder: string,
  work: (page: Page, elapsed: () => number) => Promise<Result>,
): Promise<Result> {
  const began = performance.now();
  const electron = spawn(
    findElectron() ?? '',
    [
      ...SANDBOX_FLAGS,
      ...(process.platform === 'linux' ? ['--use-angle=gl'] : []),
      `--user-data-dir=${join(folder, 'profile')}`,
      '--remote-debugging-port=0',
      '.',
    ],
    { env: environment(folder), stdio: ['ignore', 'ignore', 'pipe'] },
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
