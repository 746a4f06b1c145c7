import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { _electron, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, vi, type TestContext } from 'vitest';
import { findChromium, findElectron, hasDisplay } from '../../src/host/programs';

/** Collects what the page reports as an error, such as a breach of its content security policy. */
function watch(page: Page): string[] {
  const errors: string[] = [];
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** The real desktop app, on the database in this folder. Skips the test where it cannot run. */
export async function openDesktop({ skip }: TestContext, folder: string) {
  const executablePath = findElectron() ?? skip('no Electron binary');
  if (!hasDisplay()) skip('no display');
  const app = await _electron.launch({
    executablePath,
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(process.platform === 'linux' ? ['--use-angle=gl'] : []),
      `--user-data-dir=${join(folder, 'profile')}`,
      '.',
    ],
    env: {
      ...process.env,
      PRISM_DB: join(folder, 'prism.db'),
      XDG_DATA_HOME: folder,
      LOCALAPPDATA: folder,
    },
  });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  /** Gives the file that `press` makes the app save, in the place of its save dialog. */
  async function saved(press: () => Promise<unknown>): Promise<Buffer> {
    const file = join(folder, 'saved');
    await app.evaluate(({ session }, path) => {
      Object.assign(globalThis, { isSaved: false });
      session.defaultSession.once('will-download', (_, item) => {
        item.setSavePath(path);
        item.once('done', () => Object.assign(globalThis, { isSaved: true }));
      });
    }, file);
    await press();
    await vi.waitUntil(() => app.evaluate(() => Reflect.get(globalThis, 'isSaved')), 60_000);
    return readFileSync(file);
  }
  return { app, page, saved, errors: watch(page) };
}

/** A headless browser without WebGL. Skips the test where there is none. */
export async function openBrowser({ skip }: TestContext) {
  const executablePath = findChromium() ?? skip('no Chromium or Chrome');
  const browser = await chromium.launch({ executablePath, args: ['--disable-3d-apis'] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  return { page, errors: watch(page) };
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

export function goTo(page: Page, screen: string): Promise<void> {
  return page
    .getByRole('navigation', { name: 'Screens' })
    .getByRole('link', { name: screen })
    .click();
}

/** In both themes, axe must find no serious or critical violation on the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>(
      `axe.run({ resultTypes: ['violations'] })`,
    );
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    ).toEqual([]);
  }
}
