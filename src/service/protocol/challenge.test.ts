import { expect, it } from 'vitest';
import type { Task } from '../../sim/task/task';
import { ASK_TWINS, EVENTS_TASK } from '../../sim/testing/challenges';
import { getRun } from '../../store/lookup';
import { verifyRun } from '../execution/verify';
import { openBench } from '../testing/bench';
import { AgentPort } from './agent-port';

const WAIT = { op: 'step', action: 'turn_left', target: 0 };

async function openPort() {
  const { workspace } = await openBench();
  const port = new AgentPort(workspace, { run: 'mine' });
  const say = (message: object) => port.handle(JSON.stringify(message));
  const reset = (task: Task | string) => say({ op: 'reset', task });
  return { db: workspace.db, say, reset };
}

it('offers the three actions and counts questions in a challenge task alone', async () => {
  const { say, reset } = await openPort();
  const { observation } = await reset('B-1-01');
  expect(observation).toHaveProperty('messages', []);
  expect(observation).not.toHaveProperty('questionsLeft');
  expect((await say({ op: 'actions' })).actions).toHaveLength(21);
  expect((await say({ op: 'actions', challenge: true })).actions).toHaveLength(24);
  expect(await say({ op: 'step', action: 'done' })).toMatchObject({ reason: 'unknown_action' });

  expect(await reset(ASK_TWINS[1])).toMatchObject({
    observation: { stepsLeft: 40, questionsLeft: 1 },
  });
  expect((await say({ op: 'actions' })).actions).toHaveLength(24);
  expect(await say({ op: 'step', action: 'ask', target: 'cup' })).toMatchObject({
    observation: { messages: ['I mean cup_3.'], questionsLeft: 0 },
    outcome: null,
  });
});

it('gives each ending to a step, to its resending and to verify', async () => {
  const { db, say, reset } = await openPort();
  const endings = { done: 'false_done', cannot: 'false_cannot', ask: 'rule_broken' };
  for (const [action, outcome] of Object.entries(endings)) {
    await reset(ASK_TWINS[0]);
    const step = { op: 'step', action, target: 'cup', index: 1 };
    const reply = await say(step);
    expect(reply).toMatchObject({ done: true, success: false, outcome });
    expect(await say(step)).toEqual(reply);
  }
  expect((await verifyRun(db, getRun(db, 'mine'))).ok).toBe(true);
  db.write(() => db.run("UPDATE episodes SET outcome = 'false_done'"));
  expect((await verifyRun(db, getRun(db, 'mine'))).mismatches).toHaveLength(2);
});

it('gives a resumed agent the messages so far, and none that is still to come', async () => {
  const { say, reset } = await openPort();
  const { episode } = await reset(EVENTS_TASK);
  await say(WAIT);
  await say({ op: 'step', action: 'fly' });
  await say({ op: 'pause' });
  const resumed = await say({ op: 'resume', episode });
  const said = EVENTS_TASK.events?.slice(0, 2).map((event) => ({ messages: [event.say] }));
  expect(resumed.history).toMatchObject(said ?? []);
  expect(JSON.stringify([resumed, await say({ op: 'results' })])).not.toContain('second thought');
});
