import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { commandLine } from './support/cli';
import { seen } from './support/waits';
import { expectAccessible, openDesktop } from './support/window';

const RUN = [
  'run',
  '--agent',
  'symbolic',
  '--name',
  'parts',
  '--tasks',
  'B-3-01,R-7-03',
  '--perception-probe',
  'examples/probes/perception.ts',
];

it(
  'carries shards from the command line to the window, and their run back',
  { timeout: 300_000 },
  async (context) => {
    const [first, second, third] = [commandLine(), commandLine(), commandLine()];
    const file = join(second.folder, 'part.prism');
    await Promise.all([
      first.prism(...RUN, '--shard', '1/2'),
      second.prism(...RUN, '--shard', '2/2'),
    ]);
    await second.prism('export', 'parts', '--format', 'bundle', '--out', file);
    expect(await second.prism('export', 'parts', '--format', 'csv', '--out', file)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('exists already'),
    });

    const { page, saved, errors } = await openDesktop(context, first.folder);
    const button = (name: string) => page.getByRole('button', { name, exact: true }).click();
    await seen(page.getByText('It holds only shard 1 of 2'));
    await button('Import a bundle');
    await page.getByLabel('Bundles').setInputFiles(file);
    await expectAccessible(page);
    await button('Import');
    await seen(page.getByText('parts: 1 episode and 0 tags added.'));
    await button('Done');
    await seen(page.getByText('2 of 2 ended'));
    await button('Save parts');
    const whole = join(third.folder, 'whole.prism');
    writeFileSync(
      whole,
      await saved(() => page.getByRole('menuitem', { name: /^Bundle/ }).click()),
    );

    await button('Save parts');
    await page.getByRole('menuitem', { name: 'Training data…' }).click();
    await page.getByLabel('Prompts').selectOption('tools');
    await expectAccessible(page);
    const [row = ''] = String(await saved(() => button('Save'))).split('\n');
    expect(JSON.parse(row)).toMatchObject({ task: 'B-3-01', completion: [{ tool_calls: [{}] }] });
    await seen(page.getByText(/^\d+ rows from 1 episode/));
    await button('Done');

    // The user's probe is loaded in the desktop app's own process too.
    await page.getByRole('link', { name: /^B-3-01/ }).click();
    await button('Fork from this step');
    await button('Fork');
    await seen(page.getByRole('region', { name: 'Episode B' }).getByText('Success'));
    expect(errors).toEqual([]);

    expect(await third.prism('import', 'package.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a PRISM Workbench bundle'),
    });
    expect(readdirSync(third.folder)).toEqual(['whole.prism']);
    expect(await third.json('import', whole)).toMatchObject({
      runs: [{ name: 'parts', episodes: 2 }],
    });
    expect((await third.stored.report('parts')).overall).toEqual(
      (await first.stored.report('parts')).overall,
    );
    const folder = join(third.folder, 'trajectories');
    expect(await third.json('export', 'parts', '--format', 'atif', '--out', folder)).toMatchObject({
      rows: 2,
      warnings: [expect.stringContaining('the test split')],
    });
    expect(readdirSync(folder)).toHaveLength(2);
    expect((await third.prism('resume', 'parts')).stderr).toContain('run the code in');
    await third.prism('trust', 'parts');
    expect((await third.prism('resume', 'parts')).status).toBe(0);
  },
);
