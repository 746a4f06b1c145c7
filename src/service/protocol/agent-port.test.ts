import { expect, it } from 'vitest';
import { taskWith } from '../../sim/testing/apartment';
import { openBench } from '../testing/bench';
import { AgentPort } from './agent-port';

async function openPort(run?: string) {
  const bench = await openBench();
  const port = new AgentPort(bench.workspace, run);
  const say = (message: unknown) =>
    port.handle(typeof message === 'string' ? message : JSON.stringify(message));
  return { ...bench, port, say };
}

it('uses no step on an error, and one on any step', async () => {
  const { say } = await openPort('mine');
  expect(say({ op: 'step', action: 'turn_left' }).error?.code).toBe('unknown_episode');
  say({ op: 'reset', task: 'B-1-01' });
  const errors = [
    '{"op": ',
    '[]',
    { op: 'stop' },
    { op: 'reset' },
    { op: 'reset', task: 'B-1-99' },
    { op: 'reset', task: { id: 1 } },
    { op: 'step', episode: 'x' },
  ];
  expect(errors.map((message) => say(message).error?.code)).toEqual([
    'invalid_json',
    'unknown_op',
    'unknown_op',
    'invalid_request',
    'unknown_task',
    'invalid_task',
    'unknown_episode',
  ]);

  const odd = [
    {},
    { action: 7 },
    { action: 'open', target: { a: 1 } },
    { action: 'turn_left', target: true },
    { action: '\ud800\0' },
  ];
  expect(odd.map((step) => say({ op: 'step', ...step }).reason)).toEqual([
    'malformed',
    'malformed',
    'malformed',
    'malformed',
    'unknown_action',
  ]);
  expect(say({ op: 'step', action: 'turn_left', target: 10, tokens: 'many' })).toMatchObject({
    ok: true,
    reason: null,
    observation: { step: 6, stepsLeft: 54, pose: { yaw: 80 } },
    warnings: [expect.stringContaining('"tokens" was not stored')],
  });
});

it('plays a task that is sent whole, and logs what the agent adds', async () => {
  const { say, api } = await openPort('mine');
  const task = taskWith({ goal: [{ object: 'bench', visited: true }] });
  const episode = String(say({ op: 'reset', task }).episode);
  const calls = [
    { prompt: 'Where?\n\n\n\nNow.', reply: 'There.', tokens: { prompt: 5, reply: 2 } },
  ];
  expect(
    say({
      op: 'step',
      action: 'move_to',
      target: 'bench_1',
      summary: 'Going.',
      targetRoom: 'hallway',
      calls,
    }),
  ).toMatchObject({ done: true, success: true });
  expect(say({ op: 'step', action: 'turn_left' }).error?.code).toBe('episode_done');

  expect(await api.episodes.replay({ episode })).toMatchObject({
    outcome: 'success',
    tokens: 7,
    steps: [{ summary: 'Going.', targetRoom: 'hallway' }],
  });
  expect(await api.episodes.calls({ episode, step: 1 })).toMatchObject([
    { messages: [{ content: 'Where?\n\n\n\nNow.' }], reply: 'There.' },
  ]);
  expect(await api.runs.verify({ run: 'mine' })).toMatchObject({ ok: true, steps: 1 });
});

it('scores an episode that was left after a step as a failure, and counts repeats', async () => {
  const { say, port, api } = await openPort('mine');
  for (const message of [{ op: 'reset' }, { op: 'step', action: 'turn_left' }, { op: 'reset' }])
    say({ ...message, task: 'B-1-01' });
  port.close();
  expect(await api.episodes.list({ run: 'mine' })).toMatchObject([
    { repeat: 0, outcome: 'abandoned', tokens: null },
    { repeat: 1, outcome: 'cancelled' },
  ]);
});

it('keeps several episodes apart when each message names its own', async () => {
  const { say, run } = await openPort();
  const [a, b] = ['one', 'two'].map(
    (name) => say({ op: 'reset', task: 'B-1-01', run: name }).episode,
  );
  say({ op: 'step', episode: a, action: 'turn_left' });
  expect(say({ op: 'step', episode: b, action: 'turn_right' })).toMatchObject({
    observation: { step: 1, pose: { yaw: 180 } },
  });

  await run({ agent: 'oracle', name: 'built-in', tasks: 'R-7-02' });
  expect(say({ op: 'reset', task: 'B-1-01', run: 'built-in' }).error?.message).toContain(
    'is a run of the oracle agent',
  );
});

it('keeps what it can of an odd step', async () => {
  const { say, api } = await openPort('mine');
  const episode = String(say({ op: 'reset', task: 'B-1-01' }).episode);
  const calls = [{ messages: [{ role: 'tool', content: 'x' }], tokens: 5 }, { reply: 7 }];
  expect(say({ op: 'step', action: 'move_to_room', target: ['kitchen'], calls })).toMatchObject({
    reason: 'malformed',
    warnings: [expect.stringContaining('calls[1]')],
  });
  expect(
    say(`{"op": "step", "action": "open", "target": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`)
      .reason,
  ).toBe('malformed');

  expect((await api.episodes.replay({ episode })).steps[0]).toMatchObject({
    action: 'move_to_room',
    target: '["kitchen"]',
    tokens: null,
  });
  expect(await api.episodes.calls({ episode, step: 1 })).toMatchObject([
    { messages: [{ role: 'tool' }] },
  ]);
  expect((await api.runs.verify({ run: 'mine' })).ok).toBe(true);
});
