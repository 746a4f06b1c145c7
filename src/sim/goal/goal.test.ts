import { describe, expect, it } from 'vitest';
import { solve } from '../solver/solver';
import type { Task } from '../task/task';
import { play, simulate } from '../testing/apartment';
import { describeGoal } from './describe';

/** Whether the goal is met after each action. The solver walks to the target, with a goal of its own. */
function successAfter(fields: Partial<Task>, ...actions: string[]): boolean[] {
  const simulation = simulate(fields);
  let state = simulation.start;
  return actions.map((action) => {
    const target = action.split(' ')[1] ?? '';
    const guide = simulate({ goal: [{ object: target, visited: true }] });
    for (const command of solve(guide, { ...state, progress: {} }) ?? [])
      state = simulation.step(state, command).state;
    state = play(simulation, [action], state);
    return simulation.isSuccess(state);
  });
}

describe('a goal accepts every fair reading and no other', () => {
  it('takes unordered clauses in any order', () => {
    const goal = [
      { object: 'tv', is_on: true },
      { object: 'fan', is_on: true },
    ];
    expect(successAfter({ goal }, 'turn_on tv_1', 'turn_on fan_1')).toEqual([false, true]);
    expect(successAfter({ goal }, 'turn_on fan_1', 'turn_on tv_1')).toEqual([false, true]);
  });

  it('takes any object of a class or list, but not a near miss', () => {
    const goal = [{ object: ['pillow', 'blanket_1'], on_top_of: 'armchair' }];
    expect(
      successAfter(
        { goal },
        'pick_up pillow_3',
        'place_on couch_1',
        'pick_up pillow_1',
        'place_on armchair_2',
      ),
    ).toEqual([false, false, false, true]);
    expect(successAfter({ goal }, 'pick_up book_1', 'place_on armchair_1')).toEqual([false, false]);
  });

  it('keeps to the objects that start in a room', () => {
    const goal = [{ object: 'floor_lamp', room: 'study', is_on: true }];
    expect(successAfter({ goal }, 'turn_on floor_lamp_1', 'turn_on floor_lamp_2')).toEqual([
      false,
      true,
    ]);
  });
});

describe('order', () => {
  const goal = [
    { id: 'a', object: 'tv', is_on: true },
    { object: 'fan', is_on: true, after: ['a'] },
  ];

  it('does not count what came too early until it is done again', () => {
    expect(
      successAfter({ goal }, 'turn_on fan_1', 'turn_on tv_1', 'turn_off fan_1', 'turn_on fan_1'),
    ).toEqual([false, false, false, true]);
  });

  it('lets B, A, B meet "A, then B" for visits', () => {
    const visits = [
      { id: 'a', object: 'bed', visited: true as const },
      { object: 'tv', visited: true as const, after: ['a'] },
    ];
    expect(
      successAfter({ goal: visits }, 'highlight tv_1', 'highlight bed_1', 'highlight tv_1'),
    ).toEqual([false, false, true]);
  });

  it('is planned for even after a wrong start', () => {
    const simulation = simulate({ goal, start: { room: 'bedroom' } });
    const early = play(simulation, ['turn_right 40', 'move_to fan_1', 'turn_on fan_1']);
    const switching = solve(simulation, early)?.filter(({ action }) =>
      /_o(n|ff)$/.test(action ?? ''),
    );
    expect(switching?.map(({ action, target }) => `${action} ${target}`)).toEqual([
      'turn_on tv_1',
      'turn_off fan_1',
      'turn_on fan_1',
    ]);
  });
});

it('loses a clause that is undone, unless it is "ever"', () => {
  const actions = ['turn_on tv_1', 'turn_off tv_1', 'turn_on fan_1'];
  const goal = (ever: boolean) => [
    { object: 'tv', is_on: true, ever },
    { object: 'fan', is_on: true },
  ];
  expect(successAfter({ goal: goal(false) }, ...actions).at(-1)).toBe(false);
  expect(successAfter({ goal: goal(true) }, ...actions).at(-1)).toBe(true);
});

it('needs at the end what was true at the start', () => {
  const goal = [
    { object: 'tv', is_on: false },
    { object: 'fan', is_on: true },
  ];
  expect(successAfter({ goal }, 'turn_on tv_1', 'turn_on fan_1', 'turn_off tv_1')).toEqual([
    false,
    false,
    true,
  ]);
  const { goal: resolved, start } = simulate({ goal });
  expect(describeGoal(resolved, start.progress)).toMatchObject([
    { text: 'tv is off', preserve: true },
    { preserve: false },
  ]);
});

it('counts objects', () => {
  const lamps = ['turn_on ceiling_lamp_1', 'turn_on ceiling_lamp_2'];
  expect(
    successAfter({ goal: [{ object: 'ceiling_lamp', count: 2, is_on: true }] }, ...lamps),
  ).toEqual([false, true]);
  expect(
    successAfter({ goal: [{ object: 'ceiling_lamp', count: 'all', is_on: true }] }, ...lamps),
  ).toEqual([false, false]);
});

it('holds every "same" clause to one object', () => {
  const goal = [
    { id: 'a', object: 'cup', holding: true, ever: true },
    { same: 'a', is_filled: true },
    { same: 'a', on_top_of: 'bed' },
  ];
  const initialStates = { cup_1: { is_filled: true } };
  const actions = ['pick_up cup_3', 'place_on bed_1', 'pick_up cup_1', 'place_on bed_1'];
  expect(successAfter({ goal, initialStates }, ...actions)).toEqual([false, false, false, true]);
});

it('tells "on top of" from "inside"', () => {
  const actions = [
    'open bar_cabinet_door_1',
    'pick_up candle_1',
    'place_on cabinet_shelf_1',
    'pick_up candle_1',
    'place_on bar_cabinet_1',
  ];
  const where = (key: string) =>
    successAfter({ goal: [{ object: 'candle', [key]: 'bar_cabinet' }] }, ...actions);
  expect(where('inside')).toEqual([false, false, true, false, false]);
  expect(where('on_top_of')).toEqual([false, false, false, false, true]);
});

it('needs all of one alternative, and lets a clause come after the choice', () => {
  const on = (object: string) => ({ object, is_on: true });
  const goal = [
    {
      id: 'a',
      anyOf: [
        [on('tv'), on('speaker')],
        [on('computer'), on('printer')],
      ],
    },
    { ...on('fan'), after: ['a'] },
  ];
  expect(
    successAfter(
      { goal },
      'turn_on tv_1',
      'turn_on computer_1',
      'turn_on fan_1',
      'turn_on printer_1',
      'turn_off fan_1',
      'turn_on fan_1',
    ),
  ).toEqual([false, false, false, false, false, true]);
  expect(solve(simulate({ goal }))?.at(-1)).toEqual({ action: 'turn_on', target: 'fan_1' });
});

it('judges a goal by the state, and not by what the camera sees', () => {
  const goal = [
    { object: 'bread', inside: 'refrigerator' },
    { object: 'refrigerator_door', is_open: false },
  ];
  const actions = [
    'open refrigerator_door_1',
    'pick_up bread_1',
    'place_on refrigerator_shelf_1',
    'close refrigerator_door_1',
  ];
  expect(successAfter({ goal }, ...actions)).toEqual([false, false, false, true]);
});

it('takes "room" from where the task starts an object', () => {
  const initialStates = { cup_3: { on_top_of: 'bed_1' }, cup_1: { on_top_of: 'desk_1' } };
  const goal = [{ object: 'cup', room: 'study', holding: true }];
  expect(successAfter({ goal, initialStates }, 'pick_up cup_1')).toEqual([true]);
  expect(successAfter({ goal, initialStates }, 'pick_up cup_3')).toEqual([false]);
});

describe.each([
  ['as written', false],
  ['reversed', true],
])('"same" clauses, %s', (_, isReversed) => {
  const goalOf = (...goal: Task['goal']) => (isReversed ? goal.toReversed() : goal);

  it('share an object across a choice, and the solver mends a disagreement', () => {
    const choice = {
      anyOf: [[{ same: 'a', is_filled: true }], [{ object: 'cup_2', holding: true, count: 1 }]],
    };
    const goal = goalOf({ id: 'a', object: 'cup', visited: true }, choice, {
      same: 'a',
      on_top_of: 'desk',
    });
    const fields = { goal, initialStates: { cup_1: { is_filled: true } } };
    expect(successAfter(fields, 'highlight cup_1', 'highlight cup_3')).toEqual([false, false]);

    const simulation = simulate(fields);
    const progress = { ...simulation.start.progress, a: ['cup_1', 'cup_3'] };
    expect(simulation.isSuccess({ ...simulation.start, progress })).toBe(false);
    expect(solve(simulation, { ...simulation.start, progress })?.length).toBeGreaterThan(0);
  });

  it('may come after one another', () => {
    const goal = goalOf(
      { id: 'a', object: 'cup', holding: true, ever: true },
      { same: 'a', on_top_of: 'bed', after: ['f'] },
      { id: 'f', same: 'a', is_filled: true },
    );
    expect(solve(simulate({ goal }))?.at(-1)).toEqual({ action: 'place_on', target: 'bed_1' });
  });

  it('take their count from the clause that they name', () => {
    const goal = goalOf(
      { id: 'a', object: 'cup', count: 2, visited: true },
      { same: 'a', count: 1, is_filled: true },
      { id: 'z', same: 'a', on_top_of: 'bed' },
    );
    expect(simulate({ goal }).goal.byId.get('z')).toMatchObject({ count: 2 });
  });
});

describe('a goal that would take too long to check', () => {
  it('is refused when "same" has too many ways to try', () => {
    const choice = { anyOf: [[{ same: 'A', visited: true }], [{ same: 'A', holding: true }]] };
    const goal = (choices: number) => [
      { id: 'A', object: 'cup', visited: true },
      ...Array(choices).fill(choice),
    ];
    expect(simulate({ goal: goal(10) }).goal.elements).toHaveLength(11);
    expect(() => simulate({ goal: goal(11) })).toThrow('may combine in 1,024 ways');
  });

  it('has only its first ten unknown names reported, each once', () => {
    const object = Array.from({ length: 5000 }, (_, n) => `zebra_${n >> 1}`);
    expect(() => simulate({ goal: [{ object, visited: true }] })).toThrow(
      expect.objectContaining({ faults: expect.objectContaining({ length: 10 }) }),
    );
  });
});
