import { expect, it } from 'vitest';
import { present } from '../../base/testing/present';
import { effectsOf, type AidedRerun } from './effects';
import { describeEffect } from './words';

/** One letter for each failure: rescued, failed, or not scored. */
function arm(aid: AidedRerun['aid'], results: string, task?: string): AidedRerun[] {
  return Array.from(results, (letter, place) => ({
    failure: String(place),
    task: task ?? String(place),
    aid,
    draw: 1,
    episodes: [],
    rescued: letter === '?' ? null : letter === 'R',
  }));
}

it('pools an aid over the failures that have it and the placebo both scored', () => {
  const effects = effectsOf([
    ...arm('placebo', `RR${'f'.repeat(29)}?f`),
    ...arm('wording', 'fRR'),
    ...arm('plain_view', `${'R'.repeat(24)}${'f'.repeat(7)}R?`),
  ]);
  expect(effects.map(describeEffect)).toEqual([
    'Plain view rescues 24 of 31, against 2 of 31 unaided: +71 (+49 to +85) points.',
    'The explicit wording rescues 2 of 3, against 2 of 3 unaided: +0 (−78 to +78) points.',
  ]);
});

it('does not count the repeats of one task as separate evidence', () => {
  const [effect] = effectsOf([
    ...arm('placebo', 'f'.repeat(20), 'T'),
    ...arm('wording', 'R'.repeat(20), 'T'),
  ]);
  expect(describeEffect(present(effect))).toMatch(/20 of 20, against 0 of 20.*That may be chance/);
});
