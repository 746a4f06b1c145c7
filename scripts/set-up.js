// Installs and builds whatever is missing or out of date. It runs before anything is installed, so it
// uses nothing but Node 20. With --installed, npm may have just done the installing.
import { spawnSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';

process.chdir(join(import.meta.dirname, '..'));

/** npm hands its flags down, but `install --global` or `pack --dry-run` is not meant for this folder. */
const OWN_FLAGS = ['--global=false', '--location=project', '--prefix=.', '--dry-run=false'];

const RETIRED = 'out/.retired';

// The build uses WebAssembly, for which Node would reserve more address space than `ulimit -v` may allow.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --disable-wasm-trap-handler`;

/** @type {(...args: string[]) => void} */
function npm(...args) {
  const { npm_execpath: script, npm_node_execpath: node = process.execPath } = process.env;
  const words = [...args, ...OWN_FLAGS, '--loglevel=error'];
  // Standard output is left to the command that follows. On Windows, only a shell can start "npm".
  const { status } = script
    ? spawnSync(node, [script, ...words], { stdio: ['ignore', 2, 2] })
    : spawnSync(`npm ${words.join(' ')}`, { stdio: ['ignore', 2, 2], shell: true });
  if (status === 0) return;
  console.error(`prism: "npm ${args.join(' ')}" failed.`);
  process.exit(1);
}

/** @type {(path: string) => string[]} */
function filesIn(path) {
  return statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesIn(join(path, name)))
    : [path];
}

/**
 * Does the work unless the stamp says that it was done for these very inputs.
 * @type {(stamp: string, inputs: string[], work: () => void) => void}
 */
function unlessDone(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

/**
 * npm runs this script on the bundled Node, which `npm ci` deletes. Windows lets a running program
 * be moved but not deleted, under either of its two names.
 */
function retireBundledNode() {
  if (!existsSync('node_modules/node')) return;
  const names = readdirSync('node_modules/node', { recursive: true, encoding: 'utf8' });
  for (const name of names.filter((each) => basename(each) === 'node.exe')) {
    mkdirSync(RETIRED, { recursive: true });
    renameSync(join('node_modules/node', name), join(RETIRED, `${randomUUID()}.exe`));
  }
}

try {
  rmSync(RETIRED, { recursive: true, force: true });
} catch {
  // A retired Node is still running, and is removed next time.
}

unlessDone('node_modules/.installed', ['package-lock.json'], () => {
  // `npm pack` and a global install from git come here with nothing installed.
  if (process.argv.includes('--installed') && existsSync('node_modules/electron-vite')) return;
  console.error('Installing dependencies…');
  retireBundledNode();
  // Older npm would compile better-sqlite3, though it ships built. Only Node's own script is needed.
  npm('ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund');
  npm('rebuild', 'node', '--ignore-scripts=false');
});

unlessDone(
  'out/.built',
  ['src', 'package.json', 'package-lock.json', 'electron.vite.config.ts'],
  () => {
    console.error('Building…');
    npm('run', 'build', '--silent');
  },
);
