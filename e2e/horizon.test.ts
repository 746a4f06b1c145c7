import { expect, it } from 'vitest';
import { commandLine } from './support/cli';
import { seed } from './support/database';
import { seen } from './support/waits';
import { expectAccessible, openDesktop } from './support/window';

it(
  'starts an adaptive run, charts it, and opens a level’s episodes',
  { timeout: 300_000 },
  async (context) => {
    const { json, folder, database } = commandLine();
    await seed(database, { agent: 'oracle', name: 'first', tasks: 'B-1-01' });
    const { page, saved, errors } = await openDesktop(context, folder);
    await page.getByRole('button', { name: 'New run', exact: true }).click();
    await page.getByRole('button', { name: 'A built-in agent' }).click();
    await page.getByLabel('Agent', { exact: true }).selectOption('oracle');
    await page.getByRole('checkbox', { name: /^Adaptive/ }).check();
    for (const name of ['Act or ask', 'Standing rules', 'Events', 'Long chores'])
      await page.getByRole('checkbox', { name }).uncheck();
    await page.getByLabel('Budget').fill('4');
    await page.getByLabel('Name', { exact: true }).fill('climb');
    await page.getByRole('button', { name: 'Start run' }).click();

    const chart = page.getByRole('region', { name: 'Act or stop' });
    await seen(chart.getByText('50% level: above 2 (nothing failed'));
    expect(await json('horizon', 'climb')).toMatchObject([
      { family: 'stop', episodes: 4, kind: 'above', level: 2, pairs: { level: 2 } },
    ]);
    await expectAccessible(page);
    await chart.getByRole('button', { name: /^Save/ }).click();
    const svg = await saved(() => page.getByRole('menuitem', { name: 'SVG' }).click());
    expect(svg.toString()).toContain('50% level: above 2');

    await chart.getByRole('link', { name: /level 2: 100.0%/ }).click();
    const rows = page.getByRole('navigation', { name: 'Episodes' }).getByRole('link');
    await expect
      .poll(() => rows.allInnerTexts())
      .toEqual(Array(2).fill(expect.stringContaining('C-stop-2-')));
    expect(errors).toEqual([]);
  },
);
