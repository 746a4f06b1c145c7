import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The package's folder, whether this runs from `src` or from the build in `out`. */
function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder)
    throw new Error('The package has no package.json above its code.');
  return findRoot(dirname(folder));
}

export const PACKAGE_ROOT = findRoot(import.meta.dirname);

export const SCENES_FOLDER = join(PACKAGE_ROOT, 'scenes');
export const TASKS_FOLDER = join(PACKAGE_ROOT, 'tasks');
