// Checks the product against the trainers and readers that it is made for. They are too large for `npm test`.
//
//   node bench/training/run.js [PYTEST ARGUMENT...]
//
// PRISM_TRAINING_VENV names a virtual environment to use and keep. Without it, one is made and removed.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const HERE = import.meta.dirname;
const ROOT = join(HERE, '..', '..');
const IS_NEW_ENOUGH = 'import sys; sys.exit(sys.version_info < (3, 12))';

const env = {
  ...process.env,
  PRISM_BIN: join(ROOT, 'bin', 'prism.js'),
  PYTHONPATH: join(ROOT, 'python', 'src'),
  PYTHONDONTWRITEBYTECODE: '1',
  DO_NOT_TRACK: '1',
  GRADIO_ANALYTICS_ENABLED: 'False',
  HARBOR_TELEMETRY: 'off',
  HF_HUB_DISABLE_TELEMETRY: '1',
  HF_UPDATE_DOWNLOAD_COUNTS: '0',
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
  WANDB_MODE: 'disabled',
};

/** @type {(program: string, ...words: string[]) => boolean} */
const succeeds = (program, ...words) =>
  spawnSync(program, words, { cwd: HERE, env, stdio: 'inherit' }).status === 0;

/** @type {(venv: string) => boolean} */
function create(venv) {
  const python = ['python3', 'python3.12', 'python3.13', 'python'].find(
    (name) => spawnSync(name, ['-c', IS_NEW_ENOUGH]).status === 0,
  );
  if (python) return succeeds(python, '-m', 'venv', venv);
  console.error('prism: These checks need Python 3.12 or later on the PATH.');
  return false;
}

const kept = process.env.PRISM_TRAINING_VENV;
const venv = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), 'prism-training-'));
const python = join(venv, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
// Ctrl-C stops the child, and the folder must still be removed.
process.on('SIGINT', () => undefined);
const passed =
  (existsSync(python) || create(venv)) &&
  succeeds(python, '-m', 'pip', 'install', '--quiet', '--requirement', 'requirements.txt') &&
  succeeds(python, '-m', 'pytest', '-p', 'no:cacheprovider', ...process.argv.slice(2));
if (!kept) rmSync(venv, { recursive: true, force: true });
process.exitCode = passed ? 0 : 1;
