import { join } from 'node:path';
import { _electron, chromium, type Page } from 'playwright-core';
import { onTestFinished, type TestContext } from 'vitest';
import { findChromium, findElectron, hasDisplay } from '../../src/service/programs';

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
    env: { ...process.env, PRISM_DB: join(folder, 'prism.db') },
  });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  return { app, page, errors: watch(page) };
}

/** A headless browser without WebGL. Skips the test where there is none. */
export async function openBrowser({ skip }: TestContext) {
  const executablePath = findChromium() ?? skip('no Chromium or Chrome');
  const browser = await chromium.launch({ executablePath, args: ['--disable-3d-apis'] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  return { page, errors: watch(page) };
}
