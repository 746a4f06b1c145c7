import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const PAGES = globSync('docs/*.md');

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');

function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

it('links only to pages, headings and pictures that exist', () => {
  const broken = ['README.md', ...PAGES].flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const exists = existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
        return exists ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});

it('lists every page in the README', () => {
  const readme = proseOf('README.md');
  expect(PAGES.filter((page) => !readme.includes(`(${page.replaceAll('\\', '/')})`))).toEqual([]);
});
