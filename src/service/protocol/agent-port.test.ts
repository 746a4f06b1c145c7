import { expect, it, onTestFinished, vi } from 'vitest';
import { taskWith } from '../../sim/testing/apartment';
import { openBench } from '../testing/bench';
import { AgentPort, type PortOptions } from './agent-port';

const RESET = { op: 'reset', task: 'B-1-01' };
const TURN = { op: 'step', action: 'turn_left' };

async function openPort(options?: PortOptions) {
  const bench = await openBench();
  const port = new AgentPort(bench.workspace, options);
  const say = (message: unknown) =>
    port.handle(typeof message === 'string' ? message : JSON.stringify(message));
  const inTurn = async (messages: readonly unknown[]) => {
    const replies = [];
    for (const message of messages) replies.push(await say(message));
    return replies;
  };
  return { ...bench, port, say, inTurn };
}

it('uses no step on an error, and one on any step', async () => {
  const { say, inTurn } = await openPort({ run: 'mine' });
  expect((await say({ op: 'step', action: 'turn_left' })).error?.code).toBe('unknown_episode');
  await say({ op: 'reset', task: 'B-1-01' });
  const errors = [
    '{"op": ',
    '[]',
    { op: 'stop' },
    { op: 'reset' },
    { op: 'reset', task: 'B-1-99' },
    { op: 'reset', task: { id: 1 } },
    { op: 'step', episode: 'x' },
  ];
  expect((await inTurn(errors)).map(({ error }) => error?.code)).toEqual([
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
  expect(
    (await inTurn(odd.map((step) => ({ op: 'step', ...step })))).map(({ reason }) => reason),
  ).toEqual(['malformed', 'malformed', 'malformed', 'malformed', 'unknown_action']);
  expect(await say({ op: 'step', action: 'turn_left', target: 10, tokens: 'many' })).toMatchObject({
    ok: true,
    reason: null,
    observation: { step: 6, stepsLeft: 54, pose: { yaw: 80 } },
    warnings: [expect.stringContaining('"tokens" was not stored')],
  });
});

it('plays a task that is sent whole, and logs what the agent adds', async () => {
  const { say, api } = await openPort({ run: 'mine' });
  const task = taskWith({ goal: [{ object: 'bench', visited: true }] });
  const episode = String((await say({ op: 'reset', task })).episode);
  const calls = [
    { prompt: 'Where?\n\n\n\nNow.', reply: 'There.', tokens: { prompt: 5, reply: 2 } },
  ];
  expect(
    await say({
      op: 'step',
      action: 'move_to',
      target: 'bench_1',
      summary: 'Going.',
      targetRoom: 'hallway',
      calls,
    }),
  ).toMatchObject({ done: true, success: true });
  expect((await say({ op: 'step', action: 'turn_left' })).error?.code).toBe('episode_done');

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

it('keeps several episodes apart when each message names its own', async () => {
  const { say, inTurn, run } = await openPort();
  const [a, b] = (await inTurn(['one', 'two'].map((name) => ({ ...RESET, run: name })))).map(
    ({ episode }) => episode,
  );
  await say({ op: 'step', episode: a, action: 'turn_left' });
  expect(await say({ op: 'step', episode: b, action: 'turn_right' })).toMatchObject({
    observation: { step: 1, pose: { yaw: 180 } },
  });

  await run({ agent: 'oracle', name: 'built-in', tasks: 'R-7-02' });
  expect((await say({ op: 'reset', task: 'B-1-01', run: 'built-in' })).error?.message).toContain(
    'is a run of the oracle agent',
  );
});

it('keeps what it can of an odd step', async () => {
  const { say, api } = await openPort({ run: 'mine' });
  const episode = String((await say({ op: 'reset', task: 'B-1-01' })).episode);
  const calls = [{ messages: [{ role: 'tool', content: 'x' }], tokens: 5 }, { reply: 7 }];
  expect(
    await say({ op: 'step', action: 'move_to_room', target: ['kitchen'], calls }),
  ).toMatchObject({
    reason: 'malformed',
    warnings: [expect.stringContaining('calls[1]')],
  });
  expect(
    (
      await say(
        `{"op": "step", "action": "open", "target": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
      )
    ).reason,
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

it('leaves out endless calls with a warning, and does not quote an endless request', async () => {
  const { say } = await openPort({ run: 'mine' });
  const { error } = await say({ op: 'observe', episode: 'e'.repeat(300_000) });
  expect([error?.code, error?.message.length]).toEqual(['unknown_episode', 20_001]);
  await say(RESET);
  expect(await say({ ...TURN, calls: Array(1001).fill({}) })).toMatchObject({
    ok: true,
    warnings: [expect.stringContaining('calls: Expected at most 1,000 items')],
  });
  expect(await say({ ...TURN, calls: [{ messages: Array(200_000).fill(0) }] })).toMatchObject({
    ok: true,
    warnings: [expect.stringContaining('calls[0]: A call may hold 50,000 values')],
  });
});

it('gives back every call of steps whose calls outgrow the cache', async () => {
  const { say, api } = await openPort({ run: 'mine' });
  const episode = String((await say(RESET)).episode);
  const repliesAt = (step: number) => Array.from({ length: 1000 }, (_, n) => `${step}.${n}`);
  for (const step of [1, 2, 3])
    await say({ ...TURN, calls: repliesAt(step).map((reply) => ({ reply })) });
  for (const step of [1, 3, 2]) {
    const calls = await api.episodes.calls({ episode, step });
    expect(calls.map(({ reply }) => reply)).toEqual(repliesAt(step));
  }
});

it('fails an episode that is left after a step, and forgets a reset that had none', async () => {
  const { inTurn, port, api } = await openPort({ run: 'mine' });
  const other = { op: 'reset', task: 'B-1-02' };
  expect(await inTurn([other, { op: 'close' }])).toMatchObject([{}, { outcome: 'cancelled' }]);
  expect(await api.episodes.list({ run: 'mine' })).toMatchObject([{ outcome: 'cancelled' }]);

  const replies = await inTurn([RESET, RESET, TURN, RESET, TURN, { op: 'close' }, TURN, other]);
  expect(replies.slice(5, 7)).toMatchObject([
    { outcome: 'abandoned' },
    { error: { code: 'episode_done' } },
  ]);
  port.close();
  expect(await api.episodes.list({ run: 'mine' })).toMatchObject([
    { repeat: 0, outcome: 'abandoned', tokens: null },
    { repeat: 1, outcome: 'abandoned' },
  ]);
  expect((await api.runs.get({ run: 'mine' })).report.overall).toMatchObject({
    unfinished: 0,
    srBounds: [0, 0],
  });
});

it('keeps an episode without a step that somebody has tagged', async () => {
  const { say, inTurn, api } = await openPort({ run: 'mine' });
  await api.labels.add({
    episode: String((await say(RESET)).episode),
    mode: 'exploratory_deadlock',
  });
  await inTurn([RESET, TURN]);
  expect(await api.episodes.list({ run: 'mine' })).toMatchObject([{ labels: [{}] }, { steps: 1 }]);
});

it('pauses an episode whose agent falls silent, and goes on when it speaks again', async () => {
  const { say, api } = await openPort({ idleSeconds: 60 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const start = async () => {
    const { episode } = await say({ ...RESET, run: 'mine' });
    await say({ ...TURN, episode });
    return episode;
  };
  const [silent, thinking] = [await start(), await start()];
  vi.advanceTimersByTime(59_000);
  await say({ op: 'observe', episode: thinking });
  vi.advanceTimersByTime(59_000);

  expect(await api.episodes.list({ run: 'mine' })).toMatchObject([
    { outcome: 'pending' },
    { outcome: 'running' },
  ]);
  expect(await say({ ...TURN, episode: silent })).toMatchObject({ observation: { step: 2 } });
  expect(await say({ ...TURN, episode: thinking })).toMatchObject({ observation: { step: 2 } });
});

it("starts from a stored step as a fork, which counts in nobody's run", async () => {
  const { say, inTurn, run, api } = await openPort({ run: 'mine' });
  const oracle = await run({ agent: 'oracle', name: 'oracle', tasks: 'B-3-01' });
  const { id, steps } = oracle.replays[0] ?? expect.unreachable();
  const from = { episode: id, step: steps.length };
  const last = steps.at(-1) ?? expect.unreachable();

  await say({ op: 'reset', from });
  const fork = await say({ op: 'reset', from });
  expect(fork).toMatchObject({
    observation: { step: steps.length - 1 },
    history: steps.slice(0, -1).map(({ action, target }) => ({ action, target })),
  });
  expect(await say({ op: 'step', action: last.action, target: last.target })).toMatchObject({
    success: true,
  });
  await inTurn([{ op: 'reset', from }, TURN, { op: 'close' }]);

  expect(await api.forks.family({ episode: id })).toMatchObject([
    { id },
    { id: fork.episode, outcome: 'success', fork: { title: 'mine' } },
    { outcome: 'abandoned' },
  ]);
  expect(await api.runs.list()).toMatchObject([{ name: 'oracle', report: oracle.report }]);
  expect(await say({ op: 'results' })).toMatchObject({ run: null, episodes: [] });

  const faults = await inTurn([
    { op: 'reset', from: { ...from, step: steps.length + 1 } },
    { op: 'reset', from: { ...from, step: 0 } },
    { ...RESET, from },
    { op: 'reset', from: { ...from, episode: 'nowhere' } },
  ]);
  expect(faults.map(({ error }) => error?.code)).toEqual([
    'invalid_request',
    'invalid_request',
    'invalid_request',
    'unknown_episode',
  ]);
});

it("lets no agent add to a fork's run", async () => {
  const { say } = await openPort();
  const { episode } = await say({ ...RESET, run: 'mine' });
  await say({ op: 'reset', run: 'mine', from: { episode, step: 1 } });
  expect((await say({ ...RESET, run: 'mine/fork-1' })).error?.message).toContain('holds a fork');
});

it('lists tasks without their goals, and results without the progress of an open episode', async () => {
  const { say, inTurn } = await openPort({ run: 'mine' });
  expect(await say({ op: 'tasks', tasks: 'R-5-01' })).toEqual({
    tasks: [
      {
        id: 'R-5-01',
        tier: 'reasoning',
        scenario: 5,
        apartment: expect.any(String),
        instruction: expect.any(String),
      },
    ],
  });
  expect((await say({ op: 'tasks', tasks: 'basik' })).error?.code).toBe('unknown_task');

  await inTurn([RESET, TURN, { op: 'reset', task: 'B-1-02' }, TURN]);
  expect(await say({ op: 'results' })).toMatchObject({
    episodes: [
      { task: 'B-1-01', scored: true, goalShare: 0 },
      { task: 'B-1-02', scored: false, goalShare: null },
    ],
    report: { overall: { episodes: 1 } },
  });
});

it('answers a step whose picture fails, and refuses a reset that can have none', async () => {
  const { say, workspace, api } = await openPort({ run: 'mine' });
  vi.spyOn(workspace.runner.camera, 'open').mockRejectedValue(new Error('No browser.'));
  vi.spyOn(workspace.runner.camera, 'take').mockRejectedValue(new Error('It stopped.'));
  expect((await say({ ...RESET, image: true })).error?.code).toBe('no_camera');
  expect(await api.runs.list()).toEqual([]);

  expect((await say(RESET)).observation).not.toHaveProperty('image');
  expect(await say({ ...TURN, image: true })).toMatchObject({
    observation: { step: 1, image: null },
    warnings: [expect.stringContaining('It stopped.')],
  });
});

it("reads OpenAI's messages and usage, and keeps no link to a picture", async () => {
  const { say, api } = await openPort({ run: 'mine' });
  const episode = String((await say(RESET)).episode);
  const callWith = (url: string) => ({
    messages: [
      {
        role: 'user',
        content: [
          { type: 'text', text: 'Look.' },
          { type: 'image_url', image_url: { url } },
        ],
      },
    ],
    tokens: {
      prompt_tokens: 9,
      completion_tokens: 4,
      completion_tokens_details: { reasoning_tokens: 3 },
    },
  });
  await say({
    ...TURN,
    calls: ['data:image/png;base64,AAAA', 'http://127.0.0.1:1/a.png'].map(callWith),
  });
  expect(await api.episodes.calls({ episode, step: 1 })).toMatchObject([
    {
      messages: [{ content: 'Look.' }],
      image: 'data:image/png;base64,AAAA',
      tokens: { prompt: 9, reply: 4, reasoning: 3, total: 13 },
    },
    { image: null },
  ]);
});

it('diagnoses, searches and compares what an outside agent played', async () => {
  const { say, inTurn, run, api } = await openPort({ run: 'mine' });
  const episode = String((await say(RESET)).episode);
  const wander = Array.from({ length: 40 }, (_, index) => ({
    op: 'step',
    action: 'move_to_room',
    target: index % 2 ? 'hallway' : 'kitchen',
    summary: 'Still meandering.',
    tokens: 10,
  }));
  await inTurn([...wander, { op: 'close' }]);
  await run({ agent: 'oracle', name: 'oracle', tasks: 'B-1-01' });

  expect(await api.episodes.list({ run: 'mine' })).toMatchObject([
    { suggestions: [{ mode: 'exploratory_deadlock' }] },
  ]);
  expect(await api.workspace.search({ text: 'meandering' })).toMatchObject([{ episode }]);
  expect(await api.runs.compare({ a: 'mine', b: 'oracle' })).toMatchObject({
    pairs: 1,
    onlyB: 1,
    a: { report: { overall: { tc: 400, tokensPerStep: 10 } } },
  });
});
