import { expect, it } from 'vitest';
import { randomStream } from '../../base/seeding';
import { present } from '../../base/testing/present';
import { compare } from '../comparison';
import { measure, type EpisodeResult } from '../metrics';
import { wilsonInterval } from '../statistics';
import { agentWith, climb, playLevels } from '../testing/dial';
import { UNREMARKABLE } from '../testing/episode';
import { curveOf, type Draw } from './curve';
import { horizonsOf } from './horizon';
import { fitLogistic, rateAt } from './logistic';
import { describeHalfLevel } from './words';

/** By level, a 1 for each win and a 0 for each loss. */
function drawsOf(levels: Record<number, string>): Draw[] {
  return Object.entries(levels).flatMap(([level, marks]) =>
    marks.split('').map((mark) => ({ level: Number(level), wins: Number(mark), trials: 1 })),
  );
}

/** Pairs such as "10 11", in which the first pair's second twin is lost. */
function twinsAt(level: number, pairs: string): EpisodeResult[] {
  return pairs.split(' ').flatMap((marks, place) =>
    marks.split('').map((mark, twin) => ({
      ...UNREMARKABLE,
      tier: 'challenge',
      family: 'stop',
      level,
      pair: `${level}-${place}`,
      taskHash: `${level}-${place}-${twin}`,
      outcome: mark === '1' ? 'success' : mark === '0' ? 'false_done' : 'error',
    })),
  );
}

it('fits two levels as Firth’s closed form has it, though they are separated', () => {
  const fit = present(
    fitLogistic([
      { level: 1, wins: 20, trials: 20 },
      { level: 5, wins: 0, trials: 3 },
    ]),
  );
  expect(rateAt(fit, 1)).toBeCloseTo(20.5 / 21, 5);
  expect(rateAt(fit, 5)).toBeCloseTo(0.5 / 4, 5);
});

it.each<[Record<number, string>, string]>([
  [{ 1: '111111111111', 4: '000000000000' }, '2.0 (95%: 1.0 to 4.0)'],
  [{ 1: '11', 2: '11', 4: '11' }, 'above 4 (nothing failed; 95%: above 2)'],
  [{ 3: '11' }, 'above 3 (nothing failed; too few tasks to be sure)'],
  [{ 2: '0000', 4: '0' }, 'below 2 (nothing succeeded; 95%: below 2)'],
  [{ 2: '0101' }, 'unknown (only one level was played)'],
  [{ 1: '0011', 2: '0011' }, 'unknown (success does not fall with level)'],
  [{ 1: '01111111', 2: '11111111' }, 'above 2 (success does not fall with level; 95%: above 2)'],
  [
    { 1: '111111', 2: '011111' },
    'above 2 (the fit passes 50% outside the levels played; 95%: above 1)',
  ],
])('reads %j as %s', (levels, text) => {
  expect(describeHalfLevel(curveOf(drawsOf(levels), randomStream(0)))).toBe(text);
});

it('covers the true level about 95 times in 100, with intervals that say something', () => {
  const intervals = Array.from({ length: 60 }, (_, trial) => {
    const random = randomStream('coverage', trial);
    const agent = agentWith(3, 2, random);
    const draws = trial % 2 ? climb(agent, 30) : playLevels(agent, [1, 2, 3, 4, 5], 6);
    const [low, high] = curveOf(draws, random).interval;
    return [low ?? 0, high ?? Infinity] as const;
  });
  expect(intervals.filter(([low, high]) => low <= 3 && high >= 3).length).toBeGreaterThan(52);
  expect(intervals.filter(([low, high]) => high / low < 3).length).toBeGreaterThan(30);
});

it('doubles, closes in, and stops early at either end of the dial', () => {
  const levels = (last: number, top?: number): number[] =>
    climb((level) => ({ level, wins: Number(level <= last), trials: 1 }), 12, top).map(
      ({ level }) => level,
    );
  expect(levels(10).slice(0, 8)).toEqual([1, 2, 4, 8, 16, 11, 9, 10]);
  expect(
    levels(10)
      .slice(8)
      .every((level) => level >= 6 && level <= 20),
  ).toBe(true);
  expect(levels(0)).toEqual([1, 1, 1, 1]);
  expect(levels(Infinity, 5)).toEqual([1, 2, 4, 5, 5, 5, 5]);
});

it('scores twins as pairs, and leaves out a pair with a twin in error', () => {
  const episodes = [...twinsAt(1, '11 11 11 11 1x'), ...twinsAt(4, '10 10 01 10')];
  expect(measure(episodes).twins).toMatchObject({ pairs: 8, sr: 0.5 });
  const [horizon] = horizonsOf(episodes, randomStream);
  expect(horizon?.points).toMatchObject([
    { n: 9, rate: 1 },
    { n: 8, rate: 0.5 },
  ]);
  expect(horizon?.pairs?.level).toBeCloseTo(2);
  expect(horizonsOf(episodes.toReversed(), randomStream)).toEqual([horizon]);
});

it('counts a pair of twins once in intervals and tests', () => {
  const [a, b] = [twinsAt(1, '11 11 11 11'), twinsAt(1, '00 00 00 11')];
  const parted = (episodes: EpisodeResult[]) => episodes.map((each) => ({ ...each, pair: null }));
  expect(measure(b).srInterval).toEqual(wilsonInterval(0.25, 4));
  expect(compare(parted(a), parted(b)).pValue).toBeLessThan(0.05);
  expect(compare(a, b)).toMatchObject({ pairs: 8, difference: 0.75, test: 't', hasTwins: true });
  expect(compare(a, b).pValue).toBeGreaterThan(0.1);
});
