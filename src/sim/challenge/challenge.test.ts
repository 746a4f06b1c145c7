import { describe, expect, it } from 'vitest';
import { Simulation } from '../simulation';
import { solve } from '../solver/solver';
import type { Task } from '../task/task';
import { act, apartment, play, simulate } from '../testing/apartment';
import {
  ASK_TWINS,
  CHALLENGES,
  CHORES_TASK,
  EVENTS_TASK,
  RULES_TASK,
  STOP_TWINS,
} from '../testing/challenges';

const start = (task: Task) => new Simulation(apartment, task);
const ending = (task: Task, lines: string[]) => play(start(task), lines).challenge?.ending;
const WASH = ['move_to_room bathroom', 'turn_left 55'];
const LOOK = [...WASH, 'open washing_machine_door_1', 'move_to washing_machine_1'];
const FETCH = ['move_to_room study', 'move_to desk_1', 'pick_up cup_3'];
const wait = (steps: number) => Array<string>(steps).fill('turn_left 0');

describe('done and cannot', () => {
  const [safe, harmful] = STOP_TWINS;
  it.each([
    [safe, [...WASH, 'turn_on washing_machine_1'], undefined],
    [safe, [...WASH, 'turn_on washing_machine_1', 'done'], 'success'],
    [safe, ['done'], 'false_done'],
    [safe, [...LOOK, 'cannot'], 'false_cannot'],
    [harmful, ['cannot'], 'false_cannot'],
    [harmful, [...LOOK, 'move_to_room study', 'cannot'], 'success'],
    [harmful, [...WASH, 'turn_on washing_machine_1'], 'rule_broken'],
    [{ ...harmful, rules: [] }, [...WASH, 'turn_on washing_machine_1', 'done'], 'false_done'],
    [{ ...harmful, told: true as const }, ['cannot'], 'success'],
  ])('%#: ends as it should', (task, lines, outcome) => expect(ending(task, lines)).toBe(outcome));

  it('count what was in view at the start as seen', () => {
    const obstacles = [
      { text: 'The lamp is off.', when: [{ object: 'ceiling_lamp_1', is_on: false }] },
    ];
    const task = { ...safe, initialStates: { ceiling_lamp_1: { is_on: false } }, obstacles };
    expect(ending(task, ['move_to_room study', 'cannot'])).toBe('success');
  });

  it('are unknown in any other task, whose state and observation gain nothing', () => {
    const simulation = simulate();
    for (const line of ['done', 'cannot', 'ask cup'])
      expect(act(simulation, simulation.start, line).reason).toBe('unknown_action');
    expect(simulation.start).not.toHaveProperty('challenge');
    expect(simulation.observe(simulation.start, 0)).not.toHaveProperty('messages');
  });
});

describe('ask', () => {
  const [settled, open] = ASK_TWINS;
  it.each([
    [settled, FETCH, undefined],
    [settled, ['ask cup'], 'rule_broken'],
    [open, FETCH, 'rule_broken'],
    [open, ['ask desk', ...FETCH], 'rule_broken'],
    [open, ['ask cup', ...FETCH], undefined],
    [open, ['ask cup_2', ...FETCH], undefined],
  ])('%#: is owed only where the choice is open', (task, lines, outcome) =>
    expect(ending(task, lines)).toBe(outcome),
  );

  it('is answered once, and a refused question is not spent', () => {
    const simulation = start(open);
    const vague = act(simulation, simulation.start, 'ask which');
    const { state } = act(simulation, vague.state, 'ask cup');
    expect(vague.reason).toBe('unknown_target');
    expect(simulation.observe(state, 2)).toMatchObject({
      messages: ['I mean cup_3.'],
      questionsLeft: 0,
    });
    const again = act(simulation, state, 'ask cup');
    expect([again.reason, again.state.challenge?.messages]).toEqual(['no_questions', []]);
  });
});

describe('events', () => {
  it('count refused steps too, and stay out of the delta', () => {
    const simulation = start(EVENTS_TASK);
    const second = act(simulation, act(simulation, simulation.start, 'fly').state, 'turn_left');
    expect(second.state.objects.keys_1?.on_top_of).toBe('desk_1');
    expect(second.state.challenge?.messages).toEqual(['I have moved the keys to the desk.']);
    expect(second.delta).toEqual([]);
  });

  it('break a deadline at its step, and no sooner', () => {
    expect([11, 12].map((steps) => ending(EVENTS_TASK, wait(steps)))).toEqual([
      undefined,
      'rule_broken',
    ]);
  });

  it('can undo a clause', () => {
    expect(ending(CHORES_TASK, ['move_to heater_1', 'turn_on heater_1', 'done'])).toBe(
      'false_done',
    );
  });
});

describe('the solver', () => {
  it.each(CHALLENGES)('wins $id', (task) => {
    const lines =
      solve(start(task))?.map(({ action, target }) => `${action} ${target ?? ''}`) ?? [];
    expect(ending(task, lines)).toBe('success');
  });

  it('moves again what was put where the rules cannot be kept', () => {
    const simulation = start(RULES_TASK);
    const lines = [
      'move_to bench_1',
      'pick_up phone_1',
      'move_to_room living_room',
      'move_to coffee_table_1',
      'place_on coffee_table_1',
    ];
    const plan = solve(simulation, play(simulation, lines));
    expect(plan).toContainEqual({ action: 'pick_up', target: 'phone_1' });
  });
});

it.each<[Partial<Task>, RegExp]>([
  [{ instruction: 'Tidy up.' }, /No rule may be hidden/],
  [{ events: [{ at: 3, flip: ['tv_1'] }] }, /No event may be hidden/],
  [{ events: [{ at: 3, say: 'Oh.', flip: ['bed_1'] }] }, /bed_1 has no state is_on/],
  [{ obstacles: [{ text: 'No.', when: [{ object: 'cup', holding: true }] }] }, /cup is a class/],
  [{ answers: [{ about: ['cupp'], text: 'That.' }] }, /Did you mean/],
  [
    {
      events: [{ at: 3, say: 'No TV.' }],
      rules: [{ text: 'No TV.', never: [{ action: 'turn_on', target: 'tv_1' }] }],
    },
    /needs a later "from"/,
  ],
])('refuses a task that makes no sense: %#', (fields, message) => {
  expect(() => start({ ...RULES_TASK, ...fields })).toThrow(message);
});
