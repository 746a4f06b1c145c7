import { app, dialog, ipcMain } from 'electron';
import { CONNECT, REFRESH_MENU } from '../service/channel';
import { databaseFile, WINDOW_OPENED } from '../service/installation';
import { messageOf } from '../sim/faults';
import { setMenu } from './menu';
import { isTrusted } from './security';
import { startServiceThread } from './service-thread';
import { canProtectKeys, loadKeys, saveKeys } from './vault';
import { createWindow } from './window';

async function showFault(title: string, detail: string): Promise<void> {
  await dialog.showMessageBox({ type: 'error', message: title, detail });
}

/** Call it once the app is ready. */
export async function openWorkbench(): Promise<void> {
  const keepsKeys = canProtectKeys();
  let saving = Promise.resolve();
  const service = startServiceThread(
    { database: databaseFile(), keys: keepsKeys ? await loadKeys() : {}, keepsKeys },
    {
      onFault: (message) => void showFault('A run has stopped', message),
      onCrash: (message) =>
        void showFault('PRISM Workbench cannot go on', message).then(() => app.exit(1)),
      onKeys(keys) {
        saving = saving
          .then(() => saveKeys(keys))
          .catch((error: unknown) =>
            showFault('The key will be forgotten when the app quits', messageOf(error)),
          );
      },
    },
  );

  ipcMain.on(CONNECT, ({ senderFrame, ports: [port] }) => {
    if (port && isTrusted(senderFrame)) service.connect(port);
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void service
      .close()
      .then(() => saving)
      .then(() => app.exit());
  });

  ipcMain.on(REFRESH_MENU, ({ senderFrame }) => {
    if (isTrusted(senderFrame)) setMenu();
  });

  setMenu();
  await createWindow(process.env.PRISM_LINK);
  // The launcher may be gone, and its pipe with it.
  process.stdout.on('error', () => undefined).write(`${WINDOW_OPENED}\n`);
}
