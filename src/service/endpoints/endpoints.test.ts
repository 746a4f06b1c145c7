import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { tablesAsCsv } from '../../analysis/tables/writers';
import { endpointFrom } from '../../models/endpoint';
import { Keyring } from '../../models/keys';
import { following, scriptedEndpoint, send } from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';

const idle = following('turn_left');
const listing = (...data: object[]) => ({ '/v1/models': [200, { data }] as const });
const ONE_STEP = { maxSteps: 1 };

function setKeys(keys: Record<string, string>): void {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const [name, key] of Object.entries(keys)) vi.stubEnv(name, key);
}

it("defaults to OpenRouter, and takes a service's variable only for that service's address", () => {
  expect(endpointFrom({})).toMatchObject({
    profile: 'openrouter',
    apiKeyEnv: 'OPENROUTER_API_KEY',
  });
  expect(() => new Keyring().keyFor(endpointFrom({}))).toThrow('Set OPENROUTER_API_KEY');
  expect(
    endpointFrom({ profile: 'openai', baseUrl: 'http://127.0.0.1:1/v1/chat/completions/' }),
  ).toMatchObject({ baseUrl: 'http://127.0.0.1:1/v1', apiKeyEnv: null });
});

describe('the connection test', () => {
  it.each([
    ['vllm', listing({ id: 'scripted', owned_by: 'vllm', max_model_len: 900 })],
    [
      'llama.cpp',
      {
        ...listing({ id: 'scripted', owned_by: 'llamacpp', meta: { n_ctx_train: 99_999 } }),
        '/props': [200, { default_generation_settings: { n_ctx: 900 } }] as const,
      },
    ],
    [
      'ollama',
      {
        ...listing({ id: 'scripted:latest', owned_by: 'library' }),
        '/api/ps': [200, { models: [{ name: 'scripted:latest', context_length: 900 }] }] as const,
      },
    ],
  ])(
    "finds %s's context too short, before a call is made or anything is stored",
    async (profile, pages) => {
      const { api, runModel } = await openBench();
      const { baseUrl, requests } = await scriptedEndpoint(idle, pages);
      expect(await api.endpoints.check({ baseUrl, model: 'scripted' })).toMatchObject({
        profile,
        contextTokens: 900,
        models: [expect.stringContaining('scripted')],
      });
      requests.length = 0;
      await expect(runModel(baseUrl, 'R-7-02')).rejects.toThrow(
        'a context of 900 tokens, and the memory probe needs about 1,',
      );
      expect([requests, await api.runs.list()]).toEqual([[], []]);
    },
  );

  it('refuses a misspelt model, but lets an alias that answers pass with a warning', async () => {
    const { runModel } = await openBench();
    const { baseUrl } = await scriptedEndpoint(
      (request, to) => (request.body.model === 'scriptd' ? send(to, 404, {}) : idle(request)),
      listing({ id: 'scripted' }),
    );
    await expect(runModel(baseUrl, 'R-7-02', { model: 'scriptd' })).rejects.toThrow(
      'Did you mean "scripted"?',
    );
    expect(
      (await runModel(baseUrl, 'R-7-02', { model: 'scripted:fast', ...ONE_STEP })).warnings,
    ).toContainEqual(expect.stringContaining('does not list "scripted:fast"'));
  });

  const routed = listing({
    id: 'scripted',
    pricing: { prompt: '0.00000175', completion: '0.000014' },
    supported_parameters: [],
    architecture: { input_modalities: ['text'] },
  });
  it.each([
    [[401, { error: { message: 'User not found' } }], 'The key is missing or was refused'],
    [[200, { data: { limit_remaining: 0 } }], 'no credit left'],
  ] as const)(
    'asks OpenRouter after the key, and on %j begins no episode',
    async (answer, cause) => {
      const { runModel } = await openBench();
      const { baseUrl, requests } = await scriptedEndpoint(idle, { ...routed, '/v1/key': answer });
      expect(await runModel(baseUrl, 'R-7-02', { profile: 'openrouter' })).toMatchObject({
        status: 'unfinished',
        pause: expect.stringContaining(cause),
        warnings: [
          expect.stringContaining('ignores the JSON schema'),
          'scripted ignores the temperature.',
        ],
        manifest: { price: '1.75,14' },
      });
      expect(requests).toEqual([]);
    },
  );

  it('refuses pictures for a model that takes none, and prices an estimate without a call', async () => {
    const { api, runModel } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint(idle, routed);
    await expect(runModel(baseUrl, 'R-7-02', { preset: 'visual-map' })).rejects.toThrow(
      'takes no pictures',
    );
    const { steps, tokens, tokensPerStep, cost, prompts } = await api.runs.estimate({
      name: 'a',
      agent: 'llm',
      model: 'scripted',
      baseUrl,
      tasks: 'R-7-02',
      repeats: 3,
    });
    expect([steps, tokens, prompts.length, requests, await api.runs.list()]).toEqual([
      [6, 180],
      [6 * tokensPerStep, 180 * tokensPerStep],
      2,
      [],
      [],
    ]);
    expect((1e6 * (cost?.[1] ?? 0)) / tokens[1]).toSatisfy(
      (price: number) => price > 1.75 && price < 4,
    );
  });
});

it('tests the connection again when a run that never began is resumed', async () => {
  const { api, runModel } = await openBench();
  const pages: Record<string, readonly [number, unknown]> = { '/v1/models': [401, {}] };
  const { baseUrl, requests } = await scriptedEndpoint((_, to) => send(to, 401, {}), pages);
  expect((await runModel(baseUrl, 'R-7-02')).pause).toContain('key');
  requests.length = 0;
  Object.assign(pages, listing({ id: 'scripted', max_model_len: 512 }));
  await expect(api.runs.resume({ run: 'scripted' })).rejects.toThrow('a context of 512 tokens');
  expect(requests).toEqual([]);
});

it.each([
  [0, 'error'],
  [2, 'context_overflow'],
])('takes an overflow after %i calls for %s', async (answered, outcome) => {
  const { runModel } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint((request, to) =>
    requests.length > answered
      ? send(to, 400, { error: { code: 'context_length_exceeded' } })
      : idle(request),
  );
  expect((await runModel(baseUrl, 'R-7-02')).episodes).toMatchObject([{ outcome }]);
});

describe('a key', () => {
  it('goes only to the endpoint that it was given for', async () => {
    setKeys({
      FIRST: 'first-marker',
      OPENAI_API_KEY: 'stray-marker',
      OPENROUTER_API_KEY: 'stray-marker',
    });
    const { api, runModel } = await openBench();
    const [first, second, third] = [
      await scriptedEndpoint(idle),
      await scriptedEndpoint(idle),
      await scriptedEndpoint(idle),
    ];
    await api.keys.set({ baseUrl: `${third.baseUrl}/`, key: 'saved-marker' });
    const mixed = await runModel(first.baseUrl, 'R-7-02', {
      apiKeyEnv: 'FIRST',
      planningBaseUrl: second.baseUrl,
      planningModel: 'other',
      planningProfile: 'openai',
      ...ONE_STEP,
    });
    await runModel(third.baseUrl, 'R-7-02', { name: 'saved', ...ONE_STEP });

    const keysAt = ({ visits }: typeof first) => [
      ...new Set(visits.map(({ authorization }) => authorization)),
    ];
    expect([first, second, third].map(keysAt)).toEqual([
      ['Bearer first-marker'],
      [undefined],
      ['Bearer saved-marker'],
    ]);
    expect(
      [first, second].map(({ requests }) => requests.map(({ probe, body }) => [probe, body.model])),
    ).toEqual([[['memory', 'scripted']], [['planning', 'other']]]);
    expect(mixed).toMatchObject({
      model: 'scripted + other',
      manifest: { memoryModel: 'scripted', planningModel: 'other', temperature: 0 },
    });
  });

  it('is in no file, view or export, though every answer echoes it', async () => {
    const { api, runModel, database } = await openBench();
    const echo = { error: { message: 'Bad key: sk-marker-key' } };
    const { baseUrl, requests } = await scriptedEndpoint(
      (request, to) =>
        requests.length > 2 ? send(to, 401, echo) : `${idle(request)} sk-marker-key`,
      { '/v1/models': [500, echo] },
    );
    const saved = await api.keys.set({ baseUrl, key: 'sk-marker-key' });
    const run = await runModel(baseUrl, 'R-7-02');
    const calls = await api.episodes.calls({ episode: run.episodes[0]?.id ?? '', step: 2 });
    const files = readdirSync(dirname(database)).map((file) =>
      readFileSync(join(dirname(database), file), 'latin1'),
    );
    const everything = [
      JSON.stringify([saved, run, calls]),
      tablesAsCsv(await api.runs.tables({ runs: [run.id] })),
      ...files,
    ].join();
    expect([run.pause, everything.includes('marker')]).toEqual([
      expect.stringContaining('Bad key: [key]'),
      false,
    ]);
  });
});
