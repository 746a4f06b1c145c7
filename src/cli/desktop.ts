/** Starts the Electron app from the command line, or says why it cannot be started. */
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { WINDOW_OPENED } from '../host/installation';
import { PACKAGE_ROOT } from '../host/paths';
import { electronPackage, findElectron, hasDisplay, SANDBOX_FLAGS } from '../host/programs';
import { interruption } from './context';
import { EXIT } from './failure';
import { warn } from './output';

const DOWNLOAD_LIMIT_MS = 180_000;

/** A probe's process that outlives the app would keep its pipes open. */
const LAST_WORDS_MS = 1000;

/** How Chromium and GLib begin the lines of their logs. */
const LOG_PREFIX = /^(\[[\d:/.]+:[A-Z]+\d*:.*?\] |\(.+:\d+\): \S+ \*\*: )/;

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

/** Settles when the window has been closed, or one that was open already has taken the link, with a status to exit with. */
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
  let [wasOpened, wasInterrupted] = [false, false];
  let fatal: string | undefined;
  let lastLine: string | undefined;
  createInterface(child.stdout).on('line', (line) => (wasOpened ||= line.includes(WINDOW_OPENED)));
  createInterface(child.stderr).on('line', (line) => {
    const text = line.replace(LOG_PREFIX, '');
    if (line.includes('FATAL')) fatal ??= text;
    if (text) lastLine = text;
    // Such as what a user's probe prints.
    if (wasOpened && text && text === line) warn(line);
  });
  void interruption().then(() => (wasInterrupted = child.kill()));
  child.on('exit', () =>
    setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), LAST_WORDS_MS).unref(),
  );

  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ reason: `Electron did not start (${error.message})` }));
    child.on('close', (status, signal) => {
      const end = signal ?? `status ${String(status)}`;
      if (wasInterrupted || status === 0) resolve({ status: status ?? EXIT.done });
      else if (!wasOpened)
        resolve({ reason: `Electron stopped at once (${fatal ?? lastLine ?? end})` });
      else {
        warn(
          `prism: The workbench crashed (${fatal ? `${end}: ${fatal}` : end}). Every finished step is saved.`,
        );
        resolve({ status: EXIT.failed });
      }
    });
  });
}
