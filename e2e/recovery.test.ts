/** Whatever goes wrong in the real desktop app, it says so and loses nothing. */
import { once } from 'node:events';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../src/authoring/testing/folder';
import { WINDOW_OPENED } from '../src/host/installation';
import { following, scriptedEndpoint } from '../src/models/testing/endpoint';
import { FORMAT } from '../src/store/format';
import { commandLine } from './support/cli';
import { seed } from './support/database';
import {
  closeAnswering,
  crashPage,
  crashService,
  loseContext,
  windowText,
} from './support/mishaps';
import { seen } from './support/waits';
import { openDesktop } from './support/window';

const SLOW = { timeout: 300_000 };

/** Places in an SQLite file's header. A write version above 2 makes it read-only, even for root. */
const WRITE_VERSION = 18;
const USER_VERSION = 60;

it('keeps a run through a crashed service, a crashed page and closing', SLOW, async (context) => {
  const { folder, database, prism, stored } = commandLine();
  await seed(database, { agent: 'oracle', name: 'ceiling', tasks: 'R-7-02' });
  const plan = ['move_to_room living_room', 'turn_right 130', 'look_down', 'turn_on heater_1'];
  const script = following(...plan);
  // The call that chooses this step is never answered.
  let heldStep = 2;
  const { baseUrl, requests } = await scriptedEndpoint((request) =>
    request.probe !== 'memory' && request.prompt.includes(`Note ${heldStep} `)
      ? undefined
      : script(request),
  );
  const callsReach = (count: number) => expect.poll(() => requests.length).toBe(count);
  const vault = join(folder, 'profile/keys.bin');
  mkdirSync(join(folder, 'profile'));
  writeFileSync(vault, 'of another keychain');
  const { app, page } = await openDesktop(context, folder);
  const button = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await seen(page.getByRole('alert').getByText('Your saved keys could not be read'));
  await button('New run');
  await page.getByLabel('Server').selectOption('generic');
  await page.getByLabel('Address').fill(baseUrl);
  await page.getByLabel('Tasks', { exact: true }).fill('R-7-02');
  await page.getByLabel('Model', { exact: true }).fill('scripted');
  await page.getByLabel('Key', { exact: true }).fill('sk-marker-key');
  await page.getByLabel('Name', { exact: true }).fill('unlucky');
  await button('Start run');
  await callsReach(4);

  await crashService(app, 'A fault for the test');
  await seen(page.getByRole('alert').getByText(/service crashed.*A fault for the test/s));
  heldStep = 3;
  await button('Resume');
  await page.getByRole('dialog').getByRole('button', { name: 'Resume' }).click();
  // Only the unanswered call is made again, and the key has outlived the thread.
  await callsReach(7);
  expect(requests.at(-1)?.headers.authorization).toBe('Bearer sk-marker-key');

  await crashPage(app);
  await expect.poll(() => windowText(app)).toMatch(/window crashed.*Watch live/s);

  const question = '“unlucky” is still running';
  expect(await closeAnswering(app, 'Keep running')).toBe(question);
  expect(await stored.runs()).toMatchObject([{ name: 'unlucky', status: 'running' }, {}]);
  const exited = once(app.process(), 'exit');
  expect(await closeAnswering(app, 'Stop and close')).toBe(question);
  expect(await exited).toEqual([0, null]);
  expect(await stored.episodes('unlucky')).toMatchObject([{ outcome: 'pending', steps: 2 }]);

  expect(readFileSync(vault, 'utf8')).toBe('of another keychain');

  heldStep = 0;
  await prism('resume', 'unlucky');
  expect(await stored.episodes('unlucky')).toMatchObject([{ outcome: 'success', steps: 4 }]);
  expect(requests).toHaveLength(10);
});

it('says why a database cannot be opened, or a file saved', SLOW, async (context) => {
  const { folder, database } = commandLine();
  await seed(database, { agent: 'oracle', name: 'ceiling', tasks: 'R-7-02' });
  const sound = readFileSync(database);
  const damaged = Buffer.from(sound).fill(0xff, 100, 4096);
  const newer = Buffer.from(sound);
  newer.writeUInt32BE(FORMAT + 1, USER_VERSION);
  writeFileSync(database, damaged);

  const { app, page } = await openDesktop(context, folder);
  await seen(page.getByRole('alert').getByText('The database is damaged'));
  expect(readFileSync(database).equals(damaged)).toBe(true);

  writeFileSync(`${database}.next`, newer);
  renameSync(`${database}.next`, database);
  await page.reload();
  await seen(page.getByRole('alert').getByText('A newer PRISM Workbench wrote it'));

  writeFileSync(join(folder, 'sound.db'), sound);
  await page.getByRole('button', { name: 'Open another database' }).click();
  await page.getByLabel('File').fill(join(folder, 'sound.db'));
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await seen(page.getByRole('heading', { name: 'ceiling' }));
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  expect(readFileSync(database).equals(newer)).toBe(true);

  await app.evaluate(
    ({ session }, path) => {
      session.defaultSession.once('will-download', (_, item) => item.setSavePath(path));
    },
    join(database, 'under-a-file.csv'),
  );
  await page.evaluate(() => {
    const href = URL.createObjectURL(new Blob(['a,b']));
    Object.assign(document.createElement('a'), { href, download: 'table.csv' }).click();
  });
  await seen(page.getByRole('alert').getByText('The file was not saved'));
});

it('replays from a read-only database, and through a lost WebGL context', SLOW, async (context) => {
  const { folder, database } = commandLine();
  await seed(database, { agent: 'oracle', name: 'ceiling', tasks: 'R-7-02' });
  const readOnly = readFileSync(database).fill(3, WRITE_VERSION, WRITE_VERSION + 1);
  writeFileSync(database, readOnly);

  const { page, errors } = await openDesktop(context, folder, { has3d: true });
  await seen(page.getByRole('alert').getByText('This database is read-only'));
  await page.getByRole('button', { name: 'Remove' }).click();
  await page.getByRole('button', { name: 'Remove run' }).click();
  await seen(page.getByRole('alert').getByText('cannot be written to'));
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: /^R-7-02/ }).click();
  const canvas = page.locator('canvas[data-drawn]');
  const place = await canvas.getAttribute('data-drawn');
  const first = await canvas.elementHandle();
  await loseContext(page);
  // The first loss is mended unasked, on a new canvas.
  await page.waitForFunction((lost) => !lost.isConnected, first);
  expect(await canvas.getAttribute('data-drawn')).toBe(place);
  // A blank canvas would compress to a few kilobytes.
  expect((await canvas.screenshot()).length).toBeGreaterThan(80_000);

  await loseContext(page);
  await seen(page.getByRole('status').getByText('has dropped the 3D view'));
  await page.keyboard.press('ArrowRight');
  await seen(page.getByLabel('Position').getByText('Step 1 of'));
  await page.getByRole('button', { name: 'Try 3D again' }).click();
  expect(await canvas.getAttribute('data-drawn')).toMatch(/^follow/);
  expect(errors).toEqual([]);
  expect(readFileSync(database).equals(readOnly)).toBe(true);
});

it('passes on what a probe prints, and reports a crash of the whole app', async ({ skip }) => {
  if (process.platform !== 'linux') skip('a shell script stands in for Electron');
  const folder = scratchFolder();
  const script = [
    '#!/bin/sh',
    `echo '${WINDOW_OPENED}'`,
    'sleep 1',
    `echo '[7:0101/120000.000000:ERROR:dbus/bus.cc:408] No bus' >&2`,
    `echo 'From a probe' >&2`,
    `echo '[7:0101/120000.000000:FATAL:memory.cc:1] Out of memory' >&2`,
    'kill -KILL $$',
  ];
  writeFileSync(join(folder, 'electron'), script.join('\n'), { mode: 0o755 });
  const { prism } = commandLine({ ELECTRON_OVERRIDE_DIST_PATH: folder, DISPLAY: 'unused' });
  expect(await prism()).toMatchObject({
    status: 1,
    stderr:
      'From a probe\nprism: The workbench crashed (SIGKILL: Out of memory). Every finished step is saved.\n',
  });
});
