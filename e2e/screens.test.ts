/** That search, forks, prompts, hand play and the verification queue act on what they show, and lose nothing. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { scratchFile } from '../src/authoring/testing/folder';
import { following, scriptedEndpoint, send } from '../src/models/testing/endpoint';
import { openBench } from '../src/service/testing/bench';
import { exportRuns } from '../src/service/transfer/export';
import { importBundles } from '../src/service/transfer/import';
import { ASK_TWINS } from '../src/sim/testing/challenges';
import { hold } from './support/hold';
import { sharedWindow } from './support/shared-window';
import { seen } from './support/waits';
import { expectAccessible, press } from './support/window';

const workbench = sharedWindow();
const MODEL = { agent: 'llm', model: 'scripted', tasks: 'B-3-01', maxSteps: 3 } as const;

it('finds whole words in summaries, and opens no hit of an earlier search', async (context) => {
  const { play, open } = await workbench(context);
  const script = following('turn_left');
  const { baseUrl } = await scriptedEndpoint((request) =>
    script(request)
      .replace('Note 1 of', 'Note 1: a book, 寝室の本棚を見た, of')
      .replace('Note 2 of', 'Note 2: book_1 of')
      .replace('Note 3 of', 'Note 3: 1 bookshelf of'),
  );
  const { id: run } = await play({ ...MODEL, name: 'words', baseUrl });
  const { page } = await open(`#/replay/${run}`);
  const search = page.getByLabel('Search the summaries');
  await search.fill('book');
  await seen(page.getByText('Mentioned at 1–2. Gone for good from step 3.'));
  await search.fill('book_1');
  await seen(page.getByText('Mentioned at 2. Gone'));

  await press(page, 'ControlOrMeta+k');
  const palette = page.getByRole('dialog').getByRole('combobox');
  await palette.fill('本棚');
  await seen(page.getByRole('option').locator('mark').getByText('本棚', { exact: true }));
  const release = await hold(page, 'workspace/search');
  await palette.fill('bookshelf');
  await press(page, 'Enter');
  await release();
  await seen(page.getByRole('option', { name: /1 bookshelf/, selected: true }));
  await press(page, 'Enter');
  await seen(page.getByText('Step 3 of 3'));
});

it("keeps a fork's edits through a change of step, forks once, and resumes it beside its parent", async (context) => {
  const { api, play, open } = await workbench(context);
  let script = following('turn_left');
  let isDown = false;
  const { baseUrl } = await scriptedEndpoint((request, response) =>
    isDown ? send(response, 400, { error: { message: 'Out of order.' } }) : script(request),
  );
  const { id: run, episodes } = await play({ ...MODEL, name: 'forked', baseUrl });
  const { page, button, shows } = await open(`#/replay/${run}`);
  await shows('B-3-01');
  await press(page, 'y');
  const summary = page.getByRole('textbox', { name: 'Historical Summary' });
  await page.getByLabel('From step').fill('3');
  await expect.poll(() => summary.inputValue()).toMatch(/^Note 3/);
  await summary.fill('Note 7, my own.');
  await page.getByLabel('From step').fill('2');
  await seen(button('Use step 2’s own'));
  expect(await summary.inputValue()).toBe('Note 7, my own.');

  isDown = true;
  await button('Fork').dblclick();
  const side = page.getByRole('region', { name: 'Episode B' });
  await seen(side.getByText(/Out of order\./));
  await expectAccessible(page);
  [isDown, script] = [false, following('turn_left 90')];
  await button('Resume this fork').click();
  await button('Resume').click();
  await seen(side.getByText('3 steps'));
  await seen(side.getByText('turn_left 90'));
  await seen(page.getByText('They take the same actions'));
  expect(await api.forks.family({ episode: episodes[0] ?? '' })).toMatchObject([
    {},
    { forkStep: 2, fork: { edit: { summary: 'Note 7, my own.' } } },
  ]);
});

it("edits an untrusted run's prompts, keeps to it through a reload, and takes a Revert back", async (context) => {
  const { workspace, folder, play, open } = await workbench(context);
  const { baseUrl, requests } = await scriptedEndpoint(following('turn_left'));
  const elsewhere = await openBench();
  const { id: run } = await elsewhere.run({ ...MODEL, name: 'imported', baseUrl });
  const file = join(folder, 'imported.prism');
  writeFileSync(
    file,
    await buffer(exportRuns(elsewhere.workspace, { runs: [run], format: 'bundle' })),
  );
  await importBundles(workspace.database, [{ file, name: 'imported.prism' }], {});

  const { page, button, follow } = await open(`#/runs/${run}`);
  await seen(page.getByRole('heading', { name: 'imported' }));
  await follow('#/prompts');
  const editor = page.getByLabel('Prompt', { exact: true });
  await editor.fill('Note 1. {{instruction}}');
  await play({ ...MODEL, name: 'newer', baseUrl });
  await page.reload();
  await button('Revert').click();
  await button(/^Load v1/).click();
  await button('Restore my edit').click();
  await expect.poll(() => editor.inputValue()).toBe('Note 1. {{instruction}}');

  requests.length = 0;
  await button('Try it').click();
  await seen(page.getByRole('alert').getByText(/was imported/));
  expect([requests.length, await button('Run on tasks…').isDisabled()]).toEqual([0, true]);
  await button('Allow that').click();
  await button('Run on tasks…').click();
  await seen(page.getByRole('dialog'));
});

it('plays a challenge task by hand, with its question and its ending', async (context) => {
  const { api, workspace, open } = await workbench(context);
  const tasks = scratchFile('tasks.json', [ASK_TWINS[1]]);
  const { id: run } = await api.hand.start({ name: 'challenge', tasks });
  const { page, button } = await open(`#/play/${run}`);
  await page.getByLabel('What to ask about').fill('cup');
  await button('ask').click();
  await seen(page.getByRole('region', { name: 'Messages' }).getByText('I mean cup_3.'));
  await seen(page.getByText('0 questions left'));
  await page.getByRole('heading', { name: /Take the cup/ }).press('ArrowDown');
  await button('done').click();
  await seen(page.getByText('It ended at step 2.'));
  const [played] = await api.episodes.list({ run });
  const episode = played?.id ?? '';
  const fork = await api.forks.start({ episode, step: 2, agent: 'random', action: 'cannot' });
  await workspace.runner.finished(fork.run);
  expect(await api.episodes.list({ run: fork.run })).toMatchObject([{ outcome: 'false_cannot' }]);
});

it('judges the task and version on screen, goes on to the next, and reopens a verdict as it was', async (context) => {
  const { api, open } = await workbench(context);
  await api.queue.add({ tasks: 'B-1-01,B-1-02,B-1-03' });
  const { page, button, shows } = await open('#/tasks/queue/B-1-02');
  const statuses = expect.poll(async () => (await api.queue.list()).map(({ status }) => status));
  await shows('B-1-02');
  await page.getByLabel('Clear').uncheck();
  const release = await hold(page, 'tasks/preview');
  await button('Discard').click();
  await page.waitForURL('**/B-1-03');
  await seen(page.locator('.viewer[aria-busy="true"]'));
  expect(await button('Accept').isDisabled()).toBe(true);
  await release();
  await shows('B-1-03');
  await button('Accept').click({ clickCount: 2, delay: 200 });
  await shows('B-1-01');
  await statuses.toEqual(['pending', 'discarded', 'accepted']);

  await press(page, 'j');
  await shows('B-1-02');
  expect(await page.getByLabel('Clear').isChecked()).toBe(false);

  await press(page, 'k');
  await shows('B-1-01');
  await hold(page, 'queue/list');
  const [{ task } = { task: {} }] = await api.queue.list();
  const revision = { ...task, instruction: 'Other words.', requiredActions: undefined };
  await api.queue.judge({ task: 'B-1-01', decision: 'revise', revision });
  await button('Accept').click();
  await seen(page.getByText('has been revised since you saw it'));
  await statuses.toEqual(['pending', 'discarded', 'accepted']);
});

it('stops a fork whose call hangs, beside its parent and from its run', async (context) => {
  const { api, play, open } = await workbench(context);
  let hangs = false;
  const script = following('turn_left');
  const { baseUrl } = await scriptedEndpoint((request) => (hangs ? undefined : script(request)));
  const { id: run } = await play({ ...MODEL, name: 'hung fork', baseUrl });
  const [{ id: episode } = { id: '' }] = await api.episodes.list({ run });
  hangs = true;
  const fork = await api.forks.start({ episode, step: 2 });
  const { page, button, follow } = await open(`#/pair/${episode}/${fork.id}?step=2`);
  await seen(button('Stop this fork'));
  expect(await page.getByText('ended at').count()).toBe(0);
  await button('Stop this fork').click();
  await button('Resume this fork').click();
  await button('Resume').click();
  await seen(button('Stop this fork'));
  await follow(`#/runs/${run}`);
  await button('Stop reruns').click();
  await expect.poll(async () => (await api.runs.get({ run })).isForking).toBe(false);
});

it("opens each form on what it will send, and keeps one's settings under the paper's study", async (context) => {
  const { api, workspace, open } = await workbench(context);
  const { baseUrl } = await scriptedEndpoint(following('turn_left'));
  const study = { name: 'earlier', models: ['scripted'], baseUrl, tasks: 'R-7-03', maxSteps: 1 };
  const [{ id: run } = { id: '' }] = await api.studies.start(study);
  await workspace.runner.finished(run);
  const { page, button, follow } = await open(`#/runs/${run}`);
  await button('Remove').click();
  await seen(page.getByText('This deletes its 1 episode for good'));
  await button('Cancel').click();

  await button('New run').click();
  await button('A study').click();
  await page.getByLabel('Repeats').fill('3');
  await button('main').click();
  await expect.poll(() => page.getByLabel('Tasks', { exact: true }).inputValue()).toBe('all');
  expect(await page.getByLabel('Repeats').inputValue()).toBe('3');
  await page.getByLabel('Name', { exact: true }).fill('earlier');
  await seen(page.getByText('The study “earlier” exists.'));
  await button('Cancel').click();

  await follow('#/prompts');
  await page.getByLabel('Ask another model').check();
  await expect.poll(() => page.getByLabel('Address').inputValue()).toBe(baseUrl);
});

it('films a pair, refuses steps that it lacks, and saves nothing once cancelled', async (context) => {
  const { play, open } = await workbench(context);
  const { episodes } = await play({ agent: 'random', name: 'filmed', tasks: 'L-8-01', repeats: 2 });
  const { page, button } = await open(`#/pair/${episodes.join('/')}`);
  // In the place of the system's save dialog.
  await page.evaluate(`window.saved = [];
    URL.createObjectURL = (file) => void saved.push(file);
    HTMLAnchorElement.prototype.click = () => {};`);
  await button('Save a film or filmstrip').click();
  await button('Save MP4').click();
  await seen(page.locator('progress[aria-label="Progress of the film"]:not([value="0"])'));
  await button('Cancel').click();

  await button('Save a film or filmstrip').click();
  await page.getByLabel('Format').selectOption('gif');
  await page.getByLabel('Steps', { exact: true }).fill('59-61');
  await seen(page.getByText('Give steps or ranges from 0 to 60'));
  await page.getByLabel('Steps', { exact: true }).fill('60');
  await button('Save GIF').click();
  await expect
    .poll(() => page.evaluate('Promise.all(saved.map((file) => file.slice(0, 6).text()))'))
    .toEqual(['GIF89a']);
});
