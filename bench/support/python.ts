import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execute } from './processes';

export type RunScript = (script: string, ...args: readonly string[]) => Promise<string>;

/** Runs a folder's Python scripts in a virtual environment, which gets the folder's requirements from PyPI at the first call. */
export function pythonScripts(folder: string, environment: string): RunScript {
  const python = join(environment, 'bin/python');
  let installed: Promise<void> | undefined;

  async function install(): Promise<void> {
    if (!existsSync(python)) {
      console.error(`Installing Python packages into ${environment}…`);
      await execute('python3', '-m', 'venv', environment);
    }
    await execute(
      python,
      '-m',
      'pip',
      'install',
      '--quiet',
      '-r',
      join(folder, 'requirements.txt'),
    );
  }

  return async (script, ...args) => {
    await (installed ??= install());
    return execute(python, join(folder, script), ...args);
  };
}
