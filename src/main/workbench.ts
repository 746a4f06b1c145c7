import { app, ipcMain, Menu } from 'electron';
import { messageOf } from '../base/errors';
import { CONNECT, REFRESH_MENU } from '../host/channel';
import { databaseFile, WINDOW_OPENED } from '../host/installation';
import { afterServiceCrashes, mayStop, showFault } from './dialogs';
import { reportFailedSaves } from './downloads';
import { handOver, onLaterLaunch, OWN_REQUEST, type LaunchRequest } from './launches';
import { setMenu } from './menu';
import { followRequest, loadPage } from './navigation';
import { Notices } from './notices';
import { isTrusted } from './security';
import { ServiceThread } from './service-thread';
import { Supervisor } from './supervisor';
import { openVault, saveKeys } from './vault';
import { createWindow } from './window';
import { askBeforeClosing, reloadOnCrash } from './window-guards';

/** The service stops, and the keys are written, before the app quits. */
async function superviseService(thread: ServiceThread, notices: Notices): Promise<Supervisor> {
  const { keys, keepsKeys, notice } = await openVault();
  if (notice) notices.tell(notice);
  let saving = Promise.resolve();
  const service: Supervisor = new Supervisor(
    thread,
    { database: databaseFile(), keys, keepsKeys, playsSamples: true },
    {
      onFault: (message) => void showFault('A run has stopped', message),
      onNotice: (message) => notices.tell(message),
      onKeys(changed) {
        if (!keepsKeys) return;
        saving = saving
          .then(() => saveKeys(changed))
          .then(() => service.setKeepsKeys(true))
          .catch((error: unknown) => {
            service.setKeepsKeys(false);
            void showFault(
              'This change to your keys lasts only until the app quits',
              messageOf(error),
            );
          });
      },
      async onCrashLoop(reason, database) {
        const next = await afterServiceCrashes(reason, database);
        if (next === undefined) app.quit();
        return next;
      },
    },
  );
  async function shutDown(): Promise<void> {
    // Release the lock early, or a launch during a slow shutdown would be handed to this process and lost.
    void saving.then(() => app.releaseSingleInstanceLock());
    await service.close();
    await saving;
    app.exit();
  }
  // Ctrl-C fires this twice: from the terminal, and through the launcher.
  let ending: Promise<void> | undefined;
  app.on('will-quit', (event) => {
    event.preventDefault();
    ending ??= shutDown();
  });
  return service;
}

/** Returns the handler for later launches' requests. */
async function openWindow(): Promise<(request: LaunchRequest) => Promise<void>> {
  const thread = new ServiceThread();
  // The default menu would only be built to be replaced.
  Menu.setApplicationMenu(null);
  await app.whenReady();
  const notices = new Notices();
  const service = await superviseService(thread, notices);

  ipcMain.on(CONNECT, ({ sender, senderFrame, ports: [port] }) => {
    if (!port || !isTrusted(senderFrame)) return;
    service.connect(port);
    notices.setPage(sender);
  });
  ipcMain.on(REFRESH_MENU, ({ senderFrame }) => {
    if (isTrusted(senderFrame)) setMenu(service);
  });

  reportFailedSaves((notice) => notices.tell(notice));

  setMenu(service);
  const window = createWindow();
  askBeforeClosing(window, async () => mayStop(await service.playing()));
  reloadOnCrash(window, (notice) => {
    notices.setPage(undefined);
    notices.tell(notice);
  });
  await loadPage(window, OWN_REQUEST.link);
  process.stdout.write(`${WINDOW_OPENED}\n`);
  return (request) => followRequest(request, window, service, notices);
}

/** Call it before the app is ready, so that the service loads while Chromium starts. */
export function openWorkbench(): void {
  if (handOver()) process.stdout.write(`${WINDOW_OPENED}\n`, () => app.exit());
  else onLaterLaunch(openWindow());
}
