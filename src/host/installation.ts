import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import manifest from '../../package.json';

export const VERSION = manifest.version;

export const DATA_FOLDER = envPaths('prism-workbench', { suffix: '' }).data;

/** The file that was asked for, or else `PRISM_DB`, or else the one in the user's data folder. */
export function databaseFile(asked?: string): string {
  const fallback = join(DATA_FOLDER, 'prism.db');
  return resolve([asked, process.env.PRISM_DB].find(Boolean) ?? fallback);
}

/** The desktop app prints this line, so that its launcher can tell a closed window from a failed start. */
export const WINDOW_OPENED = 'PRISM Workbench is open.';

/** The desktop app's switch that makes it a hidden camera. Its value is the page to load. */
export const CAMERA_FLAG = 'prism-camera';
