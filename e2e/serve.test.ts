import { get } from 'node:http';
import { expect, it } from 'vitest';
import { commandLine } from './support/cli';
import { expectAccessible, goTo, openBrowser, press } from './support/window';

const URL_LINE = /http:\/\/127\.0\.0\.1:\d+\/\?token=\w+/;

async function serve(env: NodeJS.ProcessEnv, ...args: string[]) {
  const cli = commandLine(env);
  await cli.prism('run', '--agent', 'symbolic', '--name', 'rules', '--tasks', 'R-5-02');
  const server = cli.start(...args);
  return { ...cli, ...server, url: new URL(await server.printed(URL_LINE)) };
}

it('serves agents who bring the token, under a loopback name only', async () => {
  const { url, prism, json, child, ended } = await serve({}, 'serve');
  const post = (path: string, body: object, token = url.searchParams.get('token')) =>
    fetch(new URL(path, url), {
      method: 'POST',
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });

  const reset = { op: 'reset', run: 'remote', task: 'B-1-01' };
  expect([
    (await post('/agent', reset, 'wrong')).status,
    (await post('/rpc/runs/list', {}, '')).status,
  ]).toEqual([401, 401]);
  const { episode } = await (await post('/agent', reset)).json();
  expect(
    await (await post('/agent', { op: 'step', episode, action: 'turn_left' })).json(),
  ).toMatchObject({ ok: true, observation: { step: 1 } });

  const statusOf = (options: object) =>
    new Promise((resolve) =>
      get(url, options, (response) => resolve(response.resume().statusCode)),
    );
  expect(await statusOf({ headers: { host: 'elsewhere.test' } })).toBe(403);
  expect(await statusOf({ path: '/assets/..%2f..%2fmain%2fcli.js' })).toBe(404);
  expect(await prism('serve', '--port', url.port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is in use'),
  });

  child.kill('SIGTERM');
  expect((await ended).status).toBe(0);
  expect(await json('episodes', 'remote')).toMatchObject([{ outcome: 'abandoned' }]);
});

it('serves the workbench when no window can open, and says why in one line', async ({ skip }) => {
  if (process.platform !== 'linux') skip('only Linux can be without a display');
  const { url, child, ended } = await serve({ DISPLAY: '', WAYLAND_DISPLAY: '' });
  expect(await (await fetch(url)).text()).toContain('<title>PRISM Workbench</title>');
  child.kill('SIGINT');
  expect((await ended).stderr).toMatch(/^The window cannot open: there is no display\.[^\n]*\n$/);
});

it('replays and tags in a browser, on the floor plan where there is no WebGL', async (context) => {
  const { page, errors } = await openBrowser(context);
  const { url, json } = await serve({}, 'serve');
  await page.goto(url.href);
  await page.getByRole('link', { name: /^R-5-02/ }).click();
  await page.getByText('3D is not available here').waitFor();
  expect(page.url()).not.toContain('token');

  await page.reload();
  await page.getByText('Step 0 of 60').waitFor();
  await page.keyboard.press('End');
  await page.getByText('Step 60 of 60').waitFor();
  await page.keyboard.press('1');
  await page.getByLabel('Note on Semantic hallucination').waitFor();
  expect((await json('episodes', 'rules'))[0].labels).toMatchObject([
    { mode: 'semantic_hallucination', step: 60 },
  ]);
  expect(errors).toEqual([]);
});

it('browses a task, judges it, and plays it by hand, in a browser', async (context) => {
  const { page, errors } = await openBrowser(context);
  const { url, json } = await serve({}, 'serve');
  const button = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(url.href);
  await goTo(page, 'Tasks');
  await page.getByLabel('Search tasks').fill('shivering');
  await page.getByRole('button', { name: /turn_on heater_1/ }).click();
  await page.getByRole('region', { name: 'Goal' }).getByLabel('Met', { exact: true }).waitFor();
  await expectAccessible(page);
  await button('Queue to verify');
  await button('To verify');
  await button('Accept');
  await page.getByText('1 of 1 judged').waitFor();

  await button('Back');
  await button('Play by hand');
  await button('Start playing');
  await page.getByRole('button', { name: /^heater_1/ }).click();
  await expectAccessible(page);
  expect(await page.getByRole('region', { name: 'Goal' }).count()).toBe(0);
  await press(page, 't', 'g', 't');
  await page.getByText('Done, at step 3').waitFor();
  expect((await json('runs'))[0]).toMatchObject({ agent: 'human', report: { overall: { sr: 1 } } });
  expect(errors).toEqual([]);
});
