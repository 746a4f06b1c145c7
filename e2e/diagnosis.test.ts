import { expect, it } from 'vitest';
import { present } from '../src/base/testing/present';
import { commandLine } from './support/cli';
import { seed } from './support/database';
import { seen } from './support/waits';
import { expectAccessible, goTo, openDesktop, press } from './support/window';

/** The symbolic agent takes a cup where milk is wanted, and then wanders. */
const RUN = { agent: 'symbolic', name: 'rules', tasks: 'R-6-20', maxSteps: 24 } as const;

it('diagnoses, forks and attributes from the command line', async () => {
  const { prism, json, database, stored } = commandLine();
  await seed(database, RUN);
  const { id, suggestions } = present((await stored.episodes('rules'))[0]);
  expect(suggestions[0]).toEqual({ mode: 'semantic_hallucination', step: 9 });
  expect((await prism('diagnose', 'rules', '--episodes', 'R-6-20')).stdout).toMatch(
    /The milk is in the refrigerator, not in the hand[^]*could no longer finish in time/,
  );
  expect(await json('fork', id, '--step', '10', '--agent', 'oracle')).toMatchObject({
    parent: id,
    forkStep: 10,
    outcome: 'success',
  });
  expect((await prism('forks', id)).stdout).toContain('from step 10, oracle: success');
  expect(await prism('fork', id, '--step', '99')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--step'),
  });
  expect(await json('attribute', 'rules', '--dry-run')).toMatchObject({ failures: 1, reruns: 3 });
  expect(await prism('attribute', 'rules')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Overall, of 1 failure: 1 intent'),
  });
  expect((await stored.report('rules')).overall).toMatchObject({ episodes: 1, successes: 0 });
});

it(
  'says why a failure failed, proves it, and lets a person take over',
  { timeout: 300_000 },
  async (context) => {
    const { stored, folder, database } = commandLine();
    await seed(database, RUN);
    const { page, errors } = await openDesktop(context, folder, { has3d: true });
    const button = (name: string) => page.getByRole('button', { name, exact: true }).click();
    await page.getByRole('link', { name: /^R-6-20/ }).click();
    await seen(page.getByText('Step 0 of'));
    await press(page, 'w');
    await page.getByTitle('Go to step 10').first().click();
    await seen(page.getByLabel('Position').getByText('Step 10 of'));
    await seen(page.getByTitle('Too late for the solver to finish'));

    await press(page, 'a');
    await seen(page.getByLabel('Note on Semantic hallucination'));
    await expect
      .poll(async () => (await stored.episodes('rules'))[0]?.labels)
      .toMatchObject([{ mode: 'semantic_hallucination', step: 9 }]);

    await seen(page.getByRole('region', { name: 'Proof' }).getByText('Test with aids…'));
    await button('Find the cause…');
    await seen(page.getByLabel('Cost').getByText('3 reruns'));
    await button('Start the reruns');
    await seen(page.getByRole('link', { name: 'See that rescue beside this episode' }));
    await expectAccessible(page);

    await press(page, 'y');
    await page.getByLabel('Who goes on').selectOption('human');
    await expectAccessible(page);
    await button('Take over');
    await seen(page.getByText('Step 9 of 24'));
    await seen(page.locator('canvas[data-drawn^="eye"]'));
    await button('Give up');
    await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
    await page.getByRole('link', { name: 'Beside its parent' }).click();
    await page.getByRole('link', { name: 'Open episode B alone' }).click();
    await seen(page.getByRole('navigation', { name: 'Forks' }).getByText('by hand'));

    await goTo(page, 'Runs');
    const causes = page.getByRole('region', { name: 'Causes' });
    await seen(causes.getByText('of 1 failure: 1 intent'));
    await causes.locator('.recharts-bar-rectangle path').click();
    await seen(page.getByRole('button', { name: 'Cause: Intent' }));
    expect(errors).toEqual([]);
  },
);
