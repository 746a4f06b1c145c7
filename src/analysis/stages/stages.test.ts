import { beforeAll, describe, expect, it } from 'vitest';
import { present } from '../../base/testing/present';
import { randomStream } from '../../base/seeding';
import type { Command } from '../../sim/actions/command';
import { ACTION_NAMES } from '../../sim/actions/table';
import { loadPhysics } from '../../sim/physics/rapier';
import { Simulation } from '../../sim/simulation';
import { solve } from '../../sim/solver/solver';
import type { Task } from '../../sim/task/task';
import { provedTasks } from '../../service/tasks/prove';
import type { ProvedTask } from '../../authoring/prove-task';
import { traceOf } from '../diagnosis/trace';
import { played } from '../testing/played';
import { stagesOf } from './episode-stages';
import { describeSlip } from './words';

let tasks: readonly ProvedTask[];
beforeAll(async () => {
  await loadPhysics();
  tasks = await provedTasks('all');
});

/** In the first apartment. A line in brackets is a goal, which the solver meets from where the agent stands. */
function stages(
  goal: Task['goal'],
  script: readonly (string | Task['goal'])[],
  instruction = 'Do it.',
) {
  const shipped = present(tasks.find(({ task }) => task.apartment === 'apartment_1'));
  const { scene } = shipped.simulation;
  const task = {
    ...shipped.task,
    instruction,
    goal,
    start: { room: 'hallway' },
    initialStates: {},
  };
  const simulation = new Simulation(scene, task);
  const commands: Command[] = [];
  for (const line of script) {
    if (typeof line === 'string') {
      const [action = '', target = null] = line.split(' ');
      commands.push({ action: action || null, target });
      continue;
    }
    const errand = new Simulation(scene, { ...task, goal: line });
    commands.push(...present(solve(errand, { ...played(simulation, commands).end, progress: {} })));
  }
  return { ...stagesOf(played(simulation, commands)), commands };
}

const visit = (object: string) => [{ object, visited: true as const }];
const hold = (object: string) => [{ object, holding: true }];
const turnOn = (object: string) => [{ object, is_on: true }];
const CARRY = [{ object: 'milk', on_top_of: 'coffee_table' }];
const WANDER = [
  'move_to_room bathroom',
  'move_to_room hallway',
  'move_to_room bathroom',
  'move_to_room hallway',
];

describe('a blocker', () => {
  it('is never_reached at the first move to a room that holds nothing needed', () => {
    const { blocker, unmet } = stages(
      hold('milk'),
      ['look_up', 'look_down', ...WANDER],
      'Get the milk.',
    );
    expect(blocker).toMatchObject({
      stage: 'never_reached',
      step: 3,
      object: 'milk_1',
      room: 'kitchen',
      detail: 'named',
    });
    expect(unmet).toMatchObject([{ lostAt: 'reached' }]);
  });

  it('is never_uncovered where the agent left the room, with the container', () => {
    const { blocker } = stages(hold('milk'), ['move_to_room kitchen', 'turn_left', ...WANDER]);
    expect(blocker).toMatchObject({
      stage: 'never_uncovered',
      step: 3,
      container: 'refrigerator',
      detail: 'implied',
    });
    expect(describeSlip(present(blocker))).toBe(
      'It was in the kitchen, but milk_1 stayed shut in the refrigerator. The instruction does not name it.',
    );
  });

  it('is never_seen for what stood in the open, and says why it stayed out of view', () => {
    const { blocker, unmet } = stages(hold('phone_1'), [
      'move_to_room living_room',
      'turn_left 1',
      ...WANDER,
    ]);
    expect(blocker).toMatchObject({ stage: 'never_seen', step: 3, detail: 'not_faced' });
    const spun = stages(hold('phone_1'), [
      'move_to_room living_room',
      'look_up 90',
      ...Array<string>(4).fill('turn_left'),
      ...WANDER,
    ]);
    expect(spun.blocker?.detail).toMatch(/too_(low|far)/);
    expect(unmet).toMatchObject([{ lostAt: 'seen' }]);
  });

  it('is never_tried at the step that turned away', () => {
    const { blocker, commands } = stages(turnOn('speaker'), [visit('speaker'), ...WANDER]);
    expect(blocker).toMatchObject({
      stage: 'never_tried',
      step: commands.length - 3,
      verb: 'turn_on',
    });
  });

  it('says that an agent stopped, if it did so before it could pass anything by', () => {
    expect(stages(hold('milk'), []).blocker).toMatchObject({
      stage: 'never_reached',
      step: 0,
      detail: 'stopped',
    });
  });

  it('is wrong_object at the early slip, however long the agent wanders or goes unread afterwards', () => {
    for (const after of [[...WANDER, ...WANDER, ...WANDER], Array<string>(20).fill('')]) {
      const { blocker, commands } = stages(hold('milk'), [hold('pillow_1'), ...after]);
      expect(blocker).toMatchObject({
        stage: 'wrong_object',
        step: commands.length - after.length,
        object: 'milk_1',
        other: 'pillow_1',
      });
    }
  });

  it('is wrong_object for pouring into a container that the clause does not accept', () => {
    const { blocker, commands } = stages(
      [{ object: 'cup_1', is_filled: true }],
      [hold('pitcher_1'), visit('glass_2'), 'pour glass_2'],
    );
    expect(blocker).toMatchObject({
      stage: 'wrong_object',
      step: commands.length,
      object: 'cup_1',
      other: 'glass_2',
    });
  });

  it('does not take the work of another clause for a wrong object', () => {
    const { blocker } = stages(
      [...turnOn('speaker'), ...turnOn('stove')],
      [turnOn('speaker'), ...WANDER],
    );
    expect(blocker).toMatchObject({ stage: 'never_reached', object: 'stove_1' });
  });

  it.each([
    ['open speaker_1', 'wrong_affordance', 'wrong_verb'],
    ['turn_on speaker', 'unknown_target', null],
    ['activate speaker_1', 'unknown_action', null],
    ['turn_off speaker_1', 'wrong_state', null],
  ])('is refused for %s', (line, reason, detail) => {
    const { blocker, commands } = stages(turnOn('speaker'), [
      visit('speaker'),
      line,
      line,
      ...WANDER,
    ]);
    expect(blocker).toMatchObject({
      stage: 'refused',
      step: commands.length - 5,
      reason,
      detail,
      verb: line.split(' ')[0],
    });
  });

  it('is refused, with the detail whole, for an action that belongs to a part', () => {
    const goal = [{ object: 'refrigerator_door', is_open: true }];
    const { blocker } = stages(goal, [visit('refrigerator'), 'open refrigerator_1', ...WANDER]);
    expect(blocker).toMatchObject({
      stage: 'refused',
      reason: 'wrong_affordance',
      detail: 'whole',
    });
  });

  it('is refused for filling the faucet with the cup in hand', () => {
    const { blocker } = stages(
      [{ object: 'cup', is_filled: true }],
      [hold('cup'), visit('faucet_1'), 'fill faucet_1'],
    );
    expect(blocker).toMatchObject({ stage: 'refused', reason: 'wrong_affordance', verb: 'fill' });
  });

  it('passes over a refusal that the agent got past', () => {
    const { blocker, unmet } = stages(CARRY, ['pick_up milk_1', hold('milk'), ...WANDER]);
    expect(blocker).toMatchObject({ stage: 'not_delivered', detail: 'destination_unseen' });
    expect(unmet).toMatchObject([{ lostAt: 'delivered' }]);
  });

  it('is refused at the destination, and wrong_place once the object is put elsewhere', () => {
    const script = [hold('milk'), 'place_on coffee_table_1'];
    expect(stages(CARRY, script).blocker).toMatchObject({
      stage: 'refused',
      reason: 'not_visible',
    });
    const { blocker, commands } = stages(CARRY, [...script, 'move_to_room hallway', 'drop_held']);
    expect(blocker).toMatchObject({ stage: 'wrong_place', step: commands.length, detail: 'floor' });
  });

  it('is wrong_order only once what had to come first is done', () => {
    const goal = [
      { id: 'a', ...turnOn('stove')[0] },
      { ...turnOn('speaker')[0], after: ['a'] },
    ];
    const early = stages(goal, [turnOn('speaker')]);
    expect(early.unmet.map(({ stage }) => stage)).toEqual(['never_reached', 'wrong_order']);
    expect(early.blocker).toMatchObject({ clause: 'a' });
    expect(stages(goal, [turnOn('speaker'), turnOn('stove'), ...WANDER]).blocker).toMatchObject({
      stage: 'wrong_order',
      step: early.commands.length,
    });
  });

  it('lies with the clause whose object another must share', () => {
    const goal = [
      { id: 'a', object: 'cup', is_filled: true },
      { same: 'a', on_top_of: 'coffee_table' },
    ];
    const { blocker } = stages(goal, [[{ object: 'cup', on_top_of: 'coffee_table' }], ...WANDER]);
    expect(blocker).toMatchObject({ clause: 'a', stage: 'never_tried', verb: 'fill' });
  });

  it('is undone, ahead of a clause that was never begun', () => {
    const { blocker, commands, unmet } = stages(
      [...turnOn('stove'), ...turnOn('speaker')],
      [turnOn('speaker'), 'turn_off speaker_1'],
    );
    expect(blocker).toMatchObject({ stage: 'undone', step: commands.length });
    expect(unmet[1]).toMatchObject({ lostAt: 'kept' });
  });

  it('is unreadable from where most replies were', () => {
    const { blocker } = stages(hold('milk'), [
      'move_to_room kitchen',
      ...Array<string>(12).fill(''),
    ]);
    expect(blocker).toMatchObject({ stage: 'unreadable', step: 2, object: 'milk_1' });
  });
});

it('calls the solver out of steps wherever its plan is cut, and finds no blocker in the whole plan', () => {
  const others: string[] = [];
  for (const { simulation, task } of tasks.filter((_, place) => place % 5 === 0)) {
    const whole = played(
      simulation,
      task.requiredActions.map(({ action, target = null }) => ({ action, target })),
    );
    expect(stagesOf(whole)).toMatchObject({ blocker: null, unmet: [] });
    for (let maxSteps = 1; maxSteps < whole.steps.length; maxSteps++) {
      const cut = new Simulation(simulation.scene, task, { ...simulation.limits, maxSteps });
      const { blocker } = stagesOf(traceOf(cut, whole.start, whole.steps.slice(0, maxSteps)));
      if (blocker?.stage !== 'out_of_steps')
        others.push(`${task.id} ${maxSteps} ${blocker?.stage}`);
    }
  }
  expect(others).toEqual([]);
});

it('gives every failure of damaged plans a blocker with an object and one of its steps', () => {
  const random = randomStream('stages');
  const pick = <Item>(items: readonly Item[]): Item =>
    present(items[Math.floor(random() * items.length)]);
  const found = new Set<string>();
  for (const { simulation, task } of tasks) {
    const commands = task.requiredActions.flatMap(({ action, target = null }) =>
      random() < 0.75 ? { action, target } : [{ action: pick(ACTION_NAMES), target }],
    );
    const trace = played(simulation, commands);
    const { blocker, unmet, needs } = stagesOf(trace);
    expect(blocker === null, task.id).toBe(simulation.isSuccess(trace.end));
    expect(needs).toBeGreaterThanOrEqual(Math.max(1, unmet.length));
    for (const { stage, step, object } of blocker ? [blocker, ...unmet] : []) {
      expect(commands[step - 1]).toBeDefined();
      expect(object).toBeTruthy();
      found.add(stage);
    }
  }
  expect(found.size).toBeGreaterThanOrEqual(8);
});
