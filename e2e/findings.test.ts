import { expect, it } from 'vitest';
import { commandLine } from './support/cli';
import { seed } from './support/database';
import { gone, seen } from './support/waits';
import { expectAccessible, goTo, openDesktop, press } from './support/window';

it(
  'goes from a finding to its step, tests it with an aid, and sees it mended',
  { timeout: 300_000 },
  async (context) => {
    const { prism, json, folder, database } = commandLine();
    const settings = { tasks: 'R-6-20,R-5-14', maxSteps: 24 };
    await seed(database, { agent: 'oracle', name: 'mended', ...settings });
    await seed(database, { agent: 'symbolic', name: 'rules', ...settings });
    const findings = await json('findings', 'rules');
    expect(findings.map(({ stage }: { stage: string }) => stage).sort()).toEqual([
      'never_seen',
      'wrong_object',
    ]);
    expect(await prism('episodes', 'rules', '--where', 'stag:x')).toMatchObject({
      status: 2,
      stderr: 'prism: --where: At position 1: There is no field "stag". Did you mean "stage"?\n',
    });

    const { page, errors } = await openDesktop(context, folder);
    const wrong = page
      .getByRole('listitem')
      .filter({ hasText: 'sent pick_up to the wrong object' });
    await wrong.getByRole('button', { name: /with aids/ }).click();
    for (const name of ['Plain view', 'Twice the steps', 'A head start'])
      await page.getByRole('checkbox', { name }).uncheck();
    await seen(page.getByText('1 failure: 2 reruns'));
    await page.getByRole('button', { name: 'Start the reruns' }).click();
    await seen(wrong.getByText('The explicit wording rescues 1 of 1, against 0 of 1'));
    await expectAccessible(page);

    await page.getByRole('link', { name: /^Seen/ }).click();
    const rows = page.getByRole('navigation', { name: 'Episodes' }).getByRole('link');
    await page.getByLabel('Search episodes').fill('stage:wrong_object');
    await expect.poll(() => rows.allInnerTexts()).toEqual([expect.stringContaining('R-6-20')]);
    const step = page.getByText(
      `Step ${findings.find(({ stage }: { stage: string }) => stage === 'wrong_object').steps[0]} of 24`,
    );
    const marked = page.getByRole('region', { name: 'Object milk_1' });
    await seen(step);
    await seen(marked);
    await press(page, 'Enter', 'Escape', 'Home');
    await gone(marked);
    await seen(
      page.getByRole('region', { name: 'Blocker' }).getByText('where the goal needs milk_1'),
    );
    await press(page, 'x');
    await seen(step);
    await seen(marked);

    await goTo(page, 'Compare');
    await page.getByRole('button', { name: 'Two runs' }).click();
    await seen(
      page
        .getByRole('region', { name: 'Findings that changed' })
        .getByText('Sent pick_up to the wrong object'),
    );

    await goTo(page, 'Runs');
    await page
      .getByRole('navigation', { name: 'Runs' })
      .getByRole('link', { name: /rules/ })
      .click();
    for (const name of ['Rerun failures', 'Start run', 'Run the placebo', 'Start placebo'])
      await page.getByRole('button', { name }).click();
    await page.getByRole('link', { name: 'Compare with the placebo' }).click();
    await seen(page.getByText('Against the placebo, a second try favours neither run.'));
    await seen(page.getByText('2 paired tasks.'));
    expect(errors).toEqual([]);
  },
);
