import { expect, it } from 'vitest';
import { following, scriptedEndpoint } from '../src/agents/testing/endpoint';
import { commandLine } from './support/cli';
import { openDesktop } from './support/window';

const TASKS = 'B-3-01,R-7-02,L-8-01';
const SLOW = { timeout: 300_000 };

it(
  'starts a run, watches it, replays a failure, tags it and compares it',
  SLOW,
  async (context) => {
    const { folder, prism, json } = commandLine();
    await prism('run', '--agent', 'oracle', '--name', 'ceiling', '--tasks', TASKS);
    const script = following(
      'move_to_room living_room',
      'turn_right 130',
      'look_down',
      'turn_on heater_1',
      'move_to_room kitchen',
    );
    const gate = Promise.withResolvers<undefined>();
    const { baseUrl } = await scriptedEndpoint(async (request) => {
      if (request.prompt.includes('Note 3')) await gate.promise;
      return script(request);
    });
    const { app, page, errors } = await openDesktop(context, folder);

    await page.getByRole('button', { name: 'New run' }).click();
    await page.getByRole('button', { name: 'llm' }).click();
    await page.getByLabel('Tasks').fill(TASKS);
    await page.getByLabel('Name').fill('scripted');
    await page.getByRole('button', { name: 'Start run' }).click();
    await page.getByText('The llm agent needs a model').waitFor();
    await page.getByLabel('Endpoint').fill(baseUrl);
    await page.getByLabel('Model').fill('scripted');
    await page.getByRole('button', { name: 'Start run' }).click();

    // Live: the endpoint holds every episode at its second step until the window has shown that.
    await page.getByRole('link', { name: 'Watch live' }).click();
    await page.getByText('Step 2 of 2').waitFor();
    gate.resolve(undefined);
    await page.getByText('Step 60 of 60').waitFor();

    await page.getByRole('button', { name: 'Failed 2' }).click();
    const listed = page.getByRole('navigation', { name: 'Episodes' }).getByRole('link');
    await expect
      .poll(() => listed.locator('strong').allTextContents())
      .toEqual(['B-3-01', 'L-8-01']);
    await page.keyboard.press('j');
    await page.getByRole('heading', { name: /Set the study up/ }).waitFor();
    await page.locator('canvas[data-drawn="follow 1.5 4.8"]').waitFor();
    const atStart = await page.locator('canvas').screenshot();

    for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowRight');
    await page.locator('canvas[data-drawn="follow 7.2 6.2"]').waitFor();
    const inKitchen = await page.locator('canvas').screenshot();
    // A blank canvas would compress to a few kilobytes.
    expect([inKitchen.length > 80_000, inKitchen.equals(atStart)]).toEqual([true, false]);
    const current = page.locator('.timeline [aria-current="true"]');
    expect(await current.textContent()).toContain('of <b>mine</b>.');
    expect(await current.locator('ins').allTextContents()).toEqual(['5']);
    expect(await page.getByRole('region', { name: 'Goal' }).getByLabel('Not met').count()).toBe(3);
    await page.keyboard.press('p');
    await page.getByText('{"action":"move_to_room","target":"kitchen"}').waitFor();

    await page.keyboard.press('2');
    await page.getByLabel('Note on Exploratory deadlock').fill('Round 1 2 3');
    await page.keyboard.press('Enter');

    await page.getByRole('link', { name: 'Compare' }).click();
    await page.getByText('Of 3 paired tasks, only A solved 0 and only B 2').waitFor();
    for (const chart of ['Success rate', 'Token consumption']) {
      await expect
        .poll(() =>
          page.getByRole('region', { name: chart }).locator('.recharts-bar-rectangle path').count(),
        )
        .toBe(6);
    }
    expect(errors).toEqual([]);
    await app.close();

    const again = await openDesktop(context, folder);
    await again.page.getByRole('link', { name: /^L-8-01/ }).click();
    expect(await again.page.getByLabel('Note on Exploratory deadlock').inputValue()).toBe(
      'Round 1 2 3',
    );
    expect((await json('episodes', 'scripted'))[2].labels).toMatchObject([
      { mode: 'exploratory_deadlock', step: 5 },
    ]);
  },
);

it('opens on sample runs that can be removed, in a locked-down window', SLOW, async (context) => {
  const { app, page } = await openDesktop(context, commandLine().folder);
  const runs = page.getByRole('navigation', { name: 'Runs' }).getByRole('link');
  await page.getByRole('heading', { name: 'sample-symbolic' }).waitFor();
  expect(await runs.count()).toBe(4);
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('button', { name: 'Remove run' }).click();
  await page.getByRole('heading', { name: 'sample-oracle' }).waitFor();
  expect(await runs.count()).toBe(3);

  const { baseUrl, requests } = await scriptedEndpoint(() => '');
  const powers = await page.evaluate(async (elsewhere) => {
    const script = Object.assign(document.createElement('script'), {
      textContent: 'window.injected = true',
    });
    document.body.append(script);
    const fetched = await fetch(elsewhere).then(
      () => true,
      () => false,
    );
    return {
      globals: ['require', 'process', 'ipcRenderer', 'injected'].filter((name) => name in window),
      fetched,
      opened: window.open(elsewhere) !== null,
      notifications: await Notification.requestPermission(),
    };
  }, baseUrl);
  expect(powers).toEqual({ globals: [], fetched: false, opened: false, notifications: 'denied' });

  const stopped = app.evaluate(({ BrowserWindow }, elsewhere) => {
    const contents = BrowserWindow.getAllWindows()[0]?.webContents;
    return new Promise((resolve) => {
      contents?.once('will-frame-navigate', (event) =>
        resolve([event.defaultPrevented, contents.getURL()]),
      );
      void contents?.executeJavaScript(`location.href = ${JSON.stringify(elsewhere)}`);
    });
  }, baseUrl);
  expect([await stopped, requests]).toEqual([
    [true, expect.stringMatching(/^prism:\/\/workbench\//)],
    [],
  ]);
});
