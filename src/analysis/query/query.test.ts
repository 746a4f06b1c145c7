import { expect, it } from 'vitest';
import type { Slip } from '../stages/stages';
import { UNREMARKABLE } from '../testing/episode';
import type { QueriedEpisode } from './fields';
import { matcherOf } from './query';

const BASE = { ...UNREMARKABLE, repeat: 0, suggestions: [], labels: [], cause: null };
const blocker = (fields: Partial<Slip>) => fields as Slip;
const EPISODES: QueriedEpisode[] = [
  {
    ...BASE,
    id: '00123456-a',
    task: 'B-1-1',
    instruction: "Don't wake the café's cat.",
    tokens: null,
  },
  {
    ...BASE,
    task: 'B-1-10',
    outcome: 'step_limit',
    steps: 60,
    blocker: blocker({ stage: 'never_seen', step: 3, class: 'cup' }),
  },
  {
    ...BASE,
    task: 'R-5-01',
    tier: 'reasoning',
    outcome: 'abandoned',
    steps: 30,
    crossRoom: 1,
    blocker: blocker({ stage: 'refused', step: 9, reason: 'wrong_affordance', class: 'cupboard' }),
    labels: [{ mode: 'task_fault', note: 'Turn on is unfair' }],
  },
];

it.each([
  ['', 'B-1-1 B-1-10 R-5-01'],
  ['stage:never_seen AND tier:basic AND steps:>30', 'B-1-10'],
  ['task:b-1-1', 'B-1-1'],
  ['task:B-1-*', 'B-1-1 B-1-10'],
  ['task:?-*-?1', 'R-5-01'],
  ['class:cup', 'B-1-10'],
  ['id:00123456', 'B-1-1'],
  ['steps:>=30 steps:<60', 'R-5-01'],
  ['steps:[10 TO 30}', 'B-1-1'],
  ['outcome:failure', 'B-1-10 R-5-01'],
  ['NOT stage:refused', 'B-1-1 B-1-10'],
  ['stage:* -tier:basic', 'R-5-01'],
  ['tokens:null', 'B-1-1'],
  ['tokens:<1000', 'B-1-10 R-5-01'],
  ['CROSSROOM:true', 'R-5-01'],
  ['crossRoom:False', 'B-1-1 B-1-10'],
  ['B-1-*', 'B-1-1 B-1-10'],
  ['tier:reasoning OR tier:basic AND steps:60', 'B-1-10 R-5-01'],
  ['(tier:reasoning OR tier:basic) AND steps:60', 'B-1-10'],
  ['note:“turn on”', 'R-5-01'],
  ['note:tu*fair tag:task_fault', 'R-5-01'],
  ["don't CAFÉ's", 'B-1-1'],
  ['unfair\u00a0steps:30', 'R-5-01'],
])('selects with %s', (query, tasks) => {
  expect(
    EPISODES.filter(matcherOf(query))
      .map(({ task }) => task)
      .join(' '),
  ).toBe(tasks);
});

it.each([
  ['tier:basic AND stag:undone', 'At position 16: There is no field "stag". Did you mean "stage"?'],
  ['constructor:x', 'There is no field "constructor"'],
  ['stage:never_sen', 'At position 7: It is never "never_sen". Did you mean "never_seen"?'],
  ['detail:twinn', 'Did you mean "twin"?'],
  ['class:(cup OR glass)', 'At position 7: "(" was not expected. Give each value its field'],
  ['steps>30', 'At position 6: ">" was not expected'],
  ['(tier:basic', 'At position 12: The query ends too soon'],
  ['stage: refused', 'A value must follow the colon'],
  ['tier:basic and steps:3', 'Write AND in capitals'],
  ['steps:many', 'Expected a number'],
  ['tier:>3', 'Only a number can be compared'],
  ['task:/(a+)+$/', 'Regular expressions are not read'],
  ['a'.repeat(4001), '4,000 characters'],
])('refuses bad query %#', (query, message) => {
  expect(() => matcherOf(query)).toThrow(message);
});
