import { expect, it } from 'vitest';
import type { Slip } from '../stages/stages';
import { findingsAgainst } from './changes';
import { findingNumbers, findingsOf, type StagedEpisode } from './findings';
import { funnelOf } from './funnel';

const SLIP: Slip = {
  stage: 'never_seen',
  step: 2,
  clause: '#1',
  object: 'cup_1',
  reason: null,
  detail: null,
  verb: 'pick_up',
  other: null,
  class: 'cup',
  container: null,
  room: 'kitchen',
};
const NO_SWITCH = { stage: 'refused', reason: 'wrong_affordance', verb: 'turn_on' } as const;

/** Each group is so many episodes with one slip. Tasks are numbered in order, so two runs pair. */
function run(
  ...groups: [count: number, slip: Partial<Slip> | null, isSuccess?: boolean][]
): StagedEpisode[] {
  return groups
    .flatMap(([count, fields, isSuccess]) =>
      Array.from({ length: count }, () => ({ fields, isSuccess })),
    )
    .map(({ fields, isSuccess }, place) => {
      const slip = fields && { ...SLIP, class: `class_${place}`, room: `room_${place}`, ...fields };
      const blocker = isSuccess ? null : slip;
      const id = `T${place}`;
      return {
        id,
        task: id,
        taskHash: id,
        instruction: '',
        planSteps: 100 - place,
        outcome: blocker ? 'step_limit' : 'success',
        blocker,
        slips: slip ? [slip] : [],
        unmet: blocker
          ? [{ ...blocker, lostAt: blocker.stage === 'refused' ? 'delivered' : 'seen' }]
          : [],
        needs: 2,
      };
    });
}

const headlines = (episodes: StagedEpisode[]) =>
  findingsOf(episodes).map(({ episodes, title }) => `${episodes.length} ${title}`);

it('splits a stage by verb, puts the largest first, and sets each against the successes', () => {
  const episodes = run(
    [9, { ...NO_SWITCH, verb: 'open' }],
    [31, NO_SWITCH],
    [2, NO_SWITCH, true],
    [18, null],
  );
  expect(headlines(episodes)).toEqual([
    '31 sent turn_on to something that has no switch',
    '9 sent open to something that does not open',
  ]);
  const [first, second] = findingsOf(episodes);
  expect(first).toMatchObject({
    number: 1,
    share: 31 / 40,
    successShare: 0.1,
    reason: 'wrong_affordance',
  });
  expect(first?.examples.map(({ task }) => task)).toEqual(['T39', 'T38', 'T37']);
  expect(second?.successShare).toBe(0);
  expect([findingNumbers(episodes).get('T0'), findingNumbers(episodes).get('T9')]).toEqual([
    [2],
    [1],
  ]);
});

it('makes one finding of a class, a container and a room that hold the same failures', () => {
  const milk = {
    stage: 'never_uncovered',
    class: 'milk',
    container: 'refrigerator',
    room: 'kitchen',
  } as const;
  expect(
    headlines(run([6, milk], [4, { stage: 'never_uncovered', container: 'dresser' }])),
  ).toEqual([
    '6 never opened the refrigerator that held the milk',
    '4 never opened the dresser that held the object',
  ]);
});

it('splits only while six findings cover four failures in five', () => {
  const verbs = 'turn_on turn_off open close fill pour pick_up place_on highlight move_to'.split(
    ' ',
  );
  const findings = findingsOf(
    run(
      ...verbs.map((verb): [number, Partial<Slip>] => [10, { stage: 'undone', verb }]),
      [32, { detail: 'too_far' }],
      [32, { detail: 'too_low' }],
      [32, { detail: 'hidden' }],
      [32, { detail: 'too_high' }],
      [32, { detail: 'not_faced' }],
      [40, { stage: 'wrong_order' }],
      [40, { stage: 'wrong_place' }],
      [40, { stage: 'never_tried' }],
    ),
  );
  expect(findings.length).toBeGreaterThan(5);
  expect(
    findings.slice(0, 6).reduce((total, { share }) => total + share, 0),
  ).toBeGreaterThanOrEqual(0.8);
  expect(findings.map(({ title }) => title)).toContainEqual(
    expect.stringContaining('(other cases)'),
  );
  expect(new Set(findings.flatMap(({ episodes }) => episodes)).size).toBe(380);
});

it('tells a mended task from one that now fails in another way, on the shared tasks alone', () => {
  const before = run([10, NO_SWITCH], [3, null], [5, { stage: 'undone' }]);
  const after = run([6, null], [7, { detail: 'too_low' }]);
  const [brought, mended, ...others] = findingsAgainst(after, before);
  expect(brought).toMatchObject({
    number: 1,
    stage: 'never_seen',
    against: { before: 0, after: 7 },
  });
  expect(mended).toMatchObject({
    stage: 'refused',
    episodes: [],
    against: { before: 10, after: 0 },
  });
  expect([mended?.against.mended.length, mended?.against.solved.length, others]).toEqual([
    10,
    6,
    [],
  ]);
});

it('passes each clause down the funnel until it is lost', () => {
  const bars = funnelOf(run([3, {}], [2, { ...NO_SWITCH, step: 7 }], [5, null]));
  expect(bars.map(({ passed }) => passed)).toEqual([20, 17, 17, 17, 15, 15]);
  expect(bars[4]).toMatchObject({
    level: 'delivered',
    lost: 2,
    episodes: ['T3', 'T4'],
    steps: [7, 7],
  });
});
