import { app, ipcMain, Menu } from 'electron';
import { CONNECT, REFRESH_MENU } from '../service/channel';
import { databaseFile, WINDOW_OPENED } from '../service/installation';
import { messageOf } from '../sim/faults';
import { setMenu } from './menu';
import { Notices } from './notices';
import { afterServiceCrashes, mayStop, showFault } from './questions';
import { isTrusted, PAGE_URL } from './security';
import { ServiceThread } from './service-thread';
import { Supervisor } from './supervisor';
import { canProtectKeys, loadKeys, saveKeys } from './vault';
import { createWindow } from './window';
import { askBeforeClosing, reviveOnCrash } from './window-guards';

/** The service stops, and the keys are written, before the app quits. */
async function superviseService(thread: ServiceThread, notices: Notices): Promise<Supervisor> {
  const keepsKeys = canProtectKeys();
  const keys = keepsKeys ? await loadKeys() : {};
  let saving = Promise.resolve();
  const service = new Supervisor(
    thread,
    { database: databaseFile(), keys, keepsKeys, playsSamples: true },
    {
      onFault: (message) => void showFault('A run has stopped', message),
      onNotice: (message) => notices.tell(message),
      onKeys(changed) {
        if (!keepsKeys) return;
        saving = saving
          .then(() => saveKeys(changed))
          .catch((error: unknown) =>
            showFault('The key will be forgotten when the app quits', messageOf(error)),
          );
      },
      async onCrashLoop(reason, database) {
        const next = await afterServiceCrashes(reason, database);
        if (next === undefined) app.quit();
        return next;
      },
    },
  );
  app.once('will-quit', (event) => {
    event.preventDefault();
    void service
      .close()
      .then(() => saving)
      .then(() => app.exit());
  });
  return service;
}

/** Call it before the app is ready, so that the service loads while Chromium starts. */
export async function openWorkbench(): Promise<void> {
  const thread = new ServiceThread();
  // The default menu would only be built to be replaced.
  Menu.setApplicationMenu(null);
  await app.whenReady();
  const notices = new Notices();
  const service = await superviseService(thread, notices);

  ipcMain.on(CONNECT, ({ sender, senderFrame, ports: [port] }) => {
    if (!port || !isTrusted(senderFrame)) return;
    service.connect(port);
    notices.address(sender);
  });
  ipcMain.on(REFRESH_MENU, ({ senderFrame }) => {
    if (isTrusted(senderFrame)) setMenu();
  });

  setMenu();
  const window = createWindow();
  askBeforeClosing(window, async () => mayStop(await service.playing()));
  reviveOnCrash(window, (notice) => {
    notices.address(undefined);
    notices.tell(notice);
  });
  // Of a link, only the place within the workbench is used.
  await window.loadURL(PAGE_URL + (/#\/.*/.exec(process.env.PRISM_LINK ?? '')?.[0] ?? ''));
  // The launcher may be gone, and its pipe with it.
  process.stdout.on('error', () => undefined).write(`${WINDOW_OPENED}\n`);
}
