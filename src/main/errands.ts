/** Takes the window where a launch asks. */
import { once } from 'node:events';
import { app, type BrowserWindow } from 'electron';
import type { Errand } from './launches';
import { setMenu } from './menu';
import type { Notices } from './notices';
import { PAGE_URL } from './security';
import type { Supervisor } from './supervisor';

/** Of a link, only the place within the workbench is used. */
function placeOf(link: string): string {
  return /#\/.*/.exec(link)?.[0] ?? '';
}

/** A load that a crash, a reload or closing cuts short is no fault of the launch. */
export async function loadPage(window: BrowserWindow, link: string): Promise<void> {
  if (!window.isDestroyed()) await window.loadURL(PAGE_URL + placeOf(link)).catch(() => undefined);
}

function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
  if (process.platform === 'darwin') app.focus({ steal: true });
}

/** The page forgets its place when it finds another database, so it must have done so before it is given one. */
async function reloadPage(window: BrowserWindow): Promise<void> {
  if (window.isDestroyed()) return;
  window.webContents.reload();
  await once(window.webContents, 'did-finish-load');
}

export async function runErrand(
  { database, link }: Errand,
  window: BrowserWindow,
  service: Supervisor,
  notices: Notices,
): Promise<void> {
  if (window.isDestroyed()) return;
  bringForward(window);
  if (database === null || database === service.database) {
    if (placeOf(link)) await loadPage(window, link);
    return;
  }
  const refusal = await service.switchTo(database);
  if (refusal !== null) {
    notices.tell(`${database} was not opened.\n${refusal}`);
    return;
  }
  setMenu();
  await reloadPage(window);
  await loadPage(window, placeOf(link) || '#/');
}
