/** Starts the Electron app from the command line, or says why it cannot be started. */
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../authoring/shipped';
import { WINDOW_OPENED } from '../service/installation';
import { electronPackage, findElectron, hasDisplay, SANDBOX_FLAGS } from '../service/programs';
import { interruption } from './context';
import { warn } from './output';

const DOWNLOAD_LIMIT_MS = 180_000;

/** In a child with a time limit, since a stalled download would hang in silence. */
function downloadElectron(): string | undefined {
  const installed = electronPackage();
  if (!installed) return undefined;
  if (process.stderr.isTTY) warn('Fetching Electron, once…');
  spawnSync(process.execPath, [join(installed, 'install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_LIMIT_MS,
  });
  return findElectron();
}

/** Settles when the window has been closed, with Electron's exit status. */
export function openWindow(
  database: string,
  link: string,
): Promise<{ status: number } | { reason: string }> {
  if (!hasDisplay()) return Promise.resolve({ reason: 'there is no display' });
  const electron = findElectron() ?? downloadElectron();
  if (!electron)
    return Promise.resolve({ reason: 'there is no Electron binary, and none could be downloaded' });

  const env = {
    ...process.env,
    PRISM_DB: database,
    PRISM_LINK: link,
    ELECTRON_RUN_AS_NODE: undefined,
  };
  const child = spawn(electron, [...SANDBOX_FLAGS, PACKAGE_ROOT], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let wasOpened = false;
  let complaint = '';
  child.stdout.on('data', (chunk: Buffer) => (wasOpened ||= chunk.includes(WINDOW_OPENED)));
  child.stderr.on(
    'data',
    (chunk: Buffer) => (complaint = (complaint + chunk.toString()).slice(-4000)),
  );
  void interruption().then(() => (wasOpened = child.kill()));

  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ reason: `Electron did not start (${error.message})` }));
    child.on('exit', (status, signal) => {
      const lines = complaint.trim().split('\n');
      const cause = (lines.find((line) => line.includes('FATAL')) ?? lines.at(-1))?.replace(
        /^\[.*?\] /,
        '',
      );
      const reason = `Electron stopped at once (${[cause, signal].find(Boolean) ?? `status ${String(status)}`})`;
      resolve(wasOpened ? { status: status ?? 0 } : { reason });
    });
  });
}
