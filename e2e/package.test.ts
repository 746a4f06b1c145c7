import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../package.json';
import { scratchFolder } from '../src/authoring/testing/folder';
import { commandLine } from './support/cli';

/** Under `npm test`, the Node that runs npm, which may be 20. The tests run on the bundled one. */
const USERS_NODE = process.env.npm_node_execpath ?? process.execPath;

/**
 * What `npm pack` makes, outside the checkout, beside its declared dependencies and no others. They are
 * linked, so that no registry is needed.
 */
function installPacked(): string {
  const folder = join(scratchFolder(), 'my outils é');
  mkdirSync(folder);
  execFileSync('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder]);
  execFileSync('tar', ['-xzf', `${manifest.name}-${manifest.version}.tgz`], { cwd: folder });
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join('node_modules', name)), link, 'junction');
  }
  return join(folder, 'package');
}

it('runs a benchmark and serves the workbench from the packed package', async ({ skip }) => {
  if (process.platform === 'win32') skip('npm is started without a shell');
  const root = installPacked();
  for (const folder of ['samples', 'schemas', 'studies'])
    expect(readdirSync(join(root, folder))).toEqual(readdirSync(folder));

  const { json, start } = commandLine({}, [USERS_NODE, join(root, manifest.bin.prism)]);
  const { overall } = await json('run', '--agent', 'oracle', '--name', 'o', '--tasks', '*-01');
  expect(overall).toMatchObject({ episodes: 10, successes: 10 });

  const address = await start('serve', '--port', '0').printed(/http:\S+token=\w+/);
  const page = await (await fetch(address)).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? 'none';
  const { status, headers } = await fetch(new URL(script, address));
  expect([status, headers.get('content-type')]).toEqual([200, 'text/javascript']);
});
