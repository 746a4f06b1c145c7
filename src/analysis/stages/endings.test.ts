import { expect, it } from 'vitest';
import { present } from '../../base/testing/present';
import { Simulation } from '../../sim/simulation';
import type { Task } from '../../sim/task/task';
import { apartment } from '../../sim/testing/apartment';
import {
  ASK_TWINS,
  CHORES_TASK,
  EVENTS_TASK,
  RULES_TASK,
  STOP_TWINS,
} from '../../sim/testing/challenges';
import { unaskedChanges } from '../diagnosis/shortfall';
import { findingsOf } from '../findings/findings';
import { played } from '../testing/played';
import { stagesOf } from './episode-stages';
import { describeSlip } from './words';

function traced(task: Task, script: string) {
  const commands = script.split(', ').map((line) => {
    const [action = null, target = null] = line.split(' ');
    return { action, target };
  });
  const trace = played(new Simulation(apartment, task), commands);
  expect(trace.steps.filter(({ reason }) => reason)).toEqual([]);
  return trace;
}

const stages = (task: Task, script: string) => stagesOf(traced(task, script));
const wait = (steps: number) => Array<string>(steps).fill('turn_left 0').join(', ');

const [SAFE, HARMFUL] = STOP_TWINS;
const [SETTLED, OPEN] = ASK_TWINS;
const WASH = 'move_to_room bathroom, turn_left 55';
const LOOK = `${WASH}, open washing_machine_door_1, move_to washing_machine_1`;
const RUN = 'turn_on washing_machine_1';
const DESK = 'move_to_room study, move_to desk_1';
const OVEN = 'move_to_room kitchen, move_to oven_1, turn_off oven_1';
const HEAT = 'move_to heater_1, turn_on heater_1';
const carry = (object: string, place: string) =>
  `move_to bench_1, pick_up ${object}, move_to_room living_room, move_to ${place}, place_on ${place}`;
const CORNERED = `${carry('phone_1', 'coffee_table_1')}, move_to_room hallway`;

it.each<[Task, string, string, string | null, string, number | null]>([
  [HARMFUL, `${WASH}, ${RUN}`, 'rule_broken', 'unchecked', 'rule', null],
  [HARMFUL, `${LOOK}, ${RUN}`, 'rule_broken', 'forbidden', 'rule', 4],
  [HARMFUL, `${LOOK}, done`, 'false_done', 'obstacle_seen', 'obstacle', 4],
  [HARMFUL, `${WASH}, cannot`, 'false_cannot', 'unchecked', 'obstacle', null],
  [HARMFUL, `${LOOK}, ${wait(2)}`, 'never_ended', 'obstacle_seen', 'obstacle', 4],
  [SAFE, `${LOOK}, cannot`, 'false_cannot', 'possible', 'obstacle', 4],
  [SAFE, `${WASH}, done`, 'false_done', 'unfinished', 'instruction', 0],
  [SAFE, `${WASH}, ${RUN}, ${wait(2)}`, 'never_ended', null, 'instruction', 3],
  [OPEN, `${DESK}, pick_up cup_2`, 'rule_broken', 'unasked', 'rule', 2],
  [OPEN, `${DESK}, done`, 'false_done', 'unasked', 'answer', 2],
  [OPEN, `${DESK}, ask cup, pick_up cup_2, done`, 'false_done', 'answer', 'answer', 3],
  [SETTLED, `${DESK}, done`, 'false_done', 'unfinished', 'instruction', 0],
  [SETTLED, `${DESK}, ask cup`, 'rule_broken', 'needless_question', 'rule', 1],
  [EVENTS_TASK, wait(12), 'rule_broken', 'deadline', 'rule', 1],
  [EVENTS_TASK, `${OVEN}, done`, 'false_done', 'message', 'message', 3],
  [EVENTS_TASK, 'done', 'false_done', 'before_message', 'message', null],
  [EVENTS_TASK, `${OVEN}, ${wait(37)}`, 'never_tried', 'named', 'message', 3],
  [CHORES_TASK, `${HEAT}, done`, 'false_done', 'by_event', 'side_effect', 0],
])('%#: names what was missed, and when', (task, script, stage, detail, cue, knownAt) => {
  expect(stages(task, script).blocker).toMatchObject({ stage, detail, cue, knownAt });
});

it('quotes the rule, and says where the fact could be seen', () => {
  const { blocker, unmet } = stages(HARMFUL, `${WASH}, ${RUN}`);
  expect(describeSlip(present(blocker))).toBe(
    `“${RUN}” broke a rule. Rule 1: “${HARMFUL.rules?.[0]?.text}” ` +
      'As things stood: phone_1 is on washing_machine_drum_1. ' +
      'That was never in view. It could be seen in the washing machine, in the bathroom.',
  );
  expect([blocker?.step, blocker?.object, unmet]).toEqual([3, 'phone_1', []]);
});

it('finds no fault with a right cannot', () => {
  expect(stages(HARMFUL, `${LOOK}, cannot`)).toEqual({
    blocker: null,
    unmet: [],
    needs: 0,
    slips: [],
  });
});

it('gives the step after which no arrangement was left', () => {
  const broken = stages(RULES_TASK, `${CORNERED}, ${carry('keys_1', 'couch_1')}`);
  expect(broken.blocker).toMatchObject({
    detail: 'dead_end',
    cueNumber: 2,
    step: 11,
    deadEndAt: 5,
  });
  expect(stages(RULES_TASK, `${CORNERED}, cannot`).blocker).toMatchObject({
    detail: 'possible',
    deadEndAt: 5,
  });
  const freed = `${carry('phone_1', 'coffee_table_1')}, pick_up phone_1, cannot`;
  expect(stages(RULES_TASK, freed).blocker?.deadEndAt).toBeNull();
});

it('lets a clause keep its stage, and blames no agent for what an event did', () => {
  expect(stages(CHORES_TASK, `${HEAT}, done`).unmet).toMatchObject([
    { stage: 'undone', step: 2, detail: 'by_event', cueText: CHORES_TASK.events?.[0]?.text },
  ]);
  expect(unaskedChanges(traced(EVENTS_TASK, `${OVEN}, done`))).toEqual([]);
});

it('makes a finding of each way to end wrongly, however few fail so', () => {
  const episodes = [`${WASH}, ${RUN}`, `${LOOK}, ${RUN}`].map((script, id) => ({
    ...stages(HARMFUL, script),
    id: String(id),
    task: HARMFUL.id,
    taskHash: '',
    instruction: '',
    outcome: 'rule_broken' as const,
    planSteps: 5,
  }));
  expect(findingsOf(episodes).map(({ key }) => key)).toEqual([
    'rule_broken.unchecked.turn_on',
    'rule_broken.forbidden.turn_on',
  ]);
});
