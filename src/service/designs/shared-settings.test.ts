import { describe, expect, it } from 'vitest';
import { AGENT_NAMES, designOf } from '../../agents/registry';
import { endpointFrom } from '../../models/endpoint';
import { dialectOf, parametersOf } from '../../models/request';
import { conversing } from '../../models/testing/conversation';
import {
  complete,
  following,
  scriptedEndpoint,
  USAGE,
  type Received,
  type Script,
} from '../../models/testing/endpoint';
import { runSettingsSchema } from '../../records/settings/schema';
import { openBench } from '../testing/bench';

const TASK = 'R-7-03';
const idle: Script = (request, response) =>
  request.body.response_format
    ? following('turn_left')(request)
    : conversing(['turn_left'])(request, response);

describe.each(AGENT_NAMES.filter((agent) => designOf({ agent }).isPaid))('%s', (agent) => {
  it('sends top-p and the extra body with every request, and keeps them for a copy of the run', async () => {
    const { api, runModel } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint(idle);
    const extraBody = { chat_template_kwargs: { enable_thinking: false }, prompt_cache_key: 'run' };
    const run = await runModel(baseUrl, TASK, { agent, maxSteps: 2, topP: 0.9, extraBody });
    expect(run.steps).toBe(2);
    for (const { body } of requests) expect(body).toMatchObject({ top_p: 0.9, ...extraBody });
    expect(await api.runs.request({ run: run.id })).toMatchObject({ agent, topP: 0.9, extraBody });
  });
});

it.each([
  [{ messages: [] }, 'cannot set'],
  [{ stream: true }, 'cannot set'],
  [{ litellm_params: { api_key: 'sk-1' } }, 'cannot hold a key'],
  [{ max_tokens: 20 }, 'cannot set'],
  [{ token: 'sk-1' }, 'cannot hold a key'],
  [{ extra_headers: { 'Ocp-Apim-Subscription-Key': 'sk-1' } }, 'cannot hold a key'],
  [[1], 'Expected a JSON object'],
])('refuses the extra body %j', (extraBody, cause) => {
  const { error } = runSettingsSchema.safeParse({
    name: 'x',
    agent: 'react',
    model: 'm',
    extraBody,
  });
  expect(error?.issues).toMatchObject([
    { path: ['extraBody'], message: expect.stringContaining(cause) },
  ]);
});

it('adds the extra body to OpenRouter’s routing, and keeps the pin', () => {
  const endpoint = endpointFrom({
    provider: ['a'],
    extraBody: { provider: { quantizations: ['fp8'] } },
  });
  expect(
    parametersOf(endpoint, dialectOf(endpoint), { role: 'planning', messages: [] }).provider,
  ).toEqual({
    order: ['a'],
    allow_fallbacks: false,
    quantizations: ['fp8'],
  });
});

it.each([
  ['at their own price', { prompt: 10, reply: 20, cached: 1 }, {}, 0.00048, 0.00008],
  ['at the prompt’s price, without one', { prompt: 10, reply: 20 }, {}, 0.0012, 0.0008],
  [
    'at no assumed price, where the endpoint reports the cost',
    { prompt: 10, reply: 20 },
    { cost: 0.5 },
    0.5,
    null,
  ],
])('counts cached tokens %s', async (_, price, reported, cost, cachedCost) => {
  const usage = { ...USAGE, prompt_tokens_details: { cached_tokens: 80 }, ...reported };
  const { baseUrl } = await scriptedEndpoint((_, to) =>
    complete(to, { content: 'Action: turn_left' }, 'stop', { usage }),
  );
  const { api, runModel } = await openBench();
  const run = await runModel(baseUrl, TASK, { agent: 'react', maxSteps: 1, price });
  expect([run.spent.tokens, run.spent.cost, run.promptCache]).toEqual([
    110,
    expect.closeTo(cost, 9),
    { tokens: 80, cost: cachedCost && expect.closeTo(cachedCost, 9) },
  ]);
  const [call] = await api.episodes.calls({ episode: run.episodes[0]?.id ?? '', step: 1 });
  expect(call?.tokens).toMatchObject({ prompt: 100, cachedPrompt: 80 });
});

const NAMING_A_THOUGHT = 'Reply {"thought": "", "action": ""} to {{instruction}}';

it.each([
  [{}, ['action', 'target']],
  [{ thought: true }, ['thought', 'action', 'target']],
  [{ planningPrompt: NAMING_A_THOUGHT }, ['thought', 'action', 'target']],
  [{ planningPrompt: NAMING_A_THOUGHT, thought: true }, ['thought', 'action', 'target']],
])('asks Planning under %j for %j', async (more, keys) => {
  const { baseUrl, requests } = await scriptedEndpoint((request) =>
    request.probe === 'memory'
      ? following()(request)
      : '{"thought": "Look about.", "action": "turn_left"}',
  );
  const run = await (await openBench()).runModel(baseUrl, TASK, { maxSteps: 1, ...more });
  const { body, system, prompt } = requests[1] as Received;
  expect(body.response_format).toMatchObject({ json_schema: { schema: { required: keys } } });
  expect(`${system}${prompt}`.includes('Think before')).toBe(
    'thought' in more && !('planningPrompt' in more),
  );
  expect(run.replays[0]?.steps).toMatchObject([
    { thought: 'Look about.', summary: expect.stringContaining('Note 1') },
  ]);
});
