import { expect, it, onTestFinished, vi } from 'vitest';
import type { EndpointSettings } from './settings';
import { connect, JSON_TYPE, raw } from './testing/client';
import { complete, send, USAGE, type Script } from './testing/endpoint';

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

it.each([
  [
    'You asked for 3000 tokens: 952 from the input and 2048 for the completion. The maximum context length is 2500.',
    1024,
  ],
  ['max_tokens_exceeded', 4096],
])('answers %j by asking for %i tokens', async (message, tokens) => {
  const { ask, requests } = await connect(({ body }, to) =>
    body.max_tokens === 2048 ? send(to, 400, { error: { message } }) : 'yes',
  );
  expect([await ask(), requests.at(-1)?.body.max_tokens]).toEqual(['yes', tokens]);
});

it('drops a schema that has too many states for the server', async () => {
  const message =
    'The specified schema produces a constraint that has too many states for serving.';
  const { ask, notices } = await connect(({ body }, to) =>
    JSON.stringify(body).includes('json_schema') ? send(to, 400, { error: { message } }) : 'yes',
  );
  expect([await ask(), notices]).toEqual([
    'yes',
    [expect.stringContaining('refused the JSON schema')],
  ]);
});
