/** Only what an outside agent did itself is scored. */
import { expect, it } from 'vitest';
import { openBench } from '../testing/bench';
import { AgentPort } from './agent-port';

const TURN = { op: 'step', action: 'turn_left' };

async function oneStepIn() {
  const bench = await openBench();
  function connect() {
    const port = new AgentPort(bench.workspace);
    return {
      port,
      say: (message: object) => port.handle(JSON.stringify({ run: 'mine', ...message })),
    };
  }
  const first = connect();
  const { episode } = await first.say({ op: 'reset', task: 'B-1-01' });
  const reply = await first.say({ ...TURN, episode, index: 1, calls: [{ tokens: 7 }] });
  const run = () => bench.api.runs.get({ run: 'mine' });
  return { ...bench, ...first, connect, episode, reply, run };
}

it('leaves an episode unscored when its server stops, and goes on with it on the next', async () => {
  const { port, connect, episode, run } = await oneStepIn();
  port.close('pause');
  expect(await run()).toMatchObject({
    status: 'unfinished',
    report: { overall: { episodes: 0, unfinished: 1 } },
  });
  const { say } = connect();
  expect(await say({ op: 'resume', episode })).toMatchObject({
    observation: { step: 1 },
    history: [{ action: 'turn_left' }],
  });
  expect(await say({ ...TURN, episode })).toMatchObject({ observation: { step: 2 } });
  expect(await say({ op: 'close', episode })).toMatchObject({ outcome: 'abandoned' });
});

it('goes on with an episode that was interrupted before its first step, and counts it only then', async () => {
  const { port, say, connect, api, run } = await oneStepIn();
  const reset = async () => (await say({ op: 'reset', task: 'B-1-02' })).episode;
  const [closed, first, second] = [await reset(), await reset(), await reset()];
  await say({ op: 'close', episode: closed });
  port.close('pause');
  expect(await run()).toMatchObject({ total: 1 });

  const next = connect();
  expect((await next.say({ ...TURN, episode: closed })).error?.code).toBe('unknown_episode');
  for (const episode of [second, first])
    expect(await next.say({ ...TURN, episode, index: 1 })).toMatchObject({
      observation: { step: 1 },
    });
  expect(await api.episodes.list({ run: 'mine' })).toMatchObject([
    { task: 'B-1-01' },
    { id: first, repeat: 1, error: null },
    { id: second, repeat: 0 },
  ]);
});

it('calls a run unfinished that was stopped in the middle of an episode', async () => {
  const { api } = await oneStepIn();
  expect((await api.runs.cancel({ run: 'mine' })).status).toBe('unfinished');
});

it('takes a step that is sent twice once, even after a restart', async () => {
  const { port, say, connect, episode, reply, run } = await oneStepIn();
  const again = { ...TURN, episode, index: 1, calls: [{ tokens: 7 }] };
  expect(await say(again)).toEqual(reply);
  port.close('pause');
  expect(await connect().say(again)).toEqual(reply);
  for (const wrong of [{ action: 'turn_right' }, { index: 3 }])
    expect((await say({ ...again, ...wrong })).error?.code).toBe('wrong_index');
  expect(await run()).toMatchObject({ steps: 1, spent: { tokens: 7 } });
});

it('discards only a paused episode, and says so on the run', async () => {
  const { say, episode, run } = await oneStepIn();
  expect((await say({ op: 'discard', episode })).error?.code).toBe('unknown_episode');
  await say({ op: 'pause', episode });
  await say({ op: 'discard', episode });
  expect(await run()).toMatchObject({
    total: 0,
    spent: { tokens: 7 },
    warnings: [expect.stringContaining('discarded')],
  });
});

it('scores giving up as a failure, even before the first step', async () => {
  const { say } = await oneStepIn();
  const { episode } = await say({ op: 'reset', task: 'B-1-02' });
  expect(await say({ op: 'close', episode, giveUp: true })).toMatchObject({ outcome: 'abandoned' });
});

it("reads another API's usage, and warns of one that it cannot read", async () => {
  const { say, episode, run } = await oneStepIn();
  const step = (tokens: object) => say({ ...TURN, episode, calls: [{ tokens }] });
  expect(await step({ input_tokens: 30, output_tokens: 3 })).not.toHaveProperty('warnings');
  expect((await run()).spent.tokens).toBe(40);
  expect(await step({ credits: 3 })).toHaveProperty('warnings');
});

it('says in the results that a run lacks a shard', async () => {
  const { say, workspace, api } = await oneStepIn();
  const { id } = await api.runs.start({
    agent: 'random',
    name: 'part',
    tasks: 'B-3-01,B-3-02',
    shard: '1/2',
    maxSteps: 1,
  });
  await workspace.runner.finished(id);
  expect(await say({ op: 'results', run: 'part' })).toMatchObject({
    warnings: [expect.stringContaining('shard 1 of 2')],
  });
});
