import type { ServerResponse } from 'node:http';
import { describe, expect, it } from 'vitest';
import { looseCalls } from './call';
import { modelClient } from './client';
import { endpointFrom } from './endpoint';
import { connect, JSON_TYPE, raw, refusing } from './testing/client';
import { complete, scriptedEndpoint, send, type Script } from './testing/endpoint';

const cutMidBody = (to: ServerResponse) =>
  to.writeHead(200, JSON_TYPE).write('{"choices": [', () => to.destroy());

describe.concurrent('a fault that may pass', () => {
  it.for<[string, Script]>([
    ['a 500', refusing(500, {})],
    ['a 408', refusing(408, {})],
    ['a 429', refusing(429, { message: 'Slow down' })],
    ['a 524', refusing(524, {})],
    ['a 200 that holds an error', refusing(200, { code: 502, message: 'down' })],
    [
      'a choice that holds an error',
      (_, to) => send(to, 200, { choices: [{ message: { content: 'x' }, error: { code: 502 } }] }),
    ],
    ['a choice that ended in error', (_, to) => complete(to, { content: 'x' }, 'error')],
    ['an empty body', raw(JSON_TYPE, '')],
    ['a body of keep-alive spaces', raw(JSON_TYPE, ' \n \n')],
    ['a web page', raw({ 'content-type': 'text/html' }, '<html>')],
    ["a gateway's web page", raw({ 'content-type': 'text/html' }, '<html>', 502)],
    ['a socket cut at once', (_, to) => void to.destroy()],
    ['a socket cut mid-body', (_, to) => void cutMidBody(to)],
    ['null content from a cold model', (_, to) => complete(to, { content: null })],
    [
      'a full shared cache, as a 400',
      (_, to) => send(to, 400, { error: 'Context size has been exceeded.' }),
    ],
    ['a full shared cache', refusing(500, { message: 'Context size has been exceeded.' })],
    [
      'a 402 for too many requests in flight',
      refusing(402, { metadata: { limit_source: 'openrouter_in_flight_budget' } }),
    ],
  ])('%s is logged and tried again', async ([, fault], { onTestFinished: after }) => {
    const endpoint = await scriptedEndpoint(
      (request, to) => (endpoint.requests.length === 1 ? fault(request, to) : 'yes'),
      {},
      after,
    );
    const calls = looseCalls();
    const client = modelClient(endpointFrom({ baseUrl: endpoint.baseUrl }), null);
    expect(
      await client(
        { role: 'memory', messages: [], schema: {} },
        { calls, signal: new AbortController().signal },
      ),
    ).toMatchObject({ reply: 'yes' });
    expect(calls.made).toMatchObject([
      { attempt: 1, error: expect.any(String) },
      { attempt: 2, error: null },
    ]);
  });
});

it.each<[string, Script, string, number]>([
  ['a 503 that lasts', refusing(503, {}), 'transient', 2],
  [
    'a 503 that says it will last',
    refusing(503, { availability: { retryable: false } }),
    'rejected',
    1,
  ],
  ['a bad request', refusing(400, { message: 'no' }), 'rejected', 1],
  ['a filtered reply', (_, to) => complete(to, { content: null }, 'content_filter'), 'rejected', 1],
  [
    'a flagged prompt',
    refusing(403, { metadata: { reasons: ['x'], flagged_input: 'y' } }),
    'rejected',
    1,
  ],
  [
    'a reply that a filter cut short',
    (_, to) => complete(to, { content: '{"a' }, 'content_filter'),
    'rejected',
    1,
  ],
  ['a bad key', refusing(401, { message: 'no' }), 'fatal', 1],
  ['a guardrail', refusing(403, { message: 'no' }), 'fatal', 1],
  ['a model that is gone', refusing(404, { message: 'no' }), 'fatal', 1],
  ['a model that never was', refusing(400, { message: 'x is not a valid model ID' }), 'fatal', 1],
  ['an effort that the model lacks', refusing(400, { param: 'reasoning_effort' }), 'fatal', 1],
  ['a redirect', raw({ location: '/elsewhere' }, '', 307), 'fatal', 1],
  ['no credit', refusing(402, { message: 'no' }), 'fatal', 1],
  ['no credit, inside a 200', refusing(200, { code: 402, message: 'no' }), 'fatal', 1],
  [
    'no credit, as a 400',
    refusing(400, { message: 'Your credit balance is too low.' }),
    'fatal',
    1,
  ],
  ['a wait of a day', refusing(429, { message: 'Try again in 23h59m.' }), 'fatal', 1],
  ['a wait of days', refusing(429, { message: 'Try again in 2 days.' }), 'fatal', 1],
  [
    "Gemini's overflow, in a list",
    (_, to) =>
      send(to, 400, [
        { error: { message: 'The input token count (50) exceeds the maximum (40).' } },
      ]),
    'context_overflow',
    1,
  ],
  ['no quota', refusing(429, { type: 'insufficient_quota' }), 'fatal', 1],
  ['a spending limit', refusing(429, { code: 'project_spend_limit_exceeded' }), 'fatal', 1],
  [
    "llama.cpp's overflow",
    refusing(400, { type: 'exceed_context_size_error' }),
    'context_overflow',
    1,
  ],
  [
    "an older llama.cpp's overflow",
    refusing(500, { type: 'exceed_context_size_error' }),
    'context_overflow',
    1,
  ],
  ["OpenAI's overflow", refusing(400, { code: 'context_length_exceeded' }), 'context_overflow', 1],
  [
    "OpenRouter's overflow",
    refusing(200, { code: 400, metadata: { error_type: 'context_length_exceeded' } }),
    'context_overflow',
    1,
  ],
  [
    "an older vLLM's overflow, with even the fewest max tokens",
    (_, to) =>
      send(to, 400, {
        object: 'error',
        message:
          'The maximum context length is 2048 tokens (3000 in the messages, 256 in the completion)',
      }),
    'context_overflow',
    4,
  ],
])('never takes %s for an answer', async (_, script, kind, attempts) => {
  const { ask, calls } = await connect(script);
  await expect(ask()).rejects.toMatchObject({ kind });
  expect(calls.map(({ error }) => typeof error)).toEqual(Array(attempts).fill('string'));
});

it.each<[string, Script]>([
  ['headers that never come', () => undefined],
  [
    'a body that trickles for ever',
    (_, to) => {
      const timer = setInterval(() => to.write(' '), 5);
      to.writeHead(200, JSON_TYPE).on('close', () => clearInterval(timer));
    },
  ],
])('gives up on %s', async (_, script) => {
  const { ask } = await connect(script, { timeout: 0.05, attempts: 1 });
  await expect(ask()).rejects.toThrow('no answer within');
});

it('says so when no server is there', async () => {
  const { ask, close } = await connect(() => '');
  close();
  await expect(ask()).rejects.toMatchObject({
    kind: 'fatal',
    message: expect.stringContaining('Is the server running?'),
  });
});

it('waits for a server that has answered before, and is restarting', async () => {
  const { ask, close, reopen, log } = await connect(() => 'yes', { attempts: 4 });
  await ask();
  close();
  const reply = ask({
    ...log,
    wait(wait) {
      if (wait?.cause === 'retry' && wait.error?.includes('ECONNREFUSED')) reopen();
    },
  });
  expect(await reply).toBe('yes');
});

it('waits longer for a server that is down than for one that failed a request', async () => {
  async function secondWait(status: number): Promise<number> {
    const { ask, log } = await connect(raw({}, '', status), { attempts: 3 });
    let milliseconds = 0;
    const reply = ask({
      ...log,
      wait(wait) {
        if (wait?.cause !== 'retry' || wait.attempt < 3) return;
        milliseconds = wait.until - wait.since;
        throw new Error('Seen');
      },
    });
    await expect(reply).rejects.toThrow('Seen');
    return milliseconds;
  }
  const [down, failed] = await Promise.all([503, 500].map(secondWait));
  expect(down).toBeGreaterThan(1400);
  expect(failed).toBeLessThan(1400);
});

it('advises more max tokens only once it has stopped asking', async () => {
  const cut = { choices: [{ message: { content: '<think>So' }, finish_reason: 'length' }] };
  const { ask, calls } = await connect((_, to) => send(to, 200, cut));
  await expect(ask()).rejects.toThrow('before it answered. Resume with more');
  expect(calls[0]?.error).toMatch(/before it answered\.$/);
});

it('pauses for a server that stays away through every attempt', async () => {
  const { ask, close, calls } = await connect(() => 'yes');
  await ask();
  close();
  await expect(ask()).rejects.toMatchObject({ kind: 'fatal' });
  expect(calls).toHaveLength(3);
});

it("gives the provider's words that OpenRouter passes on", async () => {
  const metadata = { raw: 'Field "seed" is unknown' };
  const { ask } = await connect(refusing(400, { message: 'Provider returned error', metadata }));
  await expect(ask()).rejects.toThrow('Provider returned error: Field "seed" is unknown');
});

const PAGE =
  '<!DOCTYPE html><html><head><title>Oops</title><style>p{margin:0}</style></head><body><h1>502 Bad Gateway</h1><hr>nginx</body></html>';

it.each([
  [502, PAGE, /^The endpoint answered 502 Bad Gateway nginx$/],
  [503, '<html><head><title>Back soon</title></head></html>', /answered 503 Back soon$/],
  [500, 'a < b', /answered 500 a < b$/],
  [200, PAGE, /: it is a web page\. 502 Bad Gateway nginx$/],
  [200, '', /: it is empty\.$/],
])('gives the words of a %i without their markup', async (status, body, message) => {
  const { ask } = await connect(raw({ 'content-type': 'text/html' }, body, status), {
    attempts: 1,
  });
  await expect(ask()).rejects.toThrow(message);
});

it('says when a long wait ends', async () => {
  const { ask } = await connect(refusing(429, { message: 'Try again in 2 days.' }));
  const { message } = (await ask().catch((error: unknown) => error)) as Error;
  const end = Date.parse(/Resume after (.*? GMT)/.exec(message)?.[1] ?? '');
  expect((end - Date.now()) / 86_400_000).toBeCloseTo(2);
});
