/** Finds the programs that can draw: Electron, and any Chromium. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { PACKAGE_ROOT } from './paths';

const BROWSERS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
  'chrome.exe',
  'msedge.exe',
];

const MAC_BROWSERS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_BROWSERS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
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

/** macOS and Windows do not put a browser on the PATH. It is installed for one user, or for all. */
function installedBrowsers(): string[] {
  if (process.platform === 'darwin') {
    const folders = ['/Applications', join(homedir(), 'Applications')];
    return MAC_BROWSERS.flatMap((name) =>
      folders.map((folder) => join(folder, `${name}.app/Contents/MacOS`, name)),
    );
  }
  const folders = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'].flatMap(
    (variable) => process.env[variable] ?? [],
  );
  return WINDOWS_BROWSERS.flatMap((path) => folders.map((folder) => join(folder, path)));
}

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env.PRISM_BROWSER, ...onPath, ...installedBrowsers()].find(
    (file) => file && existsSync(file),
  );
}
