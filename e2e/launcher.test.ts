import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { scratchFile, scratchFolder } from '../src/authoring/testing/folder';
import { commandLine } from './support/cli';

it('plays a run, and proves tasks on its threads, within 8 GB of address space', async ({
  skip,
}) => {
  if (process.platform !== 'linux') skip('only Linux limits the address space');
  const limited = ['-c', 'ulimit -v 8000000; exec "$@"', '-', process.execPath, 'bin/prism.js'];
  const { json, start } = commandLine({}, ['bash', ...limited]);
  const { overall } = await json('run', '--agent', 'oracle', '--name', 'a', '--tasks', 'B-3-01');
  expect(overall).toMatchObject({ successes: 1 });

  const url = new URL(await start('serve').printed(/http:\S+token=\w+/));
  const headers = { authorization: `Bearer ${url.searchParams.get('token')}` };
  const goal = [{ object: 'desk', visited: true }];
  async function reset(id: string): Promise<unknown> {
    const task = {
      id,
      tier: 'basic',
      scenario: 1,
      apartment: 'apartment_1',
      instruction: 'Go.',
      goal,
    };
    const body = JSON.stringify({ op: 'reset', run: 'b', task });
    return (await fetch(new URL('/agent', url), { method: 'POST', headers, body })).json();
  }
  const opened = { observation: { step: 0 } };
  expect(await Promise.all(['T-1', 'T-2'].map(reset))).toMatchObject([opened, opened]);
});

it('hands over to node.exe on Windows, and leaves Ctrl-C to reach it from the console', async ({
  skip,
}) => {
  if (process.platform === 'win32') skip('a test cannot press Ctrl-C on Windows');
  const root = scratchFolder();
  for (const folder of ['out/main', 'node_modules/node/bin'])
    mkdirSync(join(root, folder), { recursive: true });
  cpSync('bin/prism.js', join(root, 'bin/prism.js'));
  scratchFile('package.json', { type: 'module' }, root);
  scratchFile('node_modules/node/package.json', {}, root);
  scratchFile('node_modules/node/bin/node', 'A placeholder', root);
  symlinkSync(process.execPath, join(root, 'node_modules/node/bin/node.exe'));
  scratchFile('out/main/cli.js', 'console.log("Started"); process.stdin.resume();', root);
  const oldWindows = scratchFile(
    'old-windows.js',
    `Object.defineProperty(process, 'platform', { value: 'win32' });
     Object.defineProperty(process.versions, 'node', { value: '20.19.0' });`,
    root,
  );

  const launcher = [process.execPath, '--import', oldWindows, join(root, 'bin/prism.js')];
  const { child, printed, ended } = commandLine({}, launcher).start();
  await printed(/Started/);
  child.kill('SIGINT');
  await sleep(200);
  child.stdin.end();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});
