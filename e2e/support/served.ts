/** One database, `prism serve` and browser for all the tests of a file. Each test gets a profile of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, vi, type TestContext } from 'vitest';
import { findChromium } from '../../src/host/programs';
import { following, scriptedEndpoint } from '../../src/models/testing/endpoint';
import type { Api } from '../../src/service/contract';
import { openService } from '../../src/service/service';
import { seen } from './waits';

const PATIENCE_MS = 60_000;

type Cleanup = () => unknown;
type RunRequest = Parameters<Api['runs']['start']>[0];

/** `expect.poll`, with a window's patience. */
export function eventually<Value>(read: () => Promise<Value> | Value) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

/** Keeps the page's calls to a route waiting, until the function that it gives is called. */
export async function hold(page: Page, route: string): Promise<() => void> {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  await page.route(`**/rpc/${route}`, (call) => promise.then(() => call.fallback()));
  return () => resolve(undefined);
}

async function openDatabase(cleanups: Cleanup[]) {
  const folder = mkdtempSync(join(tmpdir(), 'prism-'));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  const database = join(folder, 'prism.db');
  const { api, workspace } = await openService({ database, create: true, onFault: console.error });
  cleanups.push(() => workspace.close());

  /** Plays a run to its end, and gives it with its episodes' ids. */
  async function play(request: RunRequest) {
    const { id } = await api.runs.start(request);
    await workspace.runner.finished(id);
    return { id, episodes: (await api.episodes.list({ run: id })).map((each) => each.id) };
  }
  /** Each episode is a failure, for which an exploratory deadlock from step 1 is suggested. */
  async function playFailures(name: string, tasks: string) {
    const { baseUrl } = await scriptedEndpoint(
      following('move_to_room kitchen', 'move_to_room study'),
    );
    return play({ agent: 'llm', model: 'scripted', name, baseUrl, tasks, maxSteps: 12 });
  }
  /** Gives the address of another server on the same database. */
  async function serve(): Promise<URL> {
    const child = spawn(process.execPath, ['bin/prism.js', 'serve'], {
      env: { ...process.env, PRISM_DB: database, XDG_DATA_HOME: folder },
    });
    const closed = once(child, 'close');
    cleanups.push(() => child.kill('SIGKILL') && closed);
    let printed = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => (printed += text));
    return new URL(await vi.waitUntil(() => /http:\S+token=\w+/.exec(printed)?.[0], PATIENCE_MS));
  }
  // A database without runs would be given the samples.
  await play({ agent: 'oracle', name: 'first', tasks: 'B-1-01' });
  return { api, workspace, folder, play, playFailures, serve, url: await serve() };
}

/** Call it at the top of a test file. The function that it gives skips the test where there is no browser. */
export function sharedWorkbench() {
  const cleanups: Cleanup[] = [];
  afterAll(async () => {
    for (const cleanup of cleanups.reverse()) await cleanup();
  });
  let shared: Promise<[Awaited<ReturnType<typeof openDatabase>>, Browser]> | undefined;

  async function launch(executablePath: string): Promise<Browser> {
    const browser = await chromium.launch({ executablePath, args: ['--disable-3d-apis'] });
    cleanups.push(() => browser.close());
    return browser;
  }

  return async ({ skip }: TestContext) => {
    const executablePath = findChromium() ?? skip('no Chromium or Chrome');
    const [bench, browser] = await (shared ??= Promise.all([
      openDatabase(cleanups),
      launch(executablePath),
    ]));
    const profile = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    profile.setDefaultTimeout(PATIENCE_MS);
    const errors: string[] = [];
    profile.on('weberror', (thrown) => errors.push(thrown.error().message));
    onTestFinished(async () => {
      await profile.close();
      expect(errors).toEqual([]);
    });

    /** A new tab, at a link such as `#/runs`. */
    async function open(link: string, url = bench.url) {
      const page = await profile.newPage();
      // Interception is on before the page loads, so that no call slips past a later `hold`.
      await page.route('**/rpc/**', (call) => call.fallback());
      await page.goto(url.href + link);
      return {
        page,
        button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
        follow: (next: string) => page.evaluate(`location.hash = ${JSON.stringify(next)}`),
        /** Waits until this task is on screen, and takes keys. */
        shows: (task: string) =>
          seen(page.locator('.viewer[aria-busy="false"] > header').getByText(task)),
      };
    }
    return { ...bench, open };
  };
}
