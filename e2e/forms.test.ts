/** A form sends what it shows, and keeps what was typed. One window serves all of these, so each check is soft. */
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { following, scriptedEndpoint, send, type Script } from '../src/models/testing/endpoint';
import { commandLine, modelFlags } from './support/cli';
import { seed } from './support/database';
import { gone, seen } from './support/waits';
import { controlsOf, openDesktop, press } from './support/window';

const SLOW = { timeout: 300_000 };
const idle = following('turn_left');
const serving: Script = (request, to) =>
  request.body.model === 'retired' ? send(to, 404, {}) : idle(request);

function button(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

it('sends what each form shows, and loses nothing that was typed', SLOW, async (context) => {
  const { prism, json, folder, database, stored } = commandLine();
  const [old, fresh] = [await scriptedEndpoint(idle), await scriptedEndpoint(serving)];
  await seed(database, { agent: 'oracle', name: 'near', tasks: 'B-1-01,B-3-01', maxSteps: 6 });
  const mixed = ['--name=mixed', '--memory-model=small', '--tasks=R-7-02', '--max-steps=2'];
  await prism('run', ...modelFlags(old.baseUrl), ...mixed);
  await prism('attribute', 'mixed', '--repeats=2', '--max-total-tokens=100');
  const { page, saved, errors } = await openDesktop(context, folder);
  const { follow, shows } = controlsOf(page);
  const dialog = page.getByRole('dialog');
  const field = (label: string) => dialog.getByLabel(label, { exact: true });

  await seen(page.getByText(/have stopped: \d of 8 done, for \d+ tokens/));
  await button(page, 'Resume the reruns…');
  await button(page, 'Start the reruns');
  await seen(dialog.getByText('which reaches the cap of 100'));
  await field('Cap, tokens').fill('');
  await field(`Key for ${old.baseUrl}`).fill('sk-for-reruns');
  await button(page, 'Start the reruns');
  await seen(page.getByRole('region', { name: 'Causes' }).getByText('of 1 failure: 1'));
  // The verdict can show before the window has let go of the run.
  await gone(page.locator('.waiting-notice'));
  expect
    .soft(await json('attribute', 'mixed', '--repeats=1'))
    .toMatchObject({ episodes: [{ repeats: 2 }] });
  expect.soft(old.requests.at(-1)?.headers.authorization).toBe('Bearer sk-for-reruns');

  // Memory's own endpoint is in sight for as long as it would be sent.
  await button(page, 'New run with these settings');
  await field('Model').first().fill('other');
  await field('Address').first().fill(fresh.baseUrl);
  const shown = [field('Model').last(), field('Address').last()];
  expect
    .soft(
      await Promise.all(shown.map(async (each) => (await each.isVisible()) && each.inputValue())),
    )
    .toEqual(['small', old.baseUrl]);
  await page.evaluate(`document.querySelector('.modal details').open = true`);
  await field('A model of its own for Memory').uncheck();
  await field('Prompt').fill('2');
  await field('Reply').fill('8');
  await field('Prompt').fill('');
  expect.soft(await field('Reply').inputValue()).toBe('8');
  await field('Prompt').fill('3');
  await field('Reply').fill('8');
  await field('Cap, tokens').fill('100');
  await press(page, 'Escape');
  await seen(dialog.getByText('Press Esc again'));
  const earlier = old.requests.length;
  await button(page, 'Start run');
  await seen(page.getByText('The cap of 100 tokens is reached'));
  const [copy] = await stored.runs();
  expect.soft(copy?.manifest).toMatchObject({ model: 'other', price: '3,8' });
  expect.soft([old.requests.length, fresh.requests[0]?.body.model]).toEqual([earlier, 'other']);

  await gone(dialog);
  await button(page, 'Resume');
  await seen(dialog);
  await button(page, 'Resume');
  await seen(dialog.getByText('which reaches the cap of 100'));
  await field('Cap, dollars').pressSequentially('0,50');
  expect
    .soft(await page.evaluate('document.activeElement.validationMessage'))
    .toBe('"0,50" is not a number.');
  await field('Cap, dollars').fill('');
  await field('Cap, tokens').fill('');
  await field('Max tokens').fill('900');
  await field('Timeout, seconds').fill('70');
  await field('Attempts').fill('2');
  await field(`Key for ${fresh.baseUrl}`).fill('sk-typed');
  await field('Address, if the server has moved').fill(old.baseUrl);
  expect.soft(await field(`Key for ${old.baseUrl}`).inputValue()).toBe('');
  await field('Address, if the server has moved').fill('');
  await button(page, 'Resume');
  await seen(page.getByText('1 of 1 ended'));
  expect
    .soft((await stored.runs())[0]?.manifest)
    .toMatchObject({ timeoutSeconds: 70, attempts: 2 });
  expect.soft(fresh.requests.at(-1)).toMatchObject({
    headers: { authorization: 'Bearer sk-typed' },
    body: { max_tokens: 900 },
  });

  // The interval of a mean of two tasks would pass the limit by far.
  await page.getByRole('navigation', { name: 'Runs' }).getByRole('link', { name: /^near/ }).click();
  await seen(page.getByRole('link', { name: /^near.*Basic: 100/ }));
  const csv = await saved(async () => {
    await page.getByRole('button', { name: 'Save Steps' }).click();
    await page.getByRole('menuitem', { name: 'CSV' }).click();
  });
  expect.soft(String(csv)).toMatch(/^near,Basic,[\d.]+,[\d.]+,6,2\s*$/m);

  await button(page, 'New run');
  await button(page, 'A study');
  await field('Models').fill('other\nretired');
  await button(page, 'Test connection');
  await seen(dialog.getByText(/^retired: .*404/));
  await button(page, 'Cancel');

  await follow('#/compare?runs=near,mixed,gone');
  await seen(page.getByText('This link names 1 run that this database does not have'));
  await seen(page.getByText('2 chosen'));

  // The letters of a note must not reach the next episode as shortcuts.
  await follow('#/replay/near');
  await shows('B-1-01');
  await press(page, 'q');
  await seen(page.getByText('and move on'));
  await press(page, '2');
  await shows('B-3-01');
  await press(page, 'e');
  await page.keyboard.type('walks away');
  await press(page, 'Enter');
  await expect
    .poll(() => stored.episodes('near'))
    .toMatchObject([{ labels: [{ note: 'walks away' }] }, { labels: [] }]);
  expect(errors).toEqual([]);
});
