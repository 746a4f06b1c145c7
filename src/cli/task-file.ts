import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { InputError } from '../base/errors';
import type { Task } from '../sim/task/task';

/** Checked before any work is done, so that none is lost for want of a place to put it. */
export function requireNewFile(file: string): void {
  if (existsSync(file)) throw new InputError(`${file} exists already. Choose another name.`, 'out');
  try {
    accessSync(dirname(file), constants.W_OK);
  } catch {
    throw new InputError(`${file} cannot be written: its folder is missing or read-only.`, 'out');
  }
}

/** A scene file is named from the task file's folder, so that the two can be moved together. */
export function writeTaskFile(file: string, tasks: readonly Task[]): void {
  const portable = tasks.map((task) =>
    isAbsolute(task.apartment)
      ? {
          ...task,
          apartment: relative(resolve(dirname(file)), task.apartment).replaceAll('\\', '/'),
        }
      : task,
  );
  writeFileSync(file, `${JSON.stringify(portable, null, 2)}\n`, { flag: 'wx' });
}
