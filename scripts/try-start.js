// Runs `npm start` on a new database until its window has loaded and played a sample run, and then stops it.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const LIMIT_MS = 600_000;

const isWindows = process.platform === 'win32';
const database = join(mkdtempSync(join(tmpdir(), 'prism-start-')), 'prism.db');
const env = { ...process.env, PRISM_DB: database };

const start = spawn('npm start', {
  env,
  shell: true,
  detached: !isWindows,
  stdio: ['ignore', 'inherit', 'pipe'],
});
let said = '';
start.stderr.on('data', (/** @type {Buffer} */ text) => {
  said += text.toString();
  process.stderr.write(text);
});

/** The desktop app plays its samples only once its page has connected. */
function hasPlayed() {
  if (!existsSync(database)) return false;
  const list = ['bin/prism.js', 'runs', '--json'];
  const { stdout } = spawnSync(process.execPath, list, { env, encoding: 'utf8' });
  return stdout.includes('"status":"finished"');
}

/** @returns {Promise<string | undefined>} */
async function fault() {
  for (const deadline = Date.now() + LIMIT_MS; Date.now() < deadline;) {
    await sleep(3000);
    if (said.includes('The window cannot open')) return 'It opened no window.';
    if (start.exitCode !== null) return `It ended with status ${start.exitCode}.`;
    if (hasPlayed()) return undefined;
  }
  return 'It played no sample in time.';
}

const found = await fault();
if (start.pid !== undefined && start.exitCode === null) {
  if (isWindows) spawnSync('taskkill', ['/pid', String(start.pid), '/t', '/f']);
  else process.kill(-start.pid);
}
console.log(found ? `"npm start" failed. ${found}` : '"npm start" opened the workbench.');
process.exit(found ? 1 : 0);
