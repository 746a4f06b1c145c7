import { expect, it } from 'vitest';
import { hrefOf, paramsOf, splitHref, withParams } from './href';

it('keeps the query inside the hash, and reads back any text', () => {
  const text = '50%41 & a+b? #1';
  const href = hrefOf(['replay', 'a/b', undefined], { text, tier: '' });
  expect([splitHref(href).path, paramsOf(href)]).toEqual(['/replay/a%2Fb', { text }]);
});

it.each(['', '#', '#/', '#//?step=1'])('reads "%s" as the root', (href) => {
  expect(splitHref(href).path).toBe('/');
});

it('changes, adds and removes parameters, and keeps the rest', () => {
  expect(
    withParams('#/replay/r/e?outcome=failed&tier=basic&queue=1', {
      tier: 'reasoning',
      queue: undefined,
      step: '0',
    }),
  ).toBe('#/replay/r/e?outcome=failed&tier=reasoning&step=0');
});
