import { globSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const filesOf = (glob: string) => globSync(glob).map((file) => file.replaceAll('\\', '/'));
const UNIT = filesOf('{src,bench,scripts}/**/*.test.ts');
const E2E = filesOf('e2e/**/*.test.ts');

/** These change what is global to their process. The others share one, and so its modules and the scenes that it has built. */
const ISOLATED = UNIT.filter((file) =>
  /vi\.(mock|stubEnv|useFakeTimers)\(|process\.env\.\w+ =/.test(readFileSync(file, 'utf8')),
);

/** These drive a page. They take turns, since windows share the display's focus and clipboard. */
const WINDOW = E2E.filter((file) => /support\/(window|shared-)/.test(readFileSync(file, 'utf8')));

export default defineConfig({
  test: {
    // Without a key, a test that forgot to name its endpoint is refused before it reaches a hosted one.
    env: { OPENROUTER_API_KEY: '', OPENAI_API_KEY: '' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    reporters: ['default', './e2e/support/tally.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: UNIT.filter((file) => !ISOLATED.includes(file)),
          isolate: false,
          maxWorkers: '100%',
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          name: 'isolated',
          include: ISOLATED,
          maxWorkers: '100%',
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          name: 'commands',
          include: E2E.filter((file) => !WINDOW.includes(file)),
          isolate: false,
          maxWorkers: '100%',
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          name: 'window',
          include: WINDOW,
          isolate: false,
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
