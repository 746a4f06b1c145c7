import type { ServerResponse } from 'node:http';
import { APIError } from 'openai';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { looseCalls } from './call';
import { backOffSeconds, modelClient } from './client';
import { endpointFrom } from './endpoint';
import { failureFrom } from './failure';
import type { EndpointSettings, RequestSettings } from './settings';
import { complete, scriptedEndpoint, send, USAGE, type Script } from './testing/endpoint';

async function connect(
  script: Script,
  choice: EndpointSettings & RequestSettings = {},
  key: string | null = null,
) {
  const endpoint = await scriptedEndpoint(script);
  const client = modelClient(
    endpointFrom({ baseUrl: endpoint.baseUrl, model: 'scripted', attempts: 2, ...choice }),
    key,
  );
  const notices: string[] = [];
  const log = { ...looseCalls(), notice: (text: string) => void notices.push(text) };
  const ask = (calls = log, content = 'Hello') =>
    client(
      { role: 'memory', messages: [{ role: 'user', content }], schema: {} },
      { calls, signal: new AbortController().signal },
    ).then(({ reply }) => reply);
  return { ...endpoint, log, calls: log.made, notices, ask };
}

const JSON_TYPE = { 'content-type': 'application/json' };
const refusing =
  (status: number, error: object): Script =>
  (_, to) =>
    send(to, status, { error });
const raw =
  (headers: Record<string, string>, body: string, status = 200): Script =>
  (_, to) =>
    void to.writeHead(status, headers).end(body);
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

it('waits as long as Retry-After says, and otherwise longer each time', () => {
  const waitFor = (header: string) =>
    failureFrom(new APIError(429, {}, 'slow down', new Headers({ 'retry-after': header })), '')
      .retryAfterSeconds;
  expect(backOffSeconds(1, waitFor('90'))).toBe(90);
  expect(backOffSeconds(1, waitFor(new Date(Date.now() + 3_600_000).toUTCString()))).toBe(300);
  expect(
    [2, 3, 9].map((failures) =>
      Math.ceil(Math.log2(backOffSeconds(failures, waitFor('soon'))) + 0),
    ),
  ).toEqual([expect.closeTo(0), 1, 5]);
});

it('reads JSON after keep-alive spaces, and never pays twice for a stored answer', async () => {
  const { ask, requests, log } = await connect(
    raw(JSON_TYPE, '\n \n{"choices": [{"message": {"content": "yes"}}]}'),
  );
  expect([await ask(), await ask({ ...log, stored: () => log.made }), requests.length]).toEqual([
    'yes',
    'yes',
    1,
  ]);
  expect(log.made[0]).toMatchObject({ tokens: { total: null }, cost: null });
});

it.each([
  [{ content: 'x', reasoning: 'hm' }, 'x'],
  [{ content: 'x', reasoning_content: 'hm' }, 'x'],
  [{ content: '<think>hm</think>x' }, '<think>hm</think>x'],
  [{ content: null, refusal: 'No.', reasoning: 'hm' }, 'No.'],
])('keeps the reasoning and the raw reply of %j', async (message, reply) => {
  const { ask, calls } = await connect((_, to) => complete(to, message));
  expect([await ask(), calls[0]?.reasoning]).toEqual([reply, 'hm']);
});

it.each([null, '<think>On and on', '{"act'])(
  'asks again with more room when reasoning leaves only %j, and keeps the usage',
  async (content) => {
    const usage = {
      prompt_tokens: 5,
      completion_tokens: 9,
      completion_tokens_details: { reasoning_tokens: 9 },
    };
    const { ask, calls } = await connect(
      (_, to) => complete(to, { content }, 'length', { usage }),
      { maxTokens: 100 },
    );
    await expect(ask()).rejects.toMatchObject({ kind: 'truncated' });
    expect(
      calls.map(({ parameters, tokens }) => [
        parameters.max_tokens,
        tokens.reasoning,
        tokens.total,
      ]),
    ).toEqual([
      [100, 9, 14],
      [200, 9, 14],
      [400, 9, 14],
    ]);
  },
);

it('gives way on each parameter that is refused, says so, and remembers', async () => {
  const { ask, requests, notices, calls } = await connect(({ body }, to) => {
    const complaint = [
      'max_tokens' in body &&
        "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
      'temperature' in body &&
        "Unsupported value: 'temperature' does not support 0 with this model.",
      'response_format' in body && 'This response_format type is unavailable now',
      Number(body.max_completion_tokens) > 600 &&
        "'max_completion_tokens' is too large: this model gives 600 at most",
    ].find(Boolean);
    if (complaint) send(to, 400, { error: { message: complaint } });
    return complaint ? undefined : 'yes';
  });
  expect([await ask(), await ask(), requests.length]).toEqual(['yes', 'yes', 8]);
  expect(calls.at(-1)?.parameters).toEqual({ model: 'scripted', max_completion_tokens: 512 });
  expect(notices.join()).toMatch(/refused the temperature.*JSON schema.*JSON mode.*max tokens/);
});

it.each<[EndpointSettings, object]>([
  [
    { profile: 'openai', reasoningEffort: 'low' },
    { max_completion_tokens: 8192, reasoning_effort: 'low' },
  ],
  [{ profile: 'ollama' }, { max_tokens: 1024 }],
  [{ profile: 'llama.cpp' }, { max_tokens: 1024 }],
  [{ profile: 'vllm' }, { max_tokens: 1024 }],
  [
    { profile: 'openrouter', provider: ['azure'], reasoningEffort: 'low' },
    {
      max_tokens: 8192,
      reasoning: { effort: 'low' },
      provider: { order: ['azure'], allow_fallbacks: false },
      plugins: [{ id: 'context-compression', enabled: false }],
    },
  ],
])('speaks the dialect of %j', async (choice, own) => {
  const { ask, requests } = await connect(() => 'yes', { ...choice, replyFormat: 'text' });
  await ask();
  expect(requests[0]?.body).toEqual({
    model: 'scripted',
    temperature: 0,
    messages: [{ role: 'user', content: 'Hello' }],
    ...own,
  });
});

it('takes the reported cost before the price, and adds no cached tokens to the prompt', async () => {
  const usage = { ...USAGE, cost: 0.5, prompt_tokens_details: { cached_tokens: 90 } };
  const price = { prompt: 2, reply: 10 };
  const told = await connect(
    (_, to) => complete(to, { content: 'x' }, 'stop', { usage, provider: 'Azure' }),
    { price },
  );
  const untold = await connect(() => 'x', { price });
  await Promise.all([told.ask(), untold.ask()]);
  expect([...told.calls, ...untold.calls]).toMatchObject([
    { cost: 0.5, servedBy: 'Azure', tokens: { total: 110 } },
    { cost: 0.0003 },
  ]);
});

it('warns when a server counts far fewer tokens than it was sent', async () => {
  const { ask, log, notices } = await connect(() => 'yes');
  await ask(log, 'word '.repeat(100));
  expect(notices).toEqual([]);
  await ask(log, 'word '.repeat(1000));
  expect(notices).toEqual([expect.stringContaining('may be cutting them')]);
});

it('sends nothing from OPENAI_* variables', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['API_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'marker');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-mine: marker');
  const { ask, requests } = await connect(() => 'yes');
  await ask();
  expect(JSON.stringify(requests)).not.toMatch(/marker|authorization/);
});

it.each<[string, Script]>([
  ['an error', ({ headers }, to) => send(to, 401, { error: { message: headers.authorization } })],
  [
    'a page that is quoted only in part',
    ({ headers }, to) => void to.end(`${'x'.repeat(180)}${headers.authorization}`),
  ],
  [
    'JSON with any character escaped',
    ({ headers }, to) =>
      void to
        .writeHead(400, JSON_TYPE)
        .end(JSON.stringify({ error: headers }).replaceAll('/', '\\u002F')),
  ],
  [
    'escaped JSON',
    ({ headers }, to) =>
      void to
        .writeHead(400, JSON_TYPE)
        .end(JSON.stringify({ error: headers }).replaceAll('/', '\\/')),
  ],
])('sends the key, and hides it in %s', async (_, script) => {
  const { ask, calls } = await connect(script, { attempts: 1 }, 'sk-marker/key-of-some-length');
  await expect(ask()).rejects.toThrow('Bearer [key]');
  expect(JSON.stringify(calls)).toContain('Bearer [key]');
  expect(JSON.stringify(calls)).not.toContain('marker');
});

it("does not let one prompt's overflow shrink the next one's max tokens", async () => {
  const { ask, log, calls } = await connect(({ prompt }, to) =>
    prompt === 'long'
      ? send(to, 400, {
          error: {
            message: 'The maximum context length is 9 tokens (99 of text input, 256 in the output)',
          },
        })
      : 'yes',
  );
  await expect(ask(log, 'long')).rejects.toMatchObject({ kind: 'context_overflow' });
  await ask();
  expect(calls.map(({ parameters }) => parameters.max_tokens)).toEqual([
    2048, 1024, 512, 256, 2048,
  ]);
});

it('comes to an end, whichever complaints about max tokens follow one another', async () => {
  const { ask, requests } = await connect(({ body }, to) => {
    const message =
      body.max_tokens === 2048
        ? 'The maximum context length is 9 tokens (2048 in the output)'
        : '`max_tokens` must be greater than `thinking.budget_tokens`';
    send(to, 400, { error: { message } });
  });
  await expect(ask()).rejects.toMatchObject({ kind: 'rejected' });
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([2048, 1024, 512, 256]);
});

it('keeps no fallback that did not help, though a refusal echoes every parameter', async () => {
  const { ask, log, calls, notices } = await connect(({ prompt, body }, to) =>
    prompt === 'bad' ? send(to, 422, { error: { message: 'Invalid', input: body } }) : 'yes',
  );
  await expect(ask(log, 'bad')).rejects.toMatchObject({ kind: 'rejected' });
  await ask();
  expect([calls.at(-1)?.parameters, notices]).toEqual([calls[0]?.parameters, []]);
});

it('sends more room to a server that asks for it, and says so', async () => {
  const message = 'Could not finish the message. Please try again with higher max_tokens.';
  const { ask, calls, notices } = await connect(({ body }, to) =>
    body.max_tokens === 2048 ? send(to, 400, { error: { message } }) : 'yes',
  );
  await ask();
  expect(calls.map(({ parameters }) => parameters.max_tokens)).toEqual([2048, 4096]);
  expect(notices).toEqual([expect.stringContaining('on reasoning')]);
});

it('warns of a reply that max tokens cut off, and again when the cache gives it', async () => {
  const { ask, log, calls, notices, requests } = await connect((_, to) =>
    complete(to, { content: '{"act' }, 'length'),
  );
  const cached = { ...log, cache: { scope: () => '', find: () => calls[0] } };
  expect([await ask(cached), await ask(cached), requests.length]).toEqual(['{"act', '{"act', 1]);
  expect(notices).toEqual(Array(2).fill(expect.stringContaining('was cut off')));
});

it('gives up on a body of more than 32 MB', async () => {
  const { ask } = await connect(raw(JSON_TYPE, ' '.repeat(33 * 2 ** 20)), { attempts: 1 });
  await expect(ask()).rejects.toMatchObject({
    kind: 'transient',
    message: expect.stringContaining('max size'),
  });
});
