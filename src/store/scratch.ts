/** Temporary folders. One may hold a whole database, so those of a killed process are cleared away later. */
import { lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '../base/errors';
import { isRunning } from './processes';

const NAME = /^prism-scratch-(\d{1,9})-\w{6}$/;

/** A process in another container may share the temporary folder, and cannot be seen from this one. */
const STALE_AFTER_MS = 24 * 3600 * 1000;

function isAbandoned(folder: string, pid: number): boolean {
  const stats = lstatSync(folder);
  return (
    stats.isDirectory() &&
    stats.uid === (process.getuid?.() ?? stats.uid) &&
    Date.now() - stats.mtimeMs > STALE_AFTER_MS &&
    !isRunning(pid)
  );
}

/** Cleaning up only saves disk space, so a folder that cannot be listed or removed is skipped. */
function sweep(parent: string): void {
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!codeOf(error)) throw error;
    }
  };
  attempt(() => {
    for (const name of readdirSync(parent)) {
      const [folder, pid] = [join(parent, name), Number(NAME.exec(name)?.[1])];
      if (pid)
        attempt(() => {
          if (isAbandoned(folder, pid)) rmSync(folder, { recursive: true });
        });
    }
  });
}

/** The caller removes it. */
export function makeScratchFolder(parent = tmpdir()): string {
  sweep(parent);
  return mkdtempSync(join(parent, `prism-scratch-${process.pid}-`));
}
