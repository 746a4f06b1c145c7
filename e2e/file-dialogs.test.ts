import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { commandLine } from './support/cli';
import { seed } from './support/database';
import { openDesktop } from './support/window';

it('starts its file dialogs beside the open database', async (context) => {
  const { folder, database } = commandLine();
  await seed(database, { agent: 'oracle', name: 'a', tasks: 'B-3-01' });
  const { app } = await openDesktop(context, folder);
  const [opening, saving = ''] = await app.evaluate(({ Menu, dialog }) => {
    const paths: (string | undefined)[] = [];
    function cancel({ defaultPath }: { defaultPath?: string }) {
      paths.push(defaultPath);
      return Promise.resolve({ canceled: true, filePaths: [] });
    }
    Object.assign(dialog, { showOpenDialog: cancel, showSaveDialog: cancel });
    const items = Menu.getApplicationMenu()?.items.flatMap((menu) => menu.submenu?.items ?? []);
    for (const name of ['Open Database…', 'New Database…'])
      items?.find(({ label }) => label === name)?.click();
    return paths;
  });
  expect([opening, dirname(saving)]).toEqual([folder, folder]);
});
