import { APIError } from 'openai';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scriptedEndpoint, send, type Script } from '../testing/endpoint';
import type { ModelCall } from './call';
import { modelClient } from './client';
import { failureFrom } from './failure';

async function connect(script: Script, key: string | null = null, timeoutSeconds = 60) {
  const endpoint = await scriptedEndpoint(script);
  const calls: ModelCall[] = [];
  const complete = modelClient(
    {
      baseUrl: endpoint.baseUrl,
      model: 'scripted',
      temperature: 0,
      maxTokens: 9,
      attempts: 2,
      timeoutSeconds,
    },
    key,
  );
  const log = { stored: () => [...calls], record: (call: ModelCall) => void calls.push(call) };
  const ask = () =>
    complete({
      probe: 'memory',
      messages: [],
      schema: {},
      calls: log,
      signal: new AbortController().signal,
    });
  return { ...endpoint, calls, ask };
}

it.each<[string, Script, string, number]>([
  ['a 500', (_, to) => send(to, 500, {}), 'transient', 2],
  [
    'a 200 that holds an error',
    (_, to) => send(to, 200, { error: { code: 502, message: 'down' } }),
    'transient',
    2,
  ],
  [
    'a choice that ended in error',
    (_, to) => send(to, 200, { choices: [{ message: { content: 'x' }, finish_reason: 'error' }] }),
    'transient',
    2,
  ],
  [
    'a web page',
    (_, to) => void to.writeHead(200, { 'content-type': 'text/html' }).end('<html>'),
    'transient',
    2,
  ],
  ['a cut socket', (_, to) => void to.destroy(), 'transient', 2],
  ['a bad request', (_, to) => send(to, 400, { error: { message: 'no' } }), 'rejected', 1],
  [
    'a full shared cache',
    (_, to) => send(to, 500, { error: { message: 'Context size has been exceeded.' } }),
    'transient',
    2,
  ],
  [
    'too large a reply allowance',
    (_, to) =>
      send(to, 400, {
        error: { message: "'max_tokens' is too large: the maximum context length is 2048" },
      }),
    'rejected',
    1,
  ],
  ['a bad key', (_, to) => send(to, 401, { error: { message: 'no' } }), 'fatal', 1],
  [
    'no credit',
    (_, to) => send(to, 429, { error: { type: 'insufficient_quota', message: 'no' } }),
    'fatal',
    1,
  ],
  [
    'a prompt that is too long',
    (_, to) => send(to, 400, { error: { type: 'exceed_context_size_error', message: 'no' } }),
    'context_overflow',
    1,
  ],
])('never takes %s for an answer', async (_, script, kind, attempts) => {
  const { ask, calls } = await connect(script);
  await expect(ask()).rejects.toMatchObject({ kind });
  expect(calls.map(({ attempt, error }) => [attempt, typeof error])).toEqual(
    [1, 2].slice(0, attempts).map((n) => [n, 'string']),
  );
});

it('gives up on a body that never ends', async () => {
  const { ask } = await connect(
    (_, to) => void to.writeHead(200, { 'content-type': 'application/json' }).write(' '),
    null,
    0.05,
  );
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

it('tries again after a 429, and never pays twice for a stored answer', async () => {
  const { ask, requests } = await connect((_, to) =>
    requests.length === 1 ? send(to, 429, {}) : 'yes',
  );
  expect([await ask(), await ask(), requests.length]).toEqual(['yes', 'yes', 2]);
});

it('keeps a truncated reply with its usage, and missing usage as unknown', async () => {
  const usage = {
    prompt_tokens: 5,
    completion_tokens: 9,
    completion_tokens_details: { reasoning_tokens: 9 },
  };
  const cut = await connect((_, to) =>
    send(to, 200, {
      choices: [{ message: { content: null, reasoning: 'hm' }, finish_reason: 'length' }],
      usage,
    }),
  );
  expect(await cut.ask()).toBeNull();
  expect(cut.calls).toMatchObject([
    { finishReason: 'length', reasoning: 'hm', error: null, tokens: { reasoning: 9, total: 14 } },
  ]);

  const silent = await connect((_, to) =>
    send(to, 200, { choices: [{ message: { content: 'x' } }] }),
  );
  await silent.ask();
  expect(silent.calls[0]?.tokens.total).toBeNull();
});

it('sends nothing from OPENAI_* variables', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['API_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'marker');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-mine: marker');
  const { ask, requests } = await connect(() => 'yes');
  await ask();
  expect(JSON.stringify(requests)).not.toMatch(/marker|authorization/);
});

it('sends the key, and hides it where the endpoint quotes it', async () => {
  const { ask, calls } = await connect(
    ({ headers }, to) => send(to, 401, { error: { message: headers.authorization } }),
    'sk-marker-key',
  );
  await expect(ask()).rejects.toThrow('Bearer [key]');
  expect(JSON.stringify(calls)).not.toContain('marker');
});

it('reads a Retry-After that is a date', () => {
  const headers = new Headers({ 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() });
  expect(
    failureFrom(new APIError(429, {}, 'slow down', headers), '').retryAfterSeconds,
  ).toBeGreaterThan(3000);
});
