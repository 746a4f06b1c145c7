// Generates the shipped challenge suite and its two halves afresh. It is the same each time, unless a generator has changed.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FAMILIES = ['stop', 'ask', 'rules', 'events', 'chores'];
const LEVELS = [1, 2, 3, 5, 8];

/** @type {(family: string, level: number, out: string) => { id: string, pair?: string }[]} */
function generate(family, level, out) {
  const flags = Object.entries({ family, level, seed: level, count: 8, out }).flatMap(
    ([name, value]) => [`--${name}`, String(value)],
  );
  execFileSync(process.execPath, ['bin/prism.js', 'tasks', 'generate', ...flags], {
    stdio: 'inherit',
  });
  /** @type {unknown} */
  const tasks = JSON.parse(readFileSync(out, 'utf8'));
  return /** @type {{ id: string, pair?: string }[]} */ (tasks);
}

const scratch = mkdtempSync(join(tmpdir(), 'prism-'));
const halves = { dev: '', test: '' };
mkdirSync('tasks/challenge', { recursive: true });
for (const [number, family] of FAMILIES.entries()) {
  const tasks = LEVELS.flatMap((level) =>
    generate(family, level, join(scratch, `${family}-${level}.json`)),
  );
  const units = [...new Set(tasks.map(({ id, pair }) => pair ?? id))];
  for (const { id, pair } of tasks)
    halves[units.indexOf(pair ?? id) % 2 === 0 ? 'dev' : 'test'] += `${id}\n`;
  writeFileSync(
    `tasks/challenge/${number + 1}-${family}.jsonl`,
    tasks.map((task) => `${JSON.stringify(task)}\n`).join(''),
  );
}
for (const [half, ids] of Object.entries(halves)) writeFileSync(`tasks/challenge_${half}.txt`, ids);
rmSync(scratch, { recursive: true });
