/** An endpoint that is slow, refuses or fails: the window says so, and its advice can be followed there. */
import { readdirSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import {
  complete,
  following,
  scriptedEndpoint,
  send,
  type Script,
} from '../src/models/testing/endpoint';
import { commandLine, modelFlags } from './support/cli';
import { seed } from './support/database';
import { gone, seen } from './support/waits';
import { expectAccessible, goTo, openDesktop, press } from './support/window';

const SLOW = { timeout: 300_000 };
const idle = following('turn_left');
const limited: Script = (_, to) =>
  send(to, 429, { error: { message: 'Over quota. Try again in 10m.' } });

it('shows each wait, and resumes with another key and more tokens', SLOW, async (context) => {
  const { folder, database, stored } = commandLine();
  await seed(database, { agent: 'oracle', name: 'ceiling', tasks: 'R-7-02' });
  let script: Script = idle;
  const { baseUrl, requests } = await scriptedEndpoint((request, to) => script(request, to), {
    '/v1/models': [200, { data: [{ id: 'scripted' }] }],
  });
  const { page, errors } = await openDesktop(context, folder);
  const button = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const model = page.getByLabel('Model', { exact: true });
  const dialog = page.getByRole('dialog');
  /** A run's news can show before the last dialog, whose button has the same name, has closed. */
  async function openResume() {
    await gone(dialog);
    await button('Resume');
    await seen(dialog);
  }

  await button('New run');
  await page.getByLabel('Server').selectOption('generic');
  await page.getByLabel('Address').fill(baseUrl);
  await page.getByLabel('Tasks', { exact: true }).fill('R-7-02');
  await model.fill('scripted');
  await button('Test connection');
  await seen(page.getByText('The endpoint lists 1 model'));
  await model.fill('unlisted');
  await gone(page.getByText('The endpoint lists 1 model'));

  // An unlisted model gets a test call, which is held until the form has been cancelled.
  const held = Promise.withResolvers<string>();
  script = () => held.promise;
  await button('Start run');
  await vi.waitUntil(() => requests.length === 2, SLOW);
  await seen(page.getByRole('timer', { includeHidden: true }).getByText('No answer from unlisted'));
  await button('Cancel');
  await button('New run');
  held.resolve('OK');

  script = limited;
  await page.getByLabel('Server').selectOption('generic');
  await page.getByLabel('Address').fill(baseUrl);
  await page.getByLabel('Tasks', { exact: true }).fill('R-7-02');
  await model.fill('scripted');
  await button('Start run');
  await seen(
    page
      .getByRole('timer')
      .getByText(/Trying scripted again in 10 min \(attempt 2 of.*Over quota/s),
  );
  await expectAccessible(page);
  expect(await stored.runs()).toHaveLength(2);
  await button('Stop');

  script = ({ headers }, to) =>
    headers.authorization ? complete(to, { content: '<think>So' }, 'length') : send(to, 401, {});
  await openResume();
  await dialog.getByLabel('Attempts').press('Enter');
  await seen(page.getByText('The key is missing or was refused'));
  await openResume();
  await page.getByLabel(`Key for ${baseUrl}`).fill('sk-the-right-key');
  await expectAccessible(page);
  await button('Resume');
  await seen(page.getByText(/Resume with more\.$/));

  script = () => undefined;
  await openResume();
  await page.getByLabel('Max tokens').fill('0');
  await button('Resume');
  await seen(page.getByText('Expected at least'));
  await page.getByLabel('Max tokens').fill('9000');
  await page.getByLabel('Timeout, seconds').fill('3000');
  await button('Resume');
  await seen(
    page.getByRole('timer').getByText(/No answer from scripted for \d+ s.*times out in 50 min/),
  );
  await expect.poll(() => requests.at(-1)?.body.max_tokens).toBe(9000);
  await button('Stop');
  await gone(page.getByRole('timer'));

  script = (request, to) => (request.body.model === 'retired' ? send(to, 404, {}) : idle(request));
  await button('New run');
  await button('A study');
  await page.getByLabel('Models', { exact: true }).fill('retired\nscripted');
  await page.getByLabel('Tasks', { exact: true }).fill('R-7-02');
  await button('Start study');
  await seen(page.getByText('To go on without retired, skip the models that are not served.'));
  await page.getByLabel('Skip the models that are not served').check();
  await button('Start study');
  await seen(page.getByText('The study was started without retired'));
  expect(errors).toEqual([]);
});

it("tells the server's words in the terminal while it waits", async () => {
  const { baseUrl } = await scriptedEndpoint(limited);
  const { start, prism } = commandLine();
  const { child } = start('run', ...modelFlags(baseUrl), '--name', 'a', '--tasks', 'R-7-02');
  let told = '';
  child.stderr.on('data', (text: string) => (told += text));
  await vi.waitUntil(() => /Over quota.*Trying scripted again in 10 min/s.test(told), 60_000);
  expect((await prism('runs')).stdout).toContain('waiting for its endpoint');
});

it('saves what a chart and the grid show, and opens a bar by its key', SLOW, async (context) => {
  const { folder, database, prism } = commandLine();
  const long = `a run whose name is ${'very '.repeat(14)}long`;
  await seed(database, { agent: 'oracle', name: long, tasks: 'B-3-01,B-3-02,L-9-01' });
  await prism(
    'run',
    '--agent',
    'random',
    '--name',
    'chance',
    '--tasks',
    'B-3-01,L-9-01,L-9-02,L-9-03',
    '--shard',
    '1/2',
    '--max-steps',
    '1',
  );
  expect((await prism('runs')).stdout).toContain('finished, 1 of 2 shards');
  await prism('export', 'chance', '--format', 'inspect', '--out', folder);
  expect(readdirSync(folder)).toContainEqual(
    expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d.*json$/),
  );

  const { page, saved, errors } = await openDesktop(context, folder);
  const save = async (name: string, format: string) =>
    String(
      await saved(async () => {
        await page.getByRole('button', { name: `Save ${name}` }).click();
        await page.getByRole('menuitem', { name: format }).click();
      }),
    );
  await goTo(page, 'Compare');
  const svg = await save('Success rate', 'SVG');
  expect(svg).toContain('Only the tasks that all these runs have scored.');
  expect(svg).toContain(`${long} (privileged): n = 1, on 1 task`);
  expect(Number(/width="(\d+)"/.exec(svg)?.[1])).toBeGreaterThan(600);

  const zero = page.getByRole('link', { name: /^chance, Basic: 0\.0%/ });
  expect(await zero.locator('path').getAttribute('fill-opacity')).toBe('0');
  await zero.press('Enter');
  await page.waitForURL(/replay.*tier=basic/);

  await press(page, 'Alt+ArrowLeft');
  await page.getByRole('button', { name: 'Task by task' }).click();
  await page.getByRole('button', { name: 'Runs differ 1' }).click();
  expect((await save('Outcomes', 'CSV')).match(/^[BL]-[\d-]+/gm)).toEqual(['B-3-01', 'B-3-01']);
  expect(errors).toEqual([]);
});
