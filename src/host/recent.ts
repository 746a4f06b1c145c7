/** The databases that the user has opened, latest first. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { DATA_FOLDER } from './installation';

const FILE = join(DATA_FOLDER, 'recent.json');
const MOST = 10;

export function recentDatabases(): string[] {
  try {
    return z
      .array(z.string())
      .parse(JSON.parse(readFileSync(FILE, 'utf8')))
      .filter((file) => existsSync(file));
  } catch {
    return [];
  }
}

export function rememberDatabases(...files: string[]): void {
  try {
    mkdirSync(DATA_FOLDER, { recursive: true });
    writeFileSync(
      FILE,
      JSON.stringify([...new Set([...files, ...recentDatabases()])].slice(0, MOST)),
    );
  } catch {
    // The database is open all the same. It will only be missing from the recent list.
  }
}
