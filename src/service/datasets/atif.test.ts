import { expect, it } from 'vitest';
import { conversing, sentIn } from '../../models/testing/conversation';
import { following, scriptedEndpoint, USAGE } from '../../models/testing/endpoint';
import { exportTrajectories } from '../transfer/export';
import type { AtifStep } from './atif-steps';
import { openExports, PLAN } from './testing/exports';

interface Trajectory {
  readonly steps: AtifStep[];
}

async function openTrajectories() {
  const bench = await openExports();
  const trajectory = async (run: string) =>
    (await bench.exported(run, { format: 'atif' })).rows[0] ?? { steps: [] };
  return { ...bench, trajectory };
}

const actionsOf = ({ steps }: Trajectory) =>
  steps.flatMap(({ tool_calls = [] }) =>
    tool_calls.map((call) => [call.function_name, ...Object.values(call.arguments)].join(' ')),
  );

it('tells a conversation with tools once, as the model was sent it', async () => {
  const { runModel, trajectory } = await openTrajectories();
  const { baseUrl, requests } = await scriptedEndpoint(conversing(PLAN));
  await runModel(baseUrl, 'B-3-01', { agent: 'tools' });
  const told = await trajectory('scripted');
  const texts = told.steps.flatMap(({ message, observation }) => [
    message,
    ...(observation?.results.map(({ content }) => content) ?? []),
  ]);
  const [last] = requests.slice(-1);
  expect(texts.slice(0, -2)).toEqual(last && sentIn(last).map(({ content }) => content));
  expect(actionsOf(told)).toEqual(PLAN);
  expect(told).toMatchObject({
    agent: { name: 'tools', model_name: 'scripted', tool_definitions: last?.body.tools },
    notes: expect.stringContaining('Outcome: success.'),
    final_metrics: { total_prompt_tokens: 4 * USAGE.prompt_tokens, total_steps: 6 },
  });
});

it("gives each probe's system message once, and a fork the calls that it shares", async () => {
  const { api, finish, runModel, trajectory } = await openTrajectories();
  const { baseUrl } = await scriptedEndpoint(following(...PLAN));
  const { episodes } = await runModel(baseUrl, 'B-3-01', { maxSteps: 2 });
  const sources = async (run: string) =>
    (await trajectory(run)).steps.map(({ source }) => source).join(' ');
  const first = 'system user agent system user agent';
  expect(await sources('scripted')).toBe(`${first} user agent user agent`);

  await api.forks.start({ episode: episodes[0]?.id ?? '', step: 2, action: 'turn_left' });
  await finish('scripted/fork-1');
  // Memory is asked at a forced step, and the action is not its reply.
  expect(await sources('scripted/fork-1')).toBe(`${first} user agent agent`);
  expect(actionsOf(await trajectory('scripted/fork-1'))).toEqual([PLAN[0], 'turn_left']);
});

it('shows what an agent without prompts was asked and saw, and claims no model call', async () => {
  const { run, playOutside, trajectory } = await openTrajectories();
  const { episodes } = await run({ agent: 'oracle', name: 'rules', tasks: 'B-3-01' });
  const { steps } = await trajectory('rules');
  expect(steps[0]?.message).toContain(episodes[0]?.instruction);
  expect(steps.at(-1)).toMatchObject({
    llm_call_count: 0,
    observation: { results: [{ content: expect.stringContaining('tv_1 (off)') }] },
  });

  await playOutside('mine', 'B-3-01', ['open sofa_9'], { summary: 'Why not.' });
  const outside = (await trajectory('mine')).steps.at(-1);
  expect(outside).toMatchObject({
    message: 'Why not.\n\nopen sofa_9',
    observation: { results: [{ content: expect.stringMatching(/^Refused \(\w+\)/) }] },
  });
  expect(outside).not.toHaveProperty('llm_call_count');
});

it('puts pictures beside the trajectories in a folder, and says that lines lack them', async () => {
  const { workspace, playOutside, exported } = await openExports();
  const content = [
    { image_url: { url: `data:image/png;base64,${btoa('a picture')}` } },
    { text: 'And now?' },
  ];
  await playOutside('mine', 'B-3-01', ['turn_left'], {
    calls: [{ messages: [{ role: 'user', content }] }],
  });
  const [picture, json] = await Array.fromAsync(
    exportTrajectories(workspace, { runs: ['mine'], format: 'atif' }, {}),
  );
  expect(String(picture?.content)).toBe('a picture');
  expect(JSON.parse(String(json?.content)).steps[0].message).toEqual([
    { type: 'image', source: { media_type: 'image/png', path: picture?.name } },
    { type: 'text', text: 'And now?' },
  ]);
  expect((await exported('mine', { format: 'atif' })).summary?.leftOut).toEqual({
    unsaved_picture: 1,
  });
});
