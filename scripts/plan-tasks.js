// Writes each shipped task's derived fields afresh: its plan, and whether it crosses rooms.
// They are kept in the files so that a run need only replay a plan, and not search for one.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';

const DERIVED = ['crossRoom', 'requiredActions'];

const scratch = mkdtempSync(join(tmpdir(), 'prism-'));
for (const name of readdirSync('tasks').filter((each) => each.endsWith('.json'))) {
  const [file, bare] = [join('tasks', name), join(scratch, name)];
  const withoutDerived = JSON.stringify(
    JSON.parse(readFileSync(file, 'utf8')),
    (key, /** @type {unknown} */ value) => (DERIVED.includes(key) ? undefined : value),
  );
  writeFileSync(bare, withoutDerived);
  const { status, stdout } = spawnSync(
    process.execPath,
    ['bin/prism.js', 'tasks', 'list', '--json', '--tasks', bare],
    {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  if (status === 0)
    writeFileSync(file, await format(stdout, { ...(await resolveConfig(file)), filepath: file }));
  else process.exitCode = 1;
}
rmSync(scratch, { recursive: true });
