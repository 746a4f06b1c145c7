#!/usr/bin/env node
// Runs on any Node from 20.19. One that is too old for the dependencies hands over to the bundled Node.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const cli = new URL('../out/main/cli.js', import.meta.url);

/** @type {(message: string) => never} */
function fail(message) {
  console.error(`prism: ${message}`);
  process.exit(2);
}

/** @returns {string | undefined} */
function bundledNode() {
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('node/package.json'));
    // On Windows, "node" is there too, as a placeholder.
    return ['node.exe', 'node'].map((name) => join(folder, 'bin', name)).find(existsSync);
  } catch {
    return undefined;
  }
}

/**
 * Node reserves 10 GB of address space for each WebAssembly memory, which a cluster's `ulimit -v` forbids.
 * Without its trap handler it still reserves 4 GB, so each is held to 512 MB. Both must be set at the start.
 * @returns {string[]}
 */
function addressSpaceFlags() {
  const limits = existsSync('/proc/self/limits') ? readFileSync('/proc/self/limits', 'utf8') : '';
  return /^Max address space +\d/m.test(limits)
    ? ['--disable-wasm-trap-handler', '--wasm-max-mem-pages=8192']
    : [];
}

if (!existsSync(cli))
  fail('It is not built yet. Run "npm start" or "npm run prestart" in its folder.');

// SQLite's binding needs 22, TypeScript probes 22.18, and undici 22.19, whose additions 23 lacks.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
const isRecent = major >= 24 || (major === 22 && minor >= 19);
const flags = addressSpaceFlags();
if (isRecent && flags.length === 0) {
  await import(cli.href);
} else {
  const node =
    (isRecent ? process.execPath : bundledNode()) ??
    fail(
      'It needs Node 24, or 22.19 or a later 22. Upgrade, or run "npm rebuild node" where it is installed.',
    );
  const child = spawn(node, [...flags, fileURLToPath(cli), ...process.argv.slice(2)], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'])) {
    // A Windows console signals the child itself, and `kill` there would end it before it has saved.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  child.on('error', (error) => fail(error.message));
  child.on('exit', (status) => process.exit(status ?? 1));
}
