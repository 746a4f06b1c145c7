/** Finds the programs that can draw: Electron, and any Chromium. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { PACKAGE_ROOT } from './paths';

const BROWSERS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'chrome.exe',
];

/** These systems do not put a browser on the PATH. */
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
];

/** Chromium refuses to start its sandbox as root. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

export function electronPackage(): string | undefined {
  try {
    return dirname(
      createRequire(join(PACKAGE_ROOT, 'package.json')).resolve('electron/package.json'),
    );
  } catch {
    return undefined;
  }
}

export function hasDisplay(): boolean {
  return (
    process.platform !== 'linux' || [process.env.DISPLAY, process.env.WAYLAND_DISPLAY].some(Boolean)
  );
}

export function findElectron(): string | undefined {
  if (process.versions.electron) return process.execPath;
  const installed = electronPackage();
  return [process.env.ELECTRON_OVERRIDE_DIST_PATH, installed && join(installed, 'dist')]
    .flatMap((folder) => (folder ? join(folder, EXECUTABLES[process.platform] ?? 'electron') : []))
    .find((file) => existsSync(file));
}

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env.PRISM_BROWSER, ...onPath, ...INSTALLED].find(
    (file) => file && existsSync(file),
  );
}
