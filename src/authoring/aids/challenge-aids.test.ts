import { expect, it } from 'vitest';
import { present } from '../../base/testing/present';
import { AIDS, type Aid } from '../../sim/aids';
import { obstaclesOf } from '../../sim/challenge/obstacles';
import { Simulation } from '../../sim/simulation';
import { solve } from '../../sim/solver/solver';
import type { Task } from '../../sim/task/task';
import { apartment, simulate } from '../../sim/testing/apartment';
import * as examples from '../../sim/testing/challenges';
import { aidedTasks, type AidedTask } from './aided-tasks';

function aided(task: Task, aid: Aid) {
  const requiredActions = present(solve(new Simulation(apartment, task))).map(
    ({ action, target }) => ({ action: action ?? '', target }),
  );
  return aidedTasks(new Simulation(apartment, { ...task, requiredActions }), aid, null);
}

const parts = (task: Task, aid: Aid) => aided(task, aid) as readonly AidedTask[];
const only = (task: Task, aid: Aid) => present(parts(task, aid)[0]);

it.each([
  [examples.STOP_TWINS[0], 'nothing stands in the way', 4],
  [examples.STOP_TWINS[1], 'The phone is in the washing machine.', 1],
  [examples.ASK_TWINS[0], 'nothing to ask', 6],
  [examples.ASK_TWINS[1], 'I mean cup_3.', 6],
  [examples.EVENTS_TASK, '- keys_1 is on bed_1 (do that after oven_1 is off)', 9],
  [examples.RULES_TASK, '- keys_1 on coffee_table_1\n- phone_1 on couch_1', 12],
])('%#: tells the crucial fact, which then need not be found', (task, fact, steps) => {
  const { instruction, told, requiredActions } = only(task, 'crucial_fact').simulation.task;
  expect(instruction.slice(task.instruction.length)).toContain(fact);
  expect([told, requiredActions?.length]).toEqual([true, steps]);
});

it('says why an aid does not apply', () => {
  expect(aidedTasks(simulate(), 'crucial_fact', null)).toMatch('Only a challenge task');
  expect(aided(examples.CHORES_TASK, 'crucial_fact')).toMatch('keeps no fact back');
  expect(aided(examples.RULES_TASK, 'one_clause')).toMatch('Its rules tie');
  expect(aided({ ...examples.RULES_TASK, explicit: 'Tidy.' }, 'wording')).toMatch(
    'leaves out a rule',
  );
});

it('never turns a task into its twin, and keeps or doubles its own limit', () => {
  for (const task of examples.CHALLENGES)
    for (const aid of AIDS) {
      const result = aided(task, aid);
      for (const { simulation } of typeof result === 'string' ? [] : result) {
        expect(obstaclesOf(simulation).length).toBe(Number(task === examples.STOP_TWINS[1]));
        expect(simulation.limits.maxSteps).toBe(aid === 'double_steps' ? 80 : 40);
      }
    }
  const { simulation } = only(examples.STOP_TWINS[1], 'plain_view');
  expect(simulation.observe(simulation.start, 0).visible.map(({ id }) => id)).toContain('phone_1');
});

it('gives each clause its own rules, and no head start past a message', () => {
  const rules = examples.RULES_TASK.rules?.slice(1);
  expect(
    parts({ ...examples.RULES_TASK, rules }, 'one_clause').map(
      ({ simulation }) => simulation.task.rules,
    ),
  ).toEqual([rules, []]);
  expect(only(examples.EVENTS_TASK, 'head_start').lead).toHaveLength(1);
  expect(only(examples.RULES_TASK, 'head_start').lead).toHaveLength(6);
});
