/** What a researcher does every day, in the real desktop app. */
import { expect, it, type TestContext } from 'vitest';
import { following, scriptedEndpoint } from '../src/models/testing/endpoint';
import { commandLine } from './support/cli';
import { seed } from './support/database';
import { gone, seen, toastAfter } from './support/waits';
import { expectAccessible, goTo, openDesktop, press, type Graphics } from './support/window';

const SLOW = { timeout: 300_000 };
const TASKS = 'B-3-01,R-7-02,L-8-0?,L-9-01';
const PNG = '89504e47';

/** The solver's run, and a script's that solves R-7-02 and fails the other eleven. It notes a pillow until step 6. */
async function openRuns(context: TestContext, graphics?: Graphics) {
  const cli = commandLine();
  const script = following(
    'move_to_room living_room',
    'turn_right 130',
    'look_down',
    'turn_on heater_1',
    'move_to_room kitchen',
  );
  const { baseUrl } = await scriptedEndpoint((request) =>
    script(request).replace(/(?<=Note [1-6]) of/, ' on a pillow, of'),
  );
  await seed(cli.database, { agent: 'oracle', name: 'ceiling', tasks: TASKS });
  await seed(cli.database, {
    agent: 'llm',
    model: 'scripted',
    baseUrl,
    name: 'scripted',
    tasks: TASKS,
    maxSteps: 12,
  });
  const desktop = await openDesktop(context, cli.folder, graphics);
  const { page } = desktop;
  const button = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const at = (step: number) => seen(page.getByLabel('Position').getByText(`Step ${step} of`));
  return { ...cli, ...desktop, button, at };
}

it('replays a failure, and tries another prompt on one of its steps', SLOW, async (context) => {
  const { app, page, errors, saved, button, at } = await openRuns(context, { has3d: true });
  await page.getByRole('link', { name: /^L-8-01/ }).click();
  await seen(page.locator('canvas[data-drawn="follow 1.5 4.8"]'));
  const atStart = await page.locator('canvas').screenshot();

  await press(page, 'r');
  await at(9);
  await press(page, 'Home', 'm', 'm');
  await at(5);
  await seen(page.locator('canvas[data-drawn="follow 7.2 6.2"]'));
  const inKitchen = await page.locator('canvas').screenshot();
  // A blank canvas would compress to a few kilobytes.
  expect([inKitchen.length > 80_000, inKitchen.equals(atStart)]).toEqual([true, false]);
  const current = page.locator('.timeline [aria-current="true"]');
  expect([await current.textContent(), await current.locator('ins').allTextContents()]).toEqual([
    expect.stringContaining('of <b>mine</b>.'),
    ['5'],
  ]);

  await press(page, 'c', 'c');
  await seen(page.locator('canvas[data-drawn^="eye"]'));
  const { width = 0, height = 0 } = (await page.locator('canvas').boundingBox()) ?? {};
  await page.locator('canvas').click({ position: { x: width / 2, y: height * 0.65 } });
  await seen(page.getByRole('region', { name: /^Object / }).getByText(/^In view/));

  await press(page, 's');
  await page.keyboard.type('pillow');
  await button('step 7');
  await at(7);
  await expectAccessible(page);

  expect(await toastAfter(page, () => press(page, 'b', 'l'))).toMatch(/^Link copied/);
  const link = await app.evaluate(({ clipboard }) => clipboard.readText());
  await button('Save a film or filmstrip');
  expect(await page.getByLabel('Steps', { exact: true }).inputValue()).toBe('7');
  expect((await saved(() => button('Save PNG'))).toString('hex', 0, 4)).toBe(PNG);
  await gone(page.getByRole('dialog'));

  await goTo(page, 'Runs');
  await press(page, 'ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill(link);
  await page.getByRole('option', { name: 'Open this link' }).click();
  await at(7);
  await button('Calls');
  await seen(page.getByText('{"action":"turn_right","target":"130"}'));
  await page.getByRole('link', { name: 'Try another prompt' }).last().click();
  await page.getByLabel('Prompt', { exact: true }).fill('Note 3. {{instrution}}');
  await seen(page.getByText('Did you mean "instruction"?'));
  await page.getByLabel('Prompt', { exact: true }).fill('Note 3. {{instruction}}');
  await button('Try it');
  await seen(
    page.getByRole('region', { name: 'What changed' }).locator('ins').getByText('look_down'),
  );
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

it('tags ten failures in a row by keyboard, and takes one back', SLOW, async (context) => {
  const { page, errors, stored } = await openRuns(context);
  await goTo(page, 'Review');
  const review = page.getByRole('link', { name: 'Review scripted' });
  await seen(review);
  await expectAccessible(page);
  for (const [colorScheme, other] of [
    ['dark', 'light'],
    ['light', 'dark'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await seen(page.getByRole('button', { name: `Use the ${other} theme` }));
  }
  await review.click();
  await seen(page.getByText('0 of 11 tagged'));
  await seen(page.getByText('Step 0 of 12'));

  await press(page, 'ArrowRight', 'i', 'End', 'Shift+Digit3', 'Home');
  // A key tags only the episode that is on screen.
  for (const key of '123901z22222') {
    await seen(page.locator('.label-bar[aria-busy="false"]'));
    await press(page, key);
  }
  await seen(page.getByText('10 of 11 tagged'));
  const [lost, loop, stray] = [
    'context_saturation',
    'exploratory_deadlock',
    'semantic_hallucination',
  ];
  const tags = async () =>
    (await stored.episodes('scripted')).map(({ labels }) =>
      labels.map(({ mode, step, endStep }) => (step ? `${mode} ${step}-${endStep}` : mode)).join(),
    );
  await expect
    .poll(tags, SLOW)
    .toEqual([
      `${lost} 1-12,${stray}`,
      '',
      loop,
      lost,
      'task_fault',
      'none',
      loop,
      loop,
      loop,
      loop,
      loop,
      '',
    ]);
  await expectAccessible(page);

  await goTo(page, 'Runs');
  await seen(page.getByText('10 of 11 failures tagged'));
  expect(errors).toEqual([]);
});

it('compares two runs down to one divergence', SLOW, async (context) => {
  const { page, errors, saved, button, at } = await openRuns(context, { has3d: true });
  await goTo(page, 'Compare');
  const chart = page.getByRole('region', { name: 'Success rate' });
  const bars = chart.locator('.recharts-bar-rectangle path');
  await expect.poll(() => bars.count(), SLOW).toBe(6);
  await expectAccessible(page);
  const save = (format: string) =>
    saved(async () => {
      await button('Save Success rate');
      await page.getByRole('menuitem', { name: format }).click();
    });
  expect(String(await save('CSV'))).toContain('ceiling,Long-horizon,1,');
  expect(String(await save('SVG'))).toSatisfy(
    (svg: string) => svg.includes('ceiling (privileged)') && !svg.includes('var('),
  );
  expect((await save('PNG')).toString('hex', 0, 4)).toBe(PNG);

  await bars.last().click({ position: { x: 4, y: 40 } });
  await seen(page.getByRole('button', { name: 'Solved 10' }));
  await press(page, 'Alt+ArrowLeft');
  await button('Task by task');
  await seen(page.getByRole('button', { name: 'Runs differ 11' }));
  await expectAccessible(page);
  await button('Two runs');
  await seen(page.getByText('A gap this large is unlikely to be chance. 12 tasks are enough'));
  await seen(page.getByRole('region', { name: 'Settings that differ' }).getByText('maxSteps'));
  await expectAccessible(page);

  await page
    .getByRole('region', { name: 'Fixed' })
    .getByRole('link', { name: /^B-3-01/ })
    .click();
  await button('Jump to the divergence');
  await at(2);
  expect(await page.locator('.timeline [aria-current="true"] code').allTextContents()).toEqual([
    'turn_right 130',
    'move_to speaker_1',
  ]);
  await seen(page.locator('canvas[data-drawn]').nth(1));
  await expectAccessible(page);
  expect(errors).toEqual([]);
});
