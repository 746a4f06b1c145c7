import { expect, it } from 'vitest';
import { conversing, sentIn, toolCall } from '../../models/testing/conversation';
import { complete, scriptedEndpoint, send } from '../../models/testing/endpoint';
import { ACTION_NAMES, ACTIONS } from '../../sim/actions/table';
import { openBench } from '../testing/bench';

/** The first reply is the message, and the others turn left. */
async function afterReply(message: object, finishReason = 'tool_calls') {
  const endpoint = await scriptedEndpoint((request, response) =>
    sentIn(request).length === 2
      ? complete(response, message, finishReason)
      : conversing(['turn_left'])(request, response),
  );
  const bench = await openBench();
  const run = await bench.runModel(endpoint.baseUrl, 'R-7-03', { agent: 'tools', maxSteps: 2 });
  const [, , reply, ...results] = endpoint.requests.map(sentIn)[1] ?? [];
  return { ...bench, ...endpoint, run, step: run.replays[0]?.steps[0], reply, results };
}

const toBedroom = (id: string) => toolCall(id, 'move_to_room', '{"target": "bedroom"}');

it('offers each action as a tool of its name, with an optional target', async () => {
  const { requests } = await afterReply({ tool_calls: [toBedroom('a')] });
  expect(requests[0]?.body.tools).toEqual(
    ACTION_NAMES.map((name) => ({
      type: 'function',
      function: {
        name,
        description: ACTIONS[name].description,
        parameters: {
          type: 'object',
          properties: {
            target: {
              type: expect.stringMatching(/^(string|number)$/),
              description: expect.any(String),
            },
          },
        },
      },
    })),
  );
});

it('takes the first of several calls, and answers each', async () => {
  const tool_calls = [toBedroom('a'), toolCall('b', 'turn_left')];
  const { step, reply, results } = await afterReply({ content: null, tool_calls });
  expect([step?.action, step?.ok, reply]).toEqual([
    'move_to_room',
    true,
    { role: 'assistant', content: null, tool_calls },
  ]);
  expect(results).toEqual([
    { role: 'tool', tool_call_id: 'a', content: expect.stringContaining('You are in: bedroom') },
    { role: 'tool', tool_call_id: 'b', content: expect.stringMatching(/^Not taken/) },
  ]);
});

it('uses a step on a reply with no call, and says so as the user', async () => {
  const { step, reply, results } = await afterReply({
    content: 'I will go to the bedroom.',
    tool_calls: [],
  });
  expect([step?.reason, step?.thought, reply]).toEqual([
    'malformed',
    'I will go to the bedroom.',
    { role: 'assistant', content: 'I will go to the bedroom.' },
  ]);
  expect(results).toEqual([
    { role: 'user', content: expect.stringContaining('You called no tool') },
  ]);
});

it.each([
  ['{"name": "move_to_room", "arguments": {"target": "bedroom"}}\n</tool_call>', true],
  ['I will go to the bedroom.', false],
])('warns that %j is a call which the server did not parse: %s', async (content, isWarned) => {
  const { run } = await afterReply({ content });
  expect(run.warnings.some((each) => each.includes('tool calls as text'))).toBe(isWarned);
});

it.each([
  ['{"target": "bedr', '{}'],
  ['["bedroom"]', '{}'],
  ['{"room": "bedroom"}', '{"room": "bedroom"}'],
])(
  'uses a step on the arguments %s, and sends back ones that a server can parse',
  async (written, sentBack) => {
    const { step, reply, results } = await afterReply({
      tool_calls: [toolCall('a', 'move_to_room', written)],
    });
    expect([step?.reason, reply?.tool_calls?.[0]?.function.arguments]).toEqual([
      'malformed',
      sentBack,
    ]);
    expect(results).toMatchObject([
      { tool_call_id: 'a', content: expect.stringContaining(written) },
    ]);
  },
);

it.each([
  [toolCall('a', 'turn_left', ''), null],
  [toolCall('a', 'turn_left', { target: 45, why: 'x' }), null],
  [toolCall('a', 'fly away!'), 'unknown_action'],
  [toolCall('a', 'move_to_room'), 'malformed'],
  [toolCall('a', 'move_to_room', '{"target": "attic"}'), 'unknown_target'],
  [{ id: 'a' }, 'malformed'],
])('leaves %j to the simulator: %s', async (call, reason) => {
  const { step, reply, results } = await afterReply({ tool_calls: [call] });
  const [sentBack] = reply?.tool_calls ?? [];
  expect([step?.reason, results[0]?.tool_call_id]).toEqual([reason, sentBack?.id]);
  expect(sentBack?.function).toEqual({
    name: expect.stringMatching(/^\w+$/),
    arguments: expect.stringMatching(/^\{.*\}$/),
  });
});

it('takes no default for arguments that max tokens cut off', async () => {
  const { step } = await afterReply({ tool_calls: [toolCall('a', 'turn_left', '')] }, 'length');
  expect(step?.reason).toBe('malformed');
});

it('gives an id to a call that lacks one of its own', async () => {
  const { reply, results } = await afterReply({ tool_calls: ['', 'a', 'a'].map(toBedroom) });
  const ids = ['c00001000', 'a', 'c00001002'];
  expect([
    reply?.tool_calls?.map(({ id }) => id),
    results.map((each) => each.tool_call_id),
  ]).toEqual([ids, ids]);
});

it('sends reasoning and signatures back as they came, to that model alone', async () => {
  const signed = {
    content: null,
    reasoning_content: 'The fan is in the bedroom.',
    reasoning_details: [{ type: 'reasoning.encrypted', data: 'c2lnbmVk', index: 0 }],
    tool_calls: [
      { ...toBedroom('a'), extra_content: { google: { thought_signature: 'c2lnbmVk' } } },
    ],
  };
  const { api, run, finish, baseUrl, requests, step, reply } = await afterReply({
    ...signed,
    annotations: [],
    refusal: null,
  });
  expect([reply, step?.thought]).toEqual([
    { role: 'assistant', ...signed },
    signed.reasoning_content,
  ]);

  const episode = run.episodes[0]?.id ?? '';
  const isSigned = (value: unknown) => JSON.stringify(value).includes('c2lnbmVk');
  const forkIsSigned = async (changes: object) => {
    await finish((await api.forks.start({ episode, step: 2, ...changes })).run);
    return isSigned(requests.at(-1)?.body);
  };
  expect([
    await forkIsSigned({}),
    await forkIsSigned({ model: 'another' }),
    await forkIsSigned({ baseUrl, profile: 'vllm' }),
  ]).toEqual([true, false, false]);
  const calls = (blind: boolean) => api.episodes.calls({ episode, step: 2, blind });
  expect([isSigned(await calls(false)), isSigned(await calls(true))]).toEqual([true, false]);
});

it('pauses at a server that takes no tools, and scores nothing', async () => {
  const { baseUrl } = await scriptedEndpoint((_, to) =>
    send(to, 400, { error: { message: 'registry.example/tiny does not support tools' } }),
  );
  const run = await (await openBench()).runModel(baseUrl, 'R-7-03', { agent: 'tools' });
  expect([run.episodes[0]?.outcome, run.pause]).toEqual([
    'error',
    expect.stringContaining('takes no tools'),
  ]);
});
