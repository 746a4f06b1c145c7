/** One database, `prism serve` and browser without WebGL for all the tests of a file. Each test begins with no tab and nothing stored. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, vi, type TestContext } from 'vitest';
import { findChromium } from '../../src/host/programs';
import { sharedDatabase, untilFileEnds } from './database';
import { controlsOf, watch, WITHOUT_3D } from './window';

/** Call it at the top of a test file. The function that it gives skips the test where there is no browser. */
export function sharedBrowser() {
  const defer = untilFileEnds();
  async function start(executablePath: string) {
    const bench = await sharedDatabase(defer);
    /** Gives the address of another server on the same database. */
    async function serve(): Promise<URL> {
      const child = spawn(process.execPath, ['bin/prism.js', 'serve'], {
        env: { ...process.env, PRISM_DB: bench.database, XDG_DATA_HOME: bench.folder },
      });
      const closed = once(child, 'close');
      defer(() => child.kill('SIGKILL') && closed);
      let printed = '';
      child.stdout.setEncoding('utf8').on('data', (text: string) => (printed += text));
      return new URL(await vi.waitUntil(() => /http:\S+token=\w+/.exec(printed)?.[0], 60_000));
    }
    const browser = await chromium.launch({ executablePath, args: WITHOUT_3D });
    defer(() => browser.close());
    const profile = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    const home = await serve();
    // This tab has the server's origin and no script, so it can clear what the others stored.
    const blank = await profile.newPage();
    await blank.goto(new URL('/assets/nothing', home).href);
    return { bench: { ...bench, serve }, profile, home, blank };
  }
  let shared: ReturnType<typeof start> | undefined;

  return async ({ skip }: TestContext) => {
    const executablePath = findChromium() ?? skip('no Chromium or Chrome');
    const { bench, profile, home, blank } = await (shared ??= start(executablePath));
    const thrown: string[] = [];
    onTestFinished(async () => {
      for (const page of profile.pages()) if (page !== blank) await page.close();
      await blank.evaluate('localStorage.clear()');
      await profile.clearCookies();
      expect(thrown).toEqual([]);
    });

    /** A new tab, at a link such as `#/runs`. */
    async function open(link: string, url = home) {
      const page = await profile.newPage();
      const errors = watch(page);
      page.on('pageerror', ({ message }) => thrown.push(message));
      // Interception is on before the page loads, so that no call slips past a later `route`.
      await page.route('**/rpc/**', (call) => call.fallback());
      await page.goto(url.href + link);
      return { ...controlsOf(page), errors };
    }
    return { ...bench, open };
  };
}
