import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const IMPURE = 'The simulator and the analysis use no clock, chance, network or platform.';
const INEXACT =
  'It may differ between platforms, and so change a state hash. See geometry/angles.ts.';

export default defineConfig(
  { ignores: ['out', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    // With `project`, a run from the command line builds one program. The project service is asked again for each file.
    languageOptions: { parserOptions: { project: true } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'smart'],
      // The type checker knows the globals, in the JavaScript files too.
      'no-undef': 'off',
      // It is among the slowest rules, and `erasableSyntaxOnly` allows no enum of our own.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/sim/**', 'src/analysis/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'Date',
          'performance',
          'setTimeout',
          'setInterval',
          'fetch',
          'crypto',
          'process',
          'window',
          'document',
        ].map((name) => ({ name, message: IMPURE })),
      ],
    },
  },
  {
    files: ['src/sim/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: IMPURE },
        ...['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'exp', 'log', 'pow', 'hypot'].map(
          (property) => ({ object: 'Math', property, message: INEXACT }),
        ),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator="**"]', message: INEXACT }],
    },
  },
  {
    files: ['src/renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    // The build does not use the React compiler, which is all that this rule speaks for.
    rules: { 'react-hooks/incompatible-library': 'off' },
  },
  {
    files: ['e2e/*.test.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'waitFor',
          message: 'It fails if a second match appears. Use `seen` or `gone`.',
        },
      ],
    },
  },
  {
    // Tests read JSON from child processes and servers, and their assertions are its check.
    files: TESTS,
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
        `@typescript-eslint/no-unsafe-${use}`,
        'off',
      ]),
    ),
  },
);
