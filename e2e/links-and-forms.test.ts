/** What every screen relies on: that a link holds its place, and how a form sends its request. */
import { expect, it, type TestContext } from 'vitest';
import { commandLine } from './support/cli';
import { seed } from './support/database';
import { gone, seen, toastAfter } from './support/waits';
import { controlsOf, expectAccessible, goTo, openDesktop, press } from './support/window';

const SLOW = { timeout: 300_000 };

async function openRuns(context: TestContext) {
  const cli = commandLine();
  const settings = { tasks: 'B-3-01,L-9-01', maxSteps: 12 };
  await seed(cli.database, { agent: 'oracle', name: 'ceiling', ...settings });
  const chance = await seed(cli.database, { agent: 'random', name: 'chance', ...settings });
  const desktop = await openDesktop(context, cli.folder);
  await seen(desktop.page.getByRole('heading', { name: 'chance' }));
  return { ...cli, ...desktop, ...controlsOf(desktop.page), chance };
}

it('opens a link at its place, and keeps filters through Back', SLOW, async (context) => {
  const { app, page, errors, chance, button, follow } = await openRuns(context);

  const at = (step: number) => seen(page.getByLabel('Position').getByText(`Step ${step} of`));
  const {
    id: run,
    episodes: [id = ''],
  } = chance;

  await follow(`#/replay/${run}/${id}?outcome=failed&step=3`);
  await at(3);
  expect(await toastAfter(page, () => press(page, 'Home', 'l'))).toMatch(/^Link copied/);
  const { hash } = new URL(await app.evaluate(({ clipboard }) => clipboard.readText()));
  await press(page, 'End');
  await page.waitForURL(/\/#\/replay\/.*\?outcome=failed&step=12$/);
  await follow(hash);
  await at(0);

  await press(page, 'End');
  await page.waitForURL(/step=12$/);
  await page.getByRole('link', { name: /L-9-01/ }).click();
  await at(0);
  await button('Back').click();
  await at(12);

  await page.getByLabel('Search episodes').pressSequentially('50%41 &?');
  expect(await page.getByLabel('Search episodes').inputValue()).toBe('50%41 &?');

  await goTo(page, 'Compare');
  await button('Task by task').click();
  await button('Runs differ 2').click();
  await goTo(page, 'Runs');
  await button('Back').click();
  expect(await button('Runs differ 2').getAttribute('aria-pressed')).toBe('true');
  expect(errors).toEqual([]);
});

it('shows a refusal under its field, and sends a form once', SLOW, async (context) => {
  const { page, errors, stored, button } = await openRuns(context);
  await goTo(page, 'Review');
  await button('New blind sample').click();
  await button('Draw sample').click();
  const runs = page.getByRole('group', { name: 'Runs' });
  await seen(runs.getByText('Choose at least one run'));
  expect(await page.getByRole('alert').count()).toBe(1);
  await expectAccessible(page);
  await runs.getByRole('checkbox').check();
  await gone(runs.getByRole('alert'));
  await page.evaluate(
    `for (const _ of [1, 2]) document.querySelector('.modal form').requestSubmit()`,
  );
  await gone(page.getByRole('dialog'));
  await button('Remove Sample 1').click();
  await button('Remove sample').click();
  await seen(page.getByText('Do two people tag alike?'));

  await button('Failure modes').click();
  await page.getByLabel('A mode of your own').fill('Dithering');
  await page.getByLabel('Definition').fill('It turns on the spot.');
  await button('Add').click();
  await button('Edit Dithering').click();
  await page.getByLabel('Name', { exact: true }).fill('Spinning');
  await button('Save').click();
  await seen(button('Remove Spinning'));
  await expect.poll(() => page.getByLabel('A mode of your own').inputValue()).toBe('');
  expect(await button('Remove Dithering').count()).toBe(0);
  await button('Close').click();

  await goTo(page, 'Runs');
  await button('Rename or annotate').click();
  await page.getByLabel('Name', { exact: true }).fill('ceiling');
  await button('Save').click();
  await seen(page.getByRole('dialog').getByRole('alert'));
  await page.mouse.click(5, 400);
  await press(page, 'n');
  expect(await page.locator('.modal h2').allTextContents()).toEqual(['Name and note']);
  await page.getByLabel('Name', { exact: true }).fill('luck');
  await button('Save').click();
  await seen(page.getByRole('heading', { name: 'luck' }));
  expect((await stored.runs())[0]?.name).toBe('luck');
  expect(errors).toEqual([]);
});
