import { EndpointError, looseCalls } from '../../../../src/models/call';
import { modelClient } from '../../../../src/models/client';
import { endpointFrom } from '../../../../src/models/endpoint';
import { scriptedEndpoint, USAGE } from '../../../../src/models/testing/endpoint';
import { pick } from '../damage';
import type { Json } from '../oddities';
import { damaged, type Target } from '../target';

const COMPLETIONS: Json[] = [
  {
    provider: 'Loopback',
    choices: [
      { finish_reason: 'stop', message: { content: '{"action": "drop"}', reasoning: 'So.' } },
    ],
    usage: { ...USAGE, cost: 0.01, completion_tokens_details: { reasoning_tokens: 4 } },
  },
  {
    system_fingerprint: 'b1',
    choices: [
      {
        finish_reason: 'length',
        message: { content: [{ text: '<think>So</think>{}' }], refusal: null },
      },
    ],
    usage: USAGE,
  },
  {
    choices: [
      {
        finish_reason: 'tool_calls',
        message: {
          content: null,
          reasoning_details: [{ type: 'reasoning.encrypted', data: 'AA' }],
          tool_calls: [{ id: 'a', function: { name: 'turn_left', arguments: '{"target": 30}' } }],
        },
      },
    ],
    usage: { ...USAGE, prompt_tokens_details: { cached_tokens: 80 } },
  },
];

const BODIES: Json[] = [
  ...COMPLETIONS,
  { choices: [{ finish_reason: 'error', error: { code: 502, message: 'The provider failed.' } }] },
  {
    error: {
      code: 'context_length_exceeded',
      message: 'Lower max_tokens.',
      type: 'invalid_request_error',
    },
  },
  { error: { code: 429, message: 'Slow down.', metadata: { retryable: false } } },
  { error: 'The model "m" does not exist, or takes no temperature.' },
];

const STATUSES = [200, 200, 204, 400, 401, 402, 404, 429, 500];

/** An endpoint's answers and error bodies, served on loopback to the real client. */
export const response: Target = async ({ after }) => {
  let next: { status: number; body: Buffer } = { status: 200, body: Buffer.of() };
  const { baseUrl, requests } = await scriptedEndpoint(
    (_, sent) =>
      void sent.writeHead(next.status, { 'content-type': 'application/json' }).end(next.body),
    {},
    (close) => after(close as () => void),
  );
  const endpoint = endpointFrom({ model: 'scripted', baseUrl, attempts: 1 });
  return async (damage, note) => {
    // Half are completions under a status of 200, of which most can still be read.
    next =
      damage.variant % 2 === 0
        ? { status: 200, body: damaged(COMPLETIONS, damage, note) }
        : { status: pick(STATUSES, damage.variant), body: damaged(BODIES, damage, note) };
    note(`status ${next.status}`);
    requests.length = 0;
    const calls = looseCalls();
    const refusal = await modelClient(endpoint, null)(
      { role: 'planning', messages: [{ role: 'user', content: 'Go.' }], schema: {}, tools: [] },
      { calls, signal: new AbortController().signal },
    ).then(
      () => null,
      (error: unknown) => {
        if (error instanceof EndpointError) return error.message;
        throw error;
      },
    );
    // As the store does, which also adds up the costs.
    JSON.stringify(calls.made);
    if (calls.made.some(({ cost }) => !Number.isFinite((cost ?? 0) * 1e9)))
      throw new Error('The costs cannot be added up.');
    return refusal;
  };
};
