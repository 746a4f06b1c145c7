import { globSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** The test files that match a glob, split by whether their source matches a pattern. */
function split(glob: string, pattern: RegExp): [matching: string[], others: string[]] {
  const files = globSync(glob).map((file) => file.replaceAll('\\', '/'));
  const matching = files.filter((file) => pattern.test(readFileSync(file, 'utf8')));
  return [matching, files.filter((file) => !matching.includes(file))];
}

/** Tests that change nothing global share a process, and so its modules and the scenes that it has built. */
const [ISOLATED, UNIT] = split(
  '{src,bench,scripts}/**/*.test.ts',
  /vi\.(mock|stubEnv|useFakeTimers)\(|process\.env\.\w+ =/,
);

/** Desktop windows would take the focus from each other, so those tests go one at a time. */
const [DESKTOP, HEADLESS] = split('e2e/**/*.test.ts', /openDesktop|findElectron/);

const SIDE_BY_SIDE = { maxWorkers: '100%', sequence: { groupOrder: 1 } };

export default defineConfig({
  test: {
    // Without a key, a test that forgot to name its endpoint is refused before it reaches a hosted one.
    env: { OPENROUTER_API_KEY: '', OPENAI_API_KEY: '' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    reporters: ['default', './e2e/support/tally.ts'],
    projects: [
      { name: 'unit', include: UNIT, isolate: false, ...SIDE_BY_SIDE },
      { name: 'isolated', include: ISOLATED, ...SIDE_BY_SIDE },
      { name: 'headless', include: HEADLESS, ...SIDE_BY_SIDE },
      { name: 'desktop', include: DESKTOP, fileParallelism: false, sequence: { groupOrder: 2 } },
    ].map((test) => ({ extends: true as const, test })),
  },
});
