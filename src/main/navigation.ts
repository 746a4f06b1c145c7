/** Opens the database and link that a launch asks for, in the existing window. */
import { once } from 'node:events';
import { app, type BrowserWindow } from 'electron';
import type { LaunchRequest } from './launches';
import { setMenu } from './menu';
import type { Notices } from './notices';
import { PAGE_URL } from './security';
import type { Supervisor } from './supervisor';

/** Only a link's route (`#/…`) is used. Its scheme and host are ignored. */
function routeOf(link: string): string {
  return /#\/.*/.exec(link)?.[0] ?? '';
}

/** Load errors are ignored: they mean that a crash, a reload or closing interrupted the load. */
export async function loadPage(window: BrowserWindow, link: string): Promise<void> {
  if (!window.isDestroyed()) await window.loadURL(PAGE_URL + routeOf(link)).catch(() => undefined);
}

function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
  if (process.platform === 'darwin') app.focus({ steal: true });
}

/** The page resets its route when it sees another database, so it is reloaded before it is given the link. */
async function reloadPage(window: BrowserWindow): Promise<void> {
  if (window.isDestroyed()) return;
  window.webContents.reload();
  await once(window.webContents, 'did-finish-load');
}

export async function followRequest(
  { database, link }: LaunchRequest,
  window: BrowserWindow,
  service: Supervisor,
  notices: Notices,
): Promise<void> {
  if (window.isDestroyed()) return;
  bringForward(window);
  if (database === null || database === service.database) {
    if (routeOf(link)) await loadPage(window, link);
    return;
  }
  const refusal = await service.switchTo(database);
  if (refusal !== null) {
    notices.tell(`${database} was not opened.\n${refusal}`);
    return;
  }
  setMenu(service);
  await reloadPage(window);
  await loadPage(window, routeOf(link) || '#/');
}
