import { expect, it } from 'vitest';
import { compare } from './comparison';
import { flipsOf } from './flips';
import { gateOf } from './gate';
import { report, type EpisodeResult } from './metrics';

const OUTCOMES = { S: 'success', F: 'step_limit', E: 'error' } as const;

/** A letter for each task, or with spaces a word of repeats for each. */
function run(name: string, letters: string): EpisodeResult[] {
  return letters.split(letters.includes(' ') ? ' ' : '').flatMap((repeats, task) =>
    repeats.split('').map((letter, repeat) => ({
      id: `${name}${task}.${repeat}`,
      task: `T${task}`,
      taskHash: `T${task}`,
      tier: 'basic',
      instruction: '',
      outcome: OUTCOMES[letter as keyof typeof OUTCOMES],
      steps: 5,
      tokens: 0,
      scenario: 1,
      family: null,
      level: null,
      pair: null,
      apartment: '',
      crossRoom: 0,
      planSteps: 5,
      refusals: 0,
      goalShare: 0,
      sideEffects: 0,
      cost: 0,
    })),
  );
}

function gate(a: string, b: string, points: number, more = {}) {
  const candidate = {
    status: 'finished',
    report: report(run('b', b)),
    shards: null,
    isOpenEnded: false,
    ...more,
  };
  return gateOf(compare(run('a', a), run('b', b)), candidate, points);
}

const ALL = 'S'.repeat(40);
/** 50 points worse, with an interval from 31.1 to 64.2. */
const HALF = 'SF'.repeat(20);

it.each([
  ['far worse', ALL, HALF, 30, 'worse'],
  ['worse, but not by so much beyond chance', ALL, HALF, 35, null],
  ['worse only by chance', 'SSS', 'SSF', 0, null],
  ['far better', HALF, ALL, 0, null],
  ['with an episode in error', 'SSS', 'SSE', 100, 'incomplete'],
  ['beside an A that is incomplete', 'SSE', 'SSS', 0, null],
  ['with no pair', 'EE', 'SS', 100, 'no_pairs'],
])('gates a B that is %s', (_, a, b, points, cause) => {
  expect(gate(a, b, points)).toMatchObject({ passed: cause === null, cause, points });
});

it('fails a B that lacks a shard or is still going, and says what it left out', () => {
  expect(gate('S', 'S', 0, { shards: { held: [1], count: 2 } }).reason).toContain('1 of 2 shards');
  expect(gate('S', 'S', 0, { status: 'running' }).cause).toBe('incomplete');
  expect(gate('SSS', 'S', 0, { isOpenEnded: true }).cause).toBe('incomplete');
  expect(gate('SSS', 'S', 0).reason).toContain("leaves out 2 of A's tasks");
});

it("shows each flip by the better run's success and the worse one's failure", () => {
  const { onlyA, onlyB } = flipsOf(compare(run('a', 'FSS SF SF'), run('b', 'SFF SS FS')).tasks);
  expect(onlyA).toMatchObject([
    { task: 'T0', a: { successes: 2, attempts: 3 }, link: '#/pair/a0.1/b0.1' },
  ]);
  expect(onlyB).toMatchObject([{ task: 'T1', link: '#/pair/a1.1/b1.0' }]);
});
