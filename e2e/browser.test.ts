/** The workbench in a browser: its tabs, its server's port and token, and a server that does not answer. */
import { expect, it } from 'vitest';
import { following, scriptedEndpoint, send } from '../src/models/testing/endpoint';
import { sharedBrowser } from './support/shared-browser';
import { gone, seen } from './support/waits';
import { expectAccessible, goTo, press } from './support/window';

const workbench = sharedBrowser();
const MODEL = { agent: 'llm', model: 'scripted', tasks: 'B-3-01', maxSteps: 3 } as const;

it('replays and tags in a browser, on the floor plan where there is no WebGL', async (context) => {
  const { api, play, open } = await workbench(context);
  const { id: run } = await play({ agent: 'symbolic', name: 'rules', tasks: 'R-5-02' });
  const { page, errors } = await open('');
  await page.getByRole('link', { name: /^R-5-02:/ }).click();
  await seen(page.getByText('3D is not available here'));
  expect(page.url()).not.toContain('token');

  await page.reload();
  await seen(page.getByText('Step 0 of 60'));
  await page.keyboard.press('End');
  await seen(page.getByText('Step 60 of 60'));
  await page.keyboard.press('1');
  await seen(page.getByLabel('Note on Semantic hallucination'));
  await expect
    .poll(() => api.episodes.list({ run }))
    .toMatchObject([{ labels: [{ mode: 'semantic_hallucination', step: 60 }] }]);
  expect(errors).toEqual([]);
});

it('browses a task, judges it, and plays it by hand, in a browser', async (context) => {
  const { api, open } = await workbench(context);
  const { page, errors } = await open('');
  const button = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await goTo(page, 'Tasks');
  await page.getByLabel('Search tasks').fill('shivering');
  await page.getByRole('button', { name: /turn_on heater_1/ }).click();
  await seen(page.getByRole('region', { name: 'Goal' }).getByLabel('Met', { exact: true }));
  await expectAccessible(page);
  await button('Queue to verify');
  await button('To verify');
  await button('Accept');
  await seen(page.getByText('1 of 1 judged'));

  await button('Back');
  await button('Play by hand');
  await button('Start playing');
  await page.getByRole('button', { name: /^heater_1/ }).click();
  await seen(page.getByRole('button', { name: /turn_on$/, disabled: false }));
  await expectAccessible(page);
  expect(await page.getByRole('region', { name: 'Goal' }).count()).toBe(0);
  await press(page, 't', 'g', 't');
  await seen(page.getByText('Done, at step 3'));
  expect((await api.runs.list())[0]).toMatchObject({
    agent: 'human',
    report: { overall: { sr: 1 } },
  });
  expect(errors).toEqual([]);
});

it('keeps a name for each tab and through a new port, and says whose tags it counts', async (context) => {
  const { api, serve, playFailures, open } = await workbench(context);
  const [{ id: run, episodes }, newPort] = await Promise.all([
    playFailures('names', 'B-3-01,R-7-03,L-9-01'),
    serve(),
  ]);
  const mode = 'exploratory_deadlock';
  await api.labels.add({ episode: episodes[0] ?? '', mode, author: 'ZOË K' });
  await api.labels.add({ episode: episodes[1] ?? '', mode, author: 'Ben' });
  async function openAs(name: string) {
    const tab = await open(`#/replay/${run}?queue=1`);
    await tab.button(/Change the name/).click();
    await tab.page.getByLabel('Your name').fill(name);
    await press(tab.page, 'Enter');
    await seen(tab.page.getByText(`1 of 3 tagged by ${name}`));
    return tab;
  }
  const ben = await openAs('Ben');
  const zoe = await openAs('Zoë K');
  await ben.page.reload();
  await seen(ben.button(/^As Ben\./));
  await goTo(zoe.page, 'Review');
  await seen(zoe.page.getByText('2 of 3 failures tagged by anyone1 by Zoë K'));
  await seen((await open(`#/replay/${run}`, newPort)).button(/^As Zoë K\./));
});

it('follows play by hand in a second tab, and leaves an error with its task', async (context) => {
  const { api, open } = await workbench(context);
  const { id: run } = await api.hand.start({ name: 'hand', tasks: 'B-3-01,R-7-03', maxSteps: 2 });
  const [one, two] = [await open(`#/play/${run}`), await open(`#/play/${run}`)];
  for (const { button } of [one, two]) await seen(button(/turn_left/));
  const held = Promise.withResolvers<undefined>();
  await two.page.route('**/rpc/hand/look', (call) => held.promise.then(() => call.fallback()));
  await press(one.page, 'ArrowLeft');
  await seen(one.page.getByText('Step 1 of 2'));
  await press(two.page, 'ArrowRight');
  await seen(two.page.getByText('gone on in another window'));
  held.resolve(undefined);
  await seen(two.page.getByText('Step 1 of 2'));

  await press(one.page, 'ArrowLeft');
  await two.page.getByRole('link', { name: 'Next task' }).click();
  await seen(two.page.getByText('Step 0 of 2'));
  expect(await two.page.getByRole('alert').count()).toBe(0);
});

it('says that the server did not answer, and asks again once it does', async (context) => {
  const { open, play } = await workbench(context);
  const { id: run } = await play({ agent: 'oracle', name: 'cut off', tasks: 'B-3-01' });
  const { page, follow, shows } = await open(`#/runs/${run}`);
  await seen(page.getByRole('heading', { name: 'cut off' }));
  await page.route('**/rpc/**', (call) => call.abort());
  await follow(`#/replay/${run}`);
  await seen(page.getByText("The workbench's server did not answer."));
  await seen(page.getByText('out of reach'));
  await page.unroute('**/rpc/**');
  await shows('B-3-01');
});

it('keeps the place of a wait, shows none that may be stale, and resumes elsewhere', async (context) => {
  const { api, open } = await workbench(context);
  const held = Promise.withResolvers<undefined>();
  const old = await scriptedEndpoint(async (_, to) => {
    await held.promise;
    send(to, 429, { error: { message: 'Try again in 10m.' } });
  });
  const { id: run } = await api.runs.start({ ...MODEL, name: 'moved', baseUrl: old.baseUrl });
  const { page } = await open(`#/runs/${run}`);
  const place = () => page.getByRole('region', { name: 'Episodes' }).boundingBox();
  await seen(page.locator('.waiting-notice'));
  const before = await place();
  held.resolve(undefined);
  await seen(page.getByRole('timer').getByText('Last attempt'));
  expect((await place())?.y).toBe(before?.y);

  await page.route('**/rpc/**', (call) => call.fulfill({ status: 401, json: {} }));
  await gone(page.getByRole('timer'));
  const stop = () => page.getByRole('button', { name: 'Stop', exact: true }).click();
  await stop();
  await seen(page.getByText("did not take this page's token"));
  await page.unroute('**/rpc/**');

  await stop();
  await page.getByRole('button', { name: 'Resume' }).click();
  const { baseUrl } = await scriptedEndpoint(following('turn_left'));
  await page.getByLabel('Address, if the server has moved').fill(baseUrl);
  await press(page, 'Enter');
  await seen(page.getByText('1 of 1 ended'));
});
