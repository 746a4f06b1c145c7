import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { following, scriptedEndpoint } from '../src/models/testing/endpoint';
import { commandLine } from './support/cli';
import { seed } from './support/database';
import { seen } from './support/waits';
import { expectAccessible, goTo, openDesktop, press } from './support/window';

const SLOW = { timeout: 300_000 };

it(
  'runs a model with a saved key, pauses and renames the run, and switches database',
  SLOW,
  async (context) => {
    const { folder, database, prism, stored } = commandLine();
    await seed(database, { agent: 'oracle', name: 'ceiling', tasks: 'R-7-02' });
    const script = following(
      'move_to_room living_room',
      'turn_right 130',
      'look_down',
      'turn_on heater_1',
    );
    const gate = Promise.withResolvers<undefined>();
    const { baseUrl, requests } = await scriptedEndpoint(
      async (request) => {
        if (request.prompt.includes('Note 3')) await gate.promise;
        return script(request);
      },
      {
        '/v1/models': [
          200,
          { data: [{ id: 'scripted', pricing: { prompt: '0.001', completion: '0.001' } }] },
        ],
      },
    );
    const { app, page, errors } = await openDesktop(context, folder);
    const button = (name: string) => page.getByRole('button', { name, exact: true }).click();

    await button('New run');
    await page.getByLabel('Server').selectOption('generic');
    await page.getByLabel('Address').fill(baseUrl);
    await page.getByLabel('Tasks', { exact: true }).fill('R-7-02');
    await button('Start run');
    await seen(page.getByText('The llm agent needs a model'));
    await page.getByLabel('Model', { exact: true }).fill('scripted');
    await page.getByLabel('Key', { exact: true }).fill('sk-marker-key');
    await button('Test connection');
    await seen(page.getByText('The endpoint lists 1 model'));
    requests.length = 0;
    await button('Estimate cost');
    await seen(page.getByText(/^\$\d.* to \$\d/));
    await expectAccessible(page);
    await button('Start run');

    // The endpoint holds the episode at its second step until the window has shown that, live.
    await page.getByRole('link', { name: 'Watch live' }).click();
    await seen(page.getByText('Step 2 of 2'));
    await expect.poll(() => requests.length).toBe(6);
    await button('Back');
    await button('Pause');
    await seen(page.getByText('It will pause once the calls in flight return'));
    gate.resolve(undefined);
    await button('Resume');
    await page.getByRole('dialog').getByRole('button', { name: 'Resume' }).click();
    await seen(page.getByRole('link', { name: /^R-7-02: Success/ }));
    expect(requests.map(({ headers }) => headers.authorization)).toEqual(
      Array(8).fill('Bearer sk-marker-key'),
    );
    await expectAccessible(page);

    // A run's charts link under its name too, once they have loaded.
    const runs = page.getByRole('navigation', { name: 'Runs' });
    await button('Rename or annotate');
    await page.getByLabel('Name', { exact: true }).fill('renamed');
    await page.getByLabel('Note', { exact: true }).fill('Made at the café');
    await button('Save');
    await prism('run', '--agent', 'oracle', '--name', 'from outside', '--tasks', 'R-7-02');
    await runs.getByRole('link', { name: /from outside/ }).click();
    await press(page, 'ControlOrMeta+k');
    await page.keyboard.type('cafe');
    await page.getByRole('option', { name: /Made at the café/ }).click();
    await seen(page.getByRole('heading', { name: 'renamed' }));
    expect((await stored.runs()).map(({ name }) => name)).toEqual([
      'from outside',
      'renamed',
      'ceiling',
    ]);

    await button('Database');
    await page.getByLabel('File').fill(join(folder, 'other.db'));
    await page.getByLabel('Make it').check();
    await button('Open');
    await seen(page.getByText('No runs yet'));
    // The page has the menu rebuilt, a moment after it has loaded.
    const reopen = () =>
      app.evaluate(({ Menu }) => {
        const itemOf = (menu: Electron.Menu | null | undefined, end: string) =>
          menu?.items.find(({ label }) => label.endsWith(end));
        const item = itemOf(
          itemOf(itemOf(Menu.getApplicationMenu(), 'File')?.submenu, 'Recent')?.submenu,
          'prism.db',
        );
        item?.click();
        return !!item;
      });
    await expect.poll(reopen).toBe(true);
    await seen(runs.getByRole('link', { name: /renamed/ }));
    expect(errors).toEqual([]);

    await app.close();
    const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    expect(
      files.filter(({ parentPath, name }) =>
        readFileSync(join(parentPath, name)).includes('sk-marker-key'),
      ),
    ).toEqual([]);
  },
);

it(
  'opens on a real failure among samples that can be removed, in a locked-down window',
  SLOW,
  async (context) => {
    const { app, page } = await openDesktop(context, commandLine().folder);
    const runs = page.getByRole('navigation', { name: 'Runs' }).getByRole('link');
    await seen(page.getByText('Step 4 of 20'));
    await seen(page.getByRole('region', { name: 'Proof' }).getByText('forced move_to blanket_1'));
    await goTo(page, 'Runs');
    await seen(page.getByRole('heading', { name: 'sample/SmolLM3-3B/react' }));
    await expect.poll(() => runs.count(), SLOW).toBe(8);
    await page.getByRole('button', { name: 'Remove' }).click();
    await page.getByRole('button', { name: 'Remove run' }).click();
    await expect.poll(() => runs.count(), SLOW).toBe(7);

    const { baseUrl, requests } = await scriptedEndpoint(() => '');
    const powers = await page.evaluate(async (elsewhere) => {
      const script = Object.assign(document.createElement('script'), {
        textContent: 'window.injected = true',
      });
      document.body.append(script);
      const fetched = await fetch(elsewhere).then(
        () => true,
        () => false,
      );
      return {
        globals: ['require', 'process', 'ipcRenderer', 'injected'].filter((name) => name in window),
        fetched,
        opened: window.open(elsewhere) !== null,
        notifications: await Notification.requestPermission(),
      };
    }, baseUrl);
    expect(powers).toEqual({ globals: [], fetched: false, opened: false, notifications: 'denied' });

    const stopped = app.evaluate(({ BrowserWindow }, elsewhere) => {
      const contents = BrowserWindow.getAllWindows()[0]?.webContents;
      return new Promise((resolve) => {
        contents?.once('will-frame-navigate', (event) =>
          resolve([event.defaultPrevented, contents.getURL()]),
        );
        void contents?.executeJavaScript(`location.href = ${JSON.stringify(elsewhere)}`);
      });
    }, baseUrl);
    expect([await stopped, requests]).toEqual([
      [true, expect.stringMatching(/^prism:\/\/workbench\//)],
      [],
    ]);
  },
);

it('takes a second launch to its database and link, in the open window', SLOW, async (context) => {
  if (process.platform !== 'linux') context.skip('the profile is found through XDG_CONFIG_HOME');
  const { folder, database } = commandLine();
  const second = commandLine({ XDG_CONFIG_HOME: folder });
  await seed(database, { agent: 'oracle', name: 'here', tasks: 'R-7-02' });
  const {
    id: run,
    episodes: [episode = ''],
  } = await seed(second.database, { agent: 'oracle', name: 'there', tasks: 'R-7-03' });
  const { app, page } = await openDesktop(context, folder);
  symlinkSync(join(folder, 'profile'), join(folder, 'PRISM Workbench'));

  // As a thread of the app leaves it when it crashes.
  const db = new Database(second.database);
  context.onTestFinished(() => void db.close());
  const pid = await app.evaluate(() => process.pid);
  db.prepare(`INSERT INTO leases VALUES ('crashed:stale', ?, ?, ?, ?)`).run(
    run,
    hostname(),
    pid,
    Date.now(),
  );

  await seen(page.getByRole('heading', { name: 'here' }));
  expect(await second.prism('open', `prism://workbench/#/replay/${run}/${episode}?step=2`)).toEqual(
    {
      status: 0,
      stdout: '',
      stderr: '',
    },
  );
  await seen(page.getByLabel('Position').getByText('Step 2 of'));
  expect(db.prepare('SELECT id FROM leases').all()).toEqual([]);

  // A note is stored while it is typed, and is still undone as a whole.
  const notes = () => db.prepare('SELECT note FROM labels').pluck().all();
  await press(page, '1');
  await page.getByLabel(/^Note on/).focus();
  for (const [keys, note] of [
    ['too', 'too'],
    [' soon', 'too soon'],
  ] as const) {
    await page.keyboard.type(keys);
    await expect.poll(notes).toEqual([note]);
  }
  await press(page, 'Enter', 'z');
  await expect.poll(notes).toEqual(['']);
  await expect.poll(() => page.getByLabel(/^Note on/).inputValue()).toBe('');
  await press(page, 'z');
  await expect.poll(notes).toEqual([]);
});
