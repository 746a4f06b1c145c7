import { describe, expect, it, vi } from 'vitest';
import { scratchFile, scratchFolder } from '../../authoring/testing/folder';
import { complete, following, scriptedEndpoint, send, USAGE } from '../../models/testing/endpoint';
import { agentSpecOf } from '../../records/settings/freeze';
import { readStudy, shippedStudies } from '../studies/file';
import { cellsOf, studySchema, underFlags } from '../studies/study';
import { openBench } from '../testing/bench';

const idle = following('turn_left');

it('freezes the limits, the window and the temperature, and plays by them', async () => {
  const { api, runModel } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(
    following('turn_on heater_1', 'turn_left 1', 'turn_left 2'),
  );
  const settings = { maxSteps: 4, temperature: 0.7, repeats: 2, concurrency: 1 };
  const short = await runModel(baseUrl, 'R-7-02', { ...settings, window: 1 });
  expect(short).toMatchObject({
    manifest: { ...settings, historyWindow: 1 },
    episodes: [
      { repeat: 0, steps: 4 },
      { repeat: 1, steps: 4 },
    ],
    report: { overall: { tasks: 1, refusalRate: 0.5 } },
  });
  expect([requests[6]?.body.temperature, requests[6]?.prompt.match(/^\d\. \S+ \S+/gm)]).toEqual([
    0.7,
    ['3. turn_left 2:'],
  ]);

  const long = await runModel(baseUrl, 'R-7-02', { name: 'long arms', range: 10 });
  expect([
    long.episodes[0]?.steps,
    long.report.overall.cleanSr,
    (await api.runs.verify({ run: long.id })).ok,
  ]).toEqual([1, 1, true]);
});

describe('a cap', () => {
  it.each([
    [{ maxTotalTokens: 300 }, { maxTotalTokens: 10_000 }, 'cap of 300 tokens'],
    [{ maxCost: 0.3, price: { prompt: 1000, reply: 1000 } }, { maxCost: null }, 'cap of $0.30'],
  ])('of %j pauses the run, which then goes on with nothing lost', async (cap, raised, cause) => {
    const { api, runModel, finish } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint(idle);
    expect(await runModel(baseUrl, 'R-7-02', { ...cap, maxSteps: 5 })).toMatchObject({
      pause: expect.stringContaining(cause),
      spent: { tokens: 330 },
      episodes: [{ outcome: 'pending', steps: 1 }],
    });
    await api.runs.resume({ run: 'scripted' });
    expect([(await finish('scripted')).status, requests.length]).toEqual(['unfinished', 3]);
    await api.runs.resume({ run: 'scripted', ...raised });
    expect([await finish('scripted'), requests.length]).toMatchObject([
      { status: 'finished', pause: null, report: { overall: { tc: 1100 } } },
      10,
    ]);
  });

  it.each([{ maxTotalTokens: 1e6 }, { maxCost: 100, price: { prompt: 1, reply: 1 } }])(
    'of %j pauses where the spending cannot be counted',
    async (cap) => {
      const { runModel } = await openBench();
      const { baseUrl, requests } = await scriptedEndpoint((request, to) =>
        complete(to, { content: idle(request) }, 'stop', {}),
      );
      expect([(await runModel(baseUrl, 'R-7-02', cap)).pause, requests.length]).toEqual([
        expect.stringMatching(/no usage.*cannot be kept.*Resume to go on/),
        1,
      ]);
    },
  );

  it('in dollars, with no price and no reported cost, pauses a run that can go on without it', async () => {
    const { api, runModel, finish } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint(idle);
    const { id: run, pause } = await runModel(baseUrl, 'R-7-02', { maxCost: 1, maxSteps: 2 });
    expect([pause, requests.length]).toEqual([expect.stringContaining('reported no cost'), 1]);
    await api.runs.resume({ run, maxCost: null });
    expect((await finish(run)).status).toBe('finished');
  });

  it('that is reached holds reruns back, which then go on with their repeats', async () => {
    const { api, runModel, finish } = await openBench();
    const { baseUrl } = await scriptedEndpoint(idle);
    const { id: run } = await runModel(baseUrl, 'R-7-02', { maxSteps: 2 });
    await api.attribution.start({ run, repeats: 2, maxTotalTokens: 100 });
    await finish((await api.attribution.status({ run })).reruns?.id ?? '');
    await finish((await api.attribution.start({ run, maxTotalTokens: null })).reruns?.id ?? '');
    expect((await api.attribution.report({ run })).episodes).toMatchObject([
      { repeats: 2, isFinished: true },
    ]);
  });
});

it.each(['a request from another connection', 'a bad key'])(
  'pauses on %s, and keeps the answers in flight',
  async (cause) => {
    const { api, runModel, finish, database } = await openBench();
    const gate = Promise.withResolvers<undefined>();
    const { baseUrl, requests } = await scriptedEndpoint(async (request, to) => {
      const isRefused = cause === 'a bad key' && requests.length === 2;
      if (!isRefused) await gate.promise;
      else send(to, 401, {});
      return isRefused ? undefined : idle(request);
    });
    const running = runModel(baseUrl, 'R-7-01,R-7-02,R-7-03', { concurrency: 2, maxSteps: 1 });
    await vi.waitUntil(() => requests.length === 2, 60_000);
    if (cause !== 'a bad key')
      await (await openBench(database)).api.runs.pause({ run: 'scripted' });
    await vi.waitUntil(async () => (await api.runs.get({ run: 'scripted' })).pause, 60_000);
    gate.resolve(undefined);
    expect([await running, requests.length]).toMatchObject([
      { status: 'unfinished', report: { overall: { episodes: 0 } } },
      2,
    ]);

    await api.runs.resume({ run: 'scripted' });
    expect([(await finish('scripted')).status, requests.length]).toEqual([
      'finished',
      cause === 'a bad key' ? 7 : 6,
    ]);
  },
);

it('pauses when one episode after another ends in error', async () => {
  const { runModel } = await openBench();
  const { baseUrl } = await scriptedEndpoint((_, to) => send(to, 503, {}));
  expect(
    await runModel(baseUrl, 'R-7-02', { repeats: 30, concurrency: 1, attempts: 1 }),
  ).toMatchObject({
    pause: expect.stringContaining('20 episodes in a row'),
    report: { overall: { errors: 20, unfinished: 10, sr: null } },
  });
});

it('answers from the cache only on request, marks the hits, and keeps repeats apart', async () => {
  const { api, runModel } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(idle);
  const paid = async (name: string, more: object) => {
    const before = requests.length;
    const run = await runModel(baseUrl, 'R-7-02', {
      name,
      maxSteps: 2,
      price: { prompt: 1, reply: 1 },
      ...more,
    });
    return { ...run, requests: requests.length - before };
  };
  await paid('first', { cache: true });
  const hit = await paid('again', { cache: true });
  expect(hit).toMatchObject({
    requests: 0,
    spent: { tokens: 0, cost: 0 },
    report: { overall: { tc: 440 } },
  });
  expect(await api.episodes.calls({ episode: hit.episodes[0]?.id ?? '', step: 2 })).toMatchObject([
    { cached: true },
    { cached: true },
  ]);
  const others = [
    await paid('unasked', {}),
    await paid('warmer', { cache: true, temperature: 1 }),
    await paid('twice', { cache: true, repeats: 2 }),
  ];
  expect(others.map((run) => run.requests)).toEqual([4, 4, 4]);
});

it('warns of a model that several providers served', async () => {
  const { runModel } = await openBench();
  const { baseUrl } = await scriptedEndpoint((request, to) =>
    complete(to, { content: idle(request) }, 'stop', {
      usage: USAGE,
      provider: request.probe === 'memory' ? 'A' : 'B',
    }),
  );
  expect((await runModel(baseUrl, 'R-7-02', { maxSteps: 2 })).warnings).toContainEqual(
    expect.stringMatching(/served by 2 providers.*A, B/),
  );
});

it('plays the untried episodes before one that failed, and takes more max tokens on resuming', async () => {
  const { api, runModel, finish } = await openBench();
  const { baseUrl } = await scriptedEndpoint((request, to) =>
    request.prompt.includes('gloomy') && request.body.max_tokens !== 9000
      ? send(to, 403, {})
      : idle(request),
  );
  await runModel(baseUrl, 'R-7-01,R-7-02', { concurrency: 1, maxSteps: 1 });
  await api.runs.resume({ run: 'scripted' });
  expect((await finish('scripted')).episodes).toMatchObject([
    { outcome: 'error' },
    { outcome: 'step_limit' },
  ]);
  await api.runs.resume({ run: 'scripted', maxTokens: 9000 });
  expect(await finish('scripted')).toMatchObject({
    status: 'finished',
    warnings: expect.arrayContaining([expect.stringContaining('changed to 9,000')]),
  });
});

describe('a study', () => {
  const [A, B] = ['http://127.0.0.1:1/v1', 'http://127.0.0.1:2/v1'];
  it.each([
    [{ memoryBaseUrl: A, memoryApiKeyEnv: 'K', baseUrl: B }, { memoryBaseUrl: B }, {}, [B, null]],
    [{ memoryBaseUrl: A, memoryApiKeyEnv: 'K', baseUrl: B }, {}, { memoryBaseUrl: B }, [B, null]],
    [{ baseUrl: A, memoryApiKeyEnv: 'K' }, { baseUrl: B }, {}, [B, null]],
    [{ baseUrl: A }, { memoryBaseUrl: A, memoryApiKeyEnv: 'K' }, { baseUrl: B }, [B, null]],
    [{ baseUrl: A }, { memoryApiKeyEnv: 'K' }, { memoryBaseUrl: B }, [B, null]],
    [{ baseUrl: A, apiKeyEnv: 'K' }, {}, { profile: 'vllm' as const }, [A, 'K']],
    [{ baseUrl: A }, { baseUrl: B, apiKeyEnv: 'OWN' }, { apiKeyEnv: 'K' }, [B, 'OWN']],
  ])(
    'of %j, with a model of %j and the flags %j, gives Memory %j',
    (shared, entry, flags, expected) => {
      const [cell] = cellsOf(
        underFlags(
          studySchema.parse({ name: 's', ...shared, models: [{ model: 'm', ...entry }] }),
          flags,
        ),
      );
      const endpoint = cell && agentSpecOf(cell).endpoints.memory;
      expect([endpoint?.baseUrl, endpoint?.apiKeyEnv]).toEqual(expected);
    },
  );

  it('keeps its cap for a run that is added later', async () => {
    const { api, finish } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint(idle);
    for (const more of [
      { maxTotalTokens: 100 },
      { presets: ['full' as const, 'no-ltm' as const], timeout: 5 },
    ]) {
      await Promise.all(
        (
          await api.studies.start({ name: 's', baseUrl, models: ['m'], tasks: 'R-7-02', ...more })
        ).map(({ id }) => finish(id)),
      );
    }
    expect(requests).toHaveLength(1);
  });

  it('runs its matrix under one cap, resumes, grows, and refuses to mix settings', async () => {
    const { api, finish } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint(idle);
    const study = {
      name: 's',
      baseUrl,
      models: ['x/one', { memoryModel: 'x/one', planningModel: 'two' }],
      tasks: 'R-7-02',
      maxSteps: 2,
      repeats: 2,
      concurrency: 1,
    };
    const statuses = async (more: object) => {
      const started = await api.studies.start({
        ...study,
        presets: ['full', 'no-summary'],
        ...more,
      });
      return (await Promise.all(started.map(({ id }) => finish(id)))).map(
        ({ name, status }) => `${name} ${status}`,
      );
    };
    expect(await statuses({ maxTotalTokens: 1000 })).toEqual([
      's/one/full finished',
      's/one/no-summary unfinished',
      's/one+two/full unfinished',
      's/one+two/no-summary unfinished',
    ]);
    expect(
      (await statuses({ maxTotalTokens: null, presets: ['full', 'no-summary', 'no-ltm'] })).filter(
        (line) => line.endsWith(' finished'),
      ),
    ).toHaveLength(6);
    expect(requests).toHaveLength(6 * 2 * 2 * 2);
    await expect(statuses({ temperature: 1 })).rejects.toThrow(
      '"s/one/full" exists with other settings',
    );
    expect((await api.runs.tables({ runs: ['s'] })).map(({ id }) => id)).toEqual([
      '2',
      '3',
      'cross-room',
      '4',
      '5',
      '11',
      'detail',
      'probes',
    ]);
  });

  it("reads prompts from beside its file, and keeps its key from an entry's own address", () => {
    const folder = scratchFolder();
    scratchFile('mine.txt', '{{instruction}}', folder);
    const models = [
      'a',
      { model: 'b', baseUrl: 'http://127.0.0.1:2/v1', planningPrompt: 'mine.txt' },
    ];
    const cells = cellsOf(
      readStudy(
        scratchFile(
          'trial.json',
          { baseUrl: 'http://127.0.0.1:1/v1', apiKeyEnv: 'KEY', models },
          folder,
        ),
      ),
    );
    expect(
      cells.map(({ name, apiKeyEnv, planningPrompt }) => [name, apiKeyEnv, planningPrompt]),
    ).toEqual([
      ['trial/a/full', 'KEY', undefined],
      ['trial/b/full', undefined, '{{instruction}}'],
    ]);
    expect(() => readStudy(scratchFile('bad.json', { models, repeat: 2 }))).toThrow(
      /bad\.json:\d+:\d+: repeat: There is no such field/,
    );
  });

  it("is shipped for each of the paper's experiments", () => {
    expect(
      Object.fromEntries(shippedStudies().map((name) => [name, cellsOf(readStudy(name)).length])),
    ).toEqual({ main: 7, ablations: 12, substitution: 3, sample: 2 });
  });
});

it('keeps no warning of a list of models that failed as the run began', async () => {
  const { runModel } = await openBench();
  const { baseUrl } = await scriptedEndpoint(idle, { '/v1/models': [502, {}] });
  const { warnings } = await runModel(baseUrl, 'R-7-02', { maxSteps: 5 });
  expect(warnings.join()).not.toContain('could not be listed');
});
