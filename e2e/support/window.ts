import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { _electron, type Page } from 'playwright-core';
import { expect, onTestFinished, vi, type TestContext } from 'vitest';
import { findElectron, hasDisplay } from '../../src/host/programs';
import { seen } from './waits';

/** Collects what the page reports as an error, such as a breach of its content security policy. */
export function watch(page: Page): string[] {
  const errors: string[] = [];
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** Skips the test where the desktop app cannot run. */
export function electronFor({ skip }: TestContext): string {
  if (!hasDisplay()) skip('no display');
  return findElectron() ?? skip('no Electron binary');
}

export interface Graphics {
  /** Without it the floor plan stands in for the 3D view, which is costly to draw in software. */
  readonly has3d?: boolean;
}

const WITH_3D = process.platform === 'linux' ? ['--use-angle=gl'] : [];
export const WITHOUT_3D = ['--disable-gpu', '--disable-software-rasterizer', '--disable-3d-apis'];

export async function launchDesktop(
  executablePath: string,
  folder: string,
  { has3d }: Graphics = {},
) {
  const app = await _electron.launch({
    executablePath,
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...(has3d ? WITH_3D : WITHOUT_3D),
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
  const page = await app.firstWindow();
  return { app, page, errors: watch(page) };
}

/** The real desktop app, on the database in this folder, for one test. */
export async function openDesktop(context: TestContext, folder: string, graphics?: Graphics) {
  const { app, page, errors } = await launchDesktop(electronFor(context), folder, graphics);
  onTestFinished(() => app.close());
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
  return { app, page, saved, errors };
}

export function controlsOf(page: Page) {
  return {
    page,
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    follow: (link: string) => page.evaluate(`location.hash = ${JSON.stringify(link)}`),
    /** Waits until this task is on screen, and takes keys. */
    shows: (task: string) =>
      seen(page.locator('.viewer[aria-busy="false"] > header').getByText(task)),
  };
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

/** The themes differ only in colour, so the second needs only the rules about that. */
const RULES_BY_THEME = [
  ['dark', undefined],
  ['light', ['color-contrast', 'link-in-text-block']],
] as const;

/** In both themes, axe must find no serious or critical violation on the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  for (const [colorScheme, runOnly] of RULES_BY_THEME) {
    await page.emulateMedia({ colorScheme });
    const options = JSON.stringify({ runOnly, resultTypes: ['violations'] });
    const violations = await page.evaluate<axe.Result[]>(
      `axe.run(${options}).then(({ violations }) => violations)`,
    );
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`)),
    ).toEqual([]);
  }
}
