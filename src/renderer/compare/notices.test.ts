import { expect, it } from 'vitest';
import { report } from '../../analysis/metrics';
import { UNREMARKABLE } from '../../analysis/testing/episode';
import { noticesAbout } from './notices';

it('says once what holds for several runs, and that TC leaves episodes out', () => {
  const run = (name: string, tokens: number | null) => ({
    name,
    run: {
      status: 'finished' as const,
      warnings: ['Slow.'],
      report: report([UNREMARKABLE, { ...UNREMARKABLE, tokens }]),
    },
  });
  expect(noticesAbout([run('a', 1), run('b', null), run('c', null)])).toEqual([
    'Every run: Slow.',
    'b, c: TC leaves out 1 episode with no token count.',
  ]);
});
