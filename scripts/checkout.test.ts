import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it("has a workflow that runs the README's two commands on all three systems", () => {
  const workflow = readFileSync('.github/workflows/readme.yml', 'utf8');
  const commands = readFileSync('README.md', 'utf8').match(/^npm \w+/gm);
  expect(workflow.match(/(?<=name: )npm \w+/g)).toEqual(commands);
  expect(workflow).toContain('os: [ubuntu-latest, macos-latest, windows-latest]');
});

it('is checked out with LF line ends on every system', () => {
  expect(readFileSync('.gitattributes', 'utf8')).toMatch(/^\* text=auto eol=lf$/m);
});
