import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ACTION_NAMES, ACTIONS, type Action } from './table';

it('is listed in the manual as it is defined', () => {
  const section = /## Actions([^]*?)\n## /.exec(readFileSync('docs/world.md', 'utf8'))?.[1] ?? '';
  const listed = [...section.matchAll(/^\| `(\w+)` +\| (.*?) +\| (.*?) +\|/gm)].map((row) =>
    row.slice(1),
  );
  expect(listed).toEqual(
    ACTION_NAMES.map((name) => {
      const action: Action = ACTIONS[name];
      return [
        name,
        'default' in action ? `${action.target}, or ${action.default}` : action.target,
        action.description,
      ];
    }),
  );
});
