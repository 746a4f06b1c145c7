/** Protects the window from being lost to a crash, or closed while a run is playing. */
import { app, type BrowserWindow, type RenderProcessGoneDetails } from 'electron';
import { crashLoopGuard } from './crash-loop';
import { afterPageCrashes } from './dialogs';
import { PAGE_URL } from './security';

function causeOf({ reason, exitCode }: RenderProcessGoneDetails): string {
  if (reason === 'oom') return 'It ran out of memory';
  return `Its process ${reason === 'killed' ? 'was killed' : 'failed'}, with status ${exitCode}`;
}

/** A page that has crashed is loaded again, where it was. */
export function reloadOnCrash(
  { webContents }: BrowserWindow,
  tell: (notice: string) => void,
): void {
  const isLooping = crashLoopGuard();
  async function recover(cause: string): Promise<void> {
    const isStuck = isLooping();
    if (isStuck && !(await afterPageCrashes(cause))) {
      app.quit();
      return;
    }
    tell(
      'The window crashed, and has been reloaded. Runs went on meanwhile, and nothing that was saved is lost.' +
        `\nThe cause: ${cause}`,
    );
    // If the load fails, the page has crashed again, which fires the event again.
    if (isStuck) await webContents.loadURL(PAGE_URL).catch(() => undefined);
    else webContents.reload();
  }
  webContents.on('render-process-gone', (_, details) => {
    // Chromium must not be made to navigate while it is still reporting the crash.
    if (details.reason !== 'clean-exit') setImmediate(() => void recover(causeOf(details)));
  });
}

/** Does not ask when the app is already quitting, as on a signal or the system's shutdown. */
export function askBeforeClosing(window: BrowserWindow, mayClose: () => Promise<boolean>): void {
  let state: 'open' | 'asking' | 'closing' = 'open';
  app.once('before-quit', () => (state = 'closing'));
  window.on('close', (event) => {
    if (state === 'closing') return;
    event.preventDefault();
    if (state === 'asking') return;
    state = 'asking';
    void mayClose().then((isAgreed) => {
      if (state !== 'asking') return;
      state = isAgreed ? 'closing' : 'open';
      if (isAgreed) window.close();
    });
  });
}
