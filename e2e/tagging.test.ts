/** That a tag lands on what is on screen, is never lost, and is known to be one person's. */
import { expect, it, onTestFinished } from 'vitest';
import type { Api } from '../src/service/contract';
import { hold } from './support/hold';
import { sharedWindow } from './support/shared-window';
import { gone, seen, toastAfter } from './support/waits';
import { expectAccessible, goTo, press } from './support/window';

const workbench = sharedWindow();
const [STRAY, LOOP, LOST] = [
  'semantic_hallucination',
  'exploratory_deadlock',
  'context_saturation',
];
const THREE = 'B-3-01,R-7-03,L-9-01';

/** For each episode, its tags' modes and notes. */
function tagsOf(api: Api, run: string) {
  return expect.poll(async () =>
    (await api.episodes.list({ run })).map(({ labels }) =>
      labels.map(({ mode, note }) => (note ? `${mode}: ${note}` : mode)).join(),
    ),
  );
}

it('shows the episode that a link names and no other, whatever the filter', async (context) => {
  const { api, playFailures, open } = await workbench(context);
  const { id: run, episodes } = await playFailures('links', THREE);
  const [, second = '', third = ''] = episodes;
  const { page, follow, shows } = await open(`#/replay/${run}/${second}?mode=-`);
  await shows('R-7-03');
  await press(page, '1');
  await seen(page.getByText('The open episode is outside this filter.'));
  await page.reload();
  await shows('R-7-03');
  await press(page, 'j');
  await shows('L-9-01');
  await page.getByLabel('Tag', { exact: true }).selectOption(STRAY);
  await shows('R-7-03');

  await follow(`#/replay/first/${third.slice(0, 8)}?step=4`);
  await page.waitForURL(`**/${run}/${third}?step=4`);
  await seen(page.getByText('Step 4 of 12'));
  for (const screen of [
    `replay/${run}`,
    `prompts/${run}`,
    'runs',
    'tasks/suite',
    'tasks/queue',
    'tasks/apartments',
  ]) {
    await follow('#/review');
    await seen(page.getByRole('heading', { name: 'Review' }));
    await follow(`#/${screen}/unknown`);
    await seen(page.getByText('This link leads nowhere'));
  }
  await goTo(page, 'Runs');
  await page.waitForURL(`**/runs/${run}`);
  await api.runs.remove({ run });
  await seen(page.getByRole('heading', { name: 'first' }));
});

it('tags no episode until it is on screen, and undoes nothing in another run', async (context) => {
  const { api, playFailures, open } = await workbench(context);
  const { id: run } = await playFailures('slow', THREE);
  const other = await playFailures('other', 'L-8-01');
  const { page, button, shows } = await open(`#/replay/${run}`);
  await shows('B-3-01');
  const release = await hold(page, 'episodes/replay');
  await press(page, 'j');
  await seen(page.locator('.viewer[aria-busy="true"]'));
  await press(page, '1', 'a', 'y');
  expect(await page.getByRole('dialog').count()).toBe(0);
  await release();
  await shows('R-7-03');
  expect(await page.getByRole('dialog').count()).toBe(0);

  await press(page, 'q');
  await button('3 Context saturation').click();
  await shows('L-9-01');
  await button('3 Context saturation').click({ clickCount: 2, delay: 100 });
  await shows('B-3-01');
  await tagsOf(api, run).toEqual(['', LOST, LOST]);

  await page.getByLabel('Run', { exact: true }).selectOption(other.id);
  await shows('L-8-01');
  await press(page, 'z', '9');
  await tagsOf(api, other.id).toEqual(['task_fault']);
  await tagsOf(api, run).toEqual(['', LOST, LOST]);
});

it('overrules an accepted mode, and lets no key delete a note', async (context) => {
  const { api, playFailures, open } = await workbench(context);
  const { id: run } = await playFailures('notes', 'B-3-01');
  const { page, button, shows } = await open(`#/replay/${run}`);
  await shows('B-3-01');
  await press(page, 'a', 'e');
  await page.keyboard.type('Round 2');
  await press(page, 'Enter', '1');
  await tagsOf(api, run).toEqual([`${STRAY}: Round 2`]);
  expect(await toastAfter(page, () => press(page, '1'))).toContain('This tag has a note.');
  await press(page, 'z');
  await tagsOf(api, run).toEqual([`${LOOP}: Round 2`]);

  await press(page, 'Shift+Digit3', 'Shift+Digit9');
  await tagsOf(api, run).toEqual([`${LOOP}: Round 2,${LOST},task_fault`]);
  const remove = button('Remove The task is at fault');
  await remove.click();
  await gone(remove);
  // The list grows upwards, so the second click of a double click meets the row above.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(page, 'Shift+Digit0');
  await tagsOf(api, run).toEqual([`${LOOP}: Round 2,${LOST},none`]);
});

it('keeps a tag and a note that could not be saved, through a reload, and saves them again', async (context) => {
  const { api, workspace, playFailures, open } = await workbench(context);
  const { id: run, episodes } = await playFailures('unsaved', 'B-3-01,R-7-03');
  await api.labels.add({ episode: episodes[0] ?? '', mode: LOST });
  const { page, button, shows } = await open(`#/replay/${run}`);
  await shows('B-3-01');
  const mend = () => workspace.db.script('DROP TRIGGER IF EXISTS refuse');
  onTestFinished(mend);
  workspace.db.script(
    `CREATE TRIGGER refuse BEFORE INSERT ON labels BEGIN SELECT raise(ABORT, 'No room.'); END`,
  );
  await page.getByLabel('Note on Context saturation').fill('It forgot.');
  await press(page, 'Enter', 'j');
  await shows('R-7-03');
  await press(page, '1');
  await seen(page.getByText('Not saved: 2 changes'));
  await seen(page.getByRole('region', { name: 'Tags' }).getByText('not saved'));
  await expectAccessible(page);

  await goTo(page, 'Review');
  await page.reload();
  await seen(page.getByText('Context saturation overall: It forgot.'));
  mend();
  await button('Save again').click();
  await gone(page.getByText('Not saved'));
  await tagsOf(api, run).toEqual([`${LOST}: It forgot.`, STRAY]);
});

it("hides the first rater's counts from the second, and lets the later settlement stand", async (context) => {
  const { api, playFailures, open } = await workbench(context);
  const { id: run, episodes } = await playFailures('blind', 'B-3-01');
  const [episode = ''] = episodes;
  const { id: review } = await api.reviews.create({ name: 'Pair', runs: [run], size: 1 });
  await api.labels.add({ episode, review, kind: 'blind', mode: STRAY, author: 'Ann' });
  const { page, button, shows } = await open('#/review');
  await page.getByLabel('Your name').fill('Ann');
  const show = button('Show how Ann agrees with the suggestions');
  await seen(show);
  expect(await page.getByRole('table').count()).toBe(0);
  await show.click();
  await seen(page.getByRole('table'));
  await page.getByLabel('Your name').fill('Ben');
  await gone(page.getByRole('table'));

  await api.labels.add({ episode, review, kind: 'blind', mode: LOOP, author: 'Ben' });
  await button('Reveal 1 episode').click();
  await page.getByRole('link', { name: 'Settle 1 disagreement' }).click();
  await shows('B-3-01');
  const counted = expect.poll(async () => (await api.runs.get({ run })).labelled);
  await press(page, '3');
  await counted.toMatchObject({ [LOST]: 1 });
  await api.labels.add({ episode, review, kind: 'settled', mode: STRAY, author: 'Ann' });
  await seen(page.getByText('overruled'));
  await counted.toMatchObject({ [LOST]: 0, [STRAY]: 1 });
  await press(page, '3');
  await counted.toMatchObject({ [LOST]: 1, [STRAY]: 0 });
});

it("keeps a mode's key when another is removed", async (context) => {
  const { api, playFailures, open } = await workbench(context);
  const { id: run } = await playFailures('keys', 'B-3-01');
  for (const name of ['Early', 'Late']) await api.modes.put({ name, definition: name });
  await api.modes.remove({ mode: 'early' });
  const { page, button } = await open(`#/replay/${run}`);
  await seen(button(/Late/));
  await press(page, '4', 'ArrowRight', '5');
  await seen(page.getByText('Late at 1'));
  await tagsOf(api, run).toEqual(['late']);
});
