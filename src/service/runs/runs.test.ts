import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import apartment from '../../../scenes/apartment_1.json';
import { scratchFile } from '../../authoring/testing/folder';
import { following, scriptedEndpoint, send, USAGE } from '../../models/testing/endpoint';
import { taskWith } from '../../sim/testing/apartment';
import { listRuns } from '../../store/runs';
import { issuesOf } from '../api/issues';
import { Session } from '../execution/session';
import { startSamples } from '../startup/samples';
import { openBench } from '../testing/bench';

/** Solves R-7-02. */
const HEATER = ['move_to_room living_room', 'turn_right 130', 'look_down', 'turn_on heater_1'];

describe('the llm agent', () => {
  it('stores each step with its prompts byte for byte, its replies and its tokens', async () => {
    const { api, runModel } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint(following('pick_up bed_9', ...HEATER));
    const {
      replays: [replay],
      report,
    } = await runModel(baseUrl, 'R-7-02');

    expect(report.overall).toMatchObject({
      sr: 1,
      steps: 5,
      tc: 10 * USAGE.total_tokens,
      tokensPerStep: 220,
    });
    expect(replay?.steps[1]).toMatchObject({
      index: 2,
      summary: 'Note 2 of <b>mine</b>.',
      targetRoom: 'living_room',
      tokens: 220,
    });
    const calls = (
      await Promise.all(
        [1, 2, 3, 4, 5].map((step) => api.episodes.calls({ episode: replay?.id ?? '', step })),
      )
    ).flat();
    expect(calls.map(({ messages, parameters }) => ({ ...parameters, messages }))).toEqual(
      requests.map(({ body }) => body),
    );

    const [, , memory, planning] = requests.map(({ prompt }) => prompt);
    for (const input of [
      'I am shivering',
      'Note 1',
      'pick_up bed_9: refused',
      'kitchen: apple',
      'bench_1',
    ])
      expect(memory).toContain(input);
    for (const input of [
      'I am shivering',
      'Note 2',
      'Target room: living_room',
      'You are in: hallway',
      'bench_1',
    ])
      expect(planning).toContain(input);
    expect(planning).not.toContain('toothbrush');
  });

  it('plays eight episodes at once, and no more', async () => {
    const { runModel } = await openBench();
    const gate = Promise.withResolvers<undefined>();
    let [waiting, most] = [0, 0];
    const { baseUrl } = await scriptedEndpoint(async (_, response) => {
      most = Math.max(most, ++waiting);
      if (waiting === 8) gate.resolve(undefined);
      await gate.promise;
      waiting--;
      send(response, 400, { error: { message: 'no' } });
    });
    const { episodes } = await runModel(baseUrl, 'B-1-0?');
    expect([most, new Set(episodes.map(({ outcome }) => outcome))]).toEqual([
      8,
      new Set(['error']),
    ]);
  });

  it('spends a step on every reply that cannot be read', async () => {
    const { runModel } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint(() => 'I cannot help with that.');
    const {
      replays: [replay],
    } = await runModel(baseUrl, 'R-7-02');
    expect([replay?.outcome, requests.length]).toEqual(['step_limit', 120]);
    expect(new Set(replay?.steps.map(({ reason }) => reason))).toEqual(new Set(['malformed']));
  });

  it.each([
    [59, 'success'],
    [60, 'success'],
    [61, 'step_limit'],
  ])('a goal that would be met at step %i is %s', async (at, outcome) => {
    const { runModel } = await openBench();
    const { baseUrl } = await scriptedEndpoint(
      following(...Array<string>(at - HEATER.length).fill('turn_left 0'), ...HEATER),
    );
    expect((await runModel(baseUrl, 'R-7-02')).episodes).toMatchObject([
      { outcome, steps: Math.min(at, 60) },
    ]);
  });

  it("leaves an endpoint's failure out of SR, and resumes without asking twice", async () => {
    const { api, runModel, finish } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint((request, response) =>
      requests.length === 4
        ? send(response, 402, { error: { message: 'Out of credit' } })
        : following(...HEATER)(request),
    );
    const stopped = await runModel(baseUrl, 'R-7-02');
    expect(stopped).toMatchObject({
      status: 'unfinished',
      lastError: expect.stringContaining('Out of credit'),
      report: { overall: { sr: null, errors: 1 } },
    });

    await api.runs.resume({ run: 'scripted' });
    expect(await finish('scripted')).toMatchObject({
      status: 'finished',
      lastError: null,
      report: { overall: { sr: 1, tc: 880 } },
    });
    expect(requests).toHaveLength(9);
  });

  it('keeps an answer that returns just as its run is cancelled', async () => {
    const { api, workspace, runModel } = await openBench();
    const { baseUrl, requests } = await scriptedEndpoint(following(...HEATER));
    const { db, runner } = workspace;
    const writeSoon = db.writeSoon.bind(db);
    vi.spyOn(db, 'writeSoon').mockImplementation((work) => {
      const written = writeSoon(work);
      if (requests.splice(0).length > 0) for (const { id } of listRuns(db)) void runner.cancel(id);
      return written;
    });
    const { episodes } = await runModel(baseUrl, 'R-7-02');
    expect(episodes).toMatchObject([{ outcome: 'cancelled', steps: 0 }]);
    expect((await api.runs.get({ run: 'scripted' })).spent.tokens).toBe(USAGE.total_tokens);
  });

  it('is stopped from another connection, and is never executed twice at once', async () => {
    const first = await openBench();
    const second = await openBench(first.database);
    const gate = Promise.withResolvers<string>();
    const { baseUrl, requests } = await scriptedEndpoint(() => gate.promise);
    const running = first.runModel(baseUrl, 'R-7-02');
    await vi.waitUntil(() => requests.length > 0, 60_000);

    await expect(second.api.runs.resume({ run: 'scripted' })).rejects.toThrow('is running already');
    await second.api.runs.cancel({ run: 'scripted' });
    gate.resolve('{}');
    expect((await running).episodes).toMatchObject([{ outcome: 'cancelled', steps: 0 }]);
  });
});

it('plays alike alone or among others, and differently under another seed', async () => {
  const { run } = await openBench();
  const hashes = async (name: string, tasks: string, seed: number) =>
    (await run({ agent: 'random', name, tasks, seed })).replays
      .at(-1)
      ?.steps.map(({ stateHash }) => stateHash);
  const alone = await hashes('alone', 'B-1-03', 1);
  expect(await hashes('together', 'B-1-01,B-1-02,B-1-03', 1)).toEqual(alone);
  expect(await hashes('other', 'B-1-03', 2)).not.toEqual(alone);
});

it('stores the same of a built-in agent, whether a commit holds one step or all', async () => {
  const { run } = await openBench();
  async function record(name: string, tickMs: number) {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += tickMs));
    const commits = vi.spyOn(Session.prototype, 'store');
    const { report, replays } = await run({
      agent: 'random',
      name,
      tasks: 'B-1-03',
      maxSteps: 200,
    });
    const count = commits.mock.calls.length;
    for (const spy of [clock, commits]) spy.mockRestore();
    return {
      count,
      report,
      replays: replays.map(({ id: _, run: __, runName: ___, ...replay }) => replay),
    };
  }
  const [whole, stepwise] = [await record('whole', 0), await record('stepwise', 1000)];
  expect([whole.count, stepwise.count]).toEqual([1, whole.replays[0]?.steps.length]);
  expect({ ...stepwise, count: 1 }).toEqual(whole);
});

it('has the random and sweep agents keep to what they can see and do', async () => {
  const { run } = await openBench();
  for (const agent of ['random', 'sweep'] as const) {
    const steps = (await run({ agent, name: agent, tasks: 'B-2-01,B-2-02' })).replays.flatMap(
      (replay) => replay.steps,
    );
    expect(
      steps.filter(({ reason }) => reason && !['blocked', 'no_space'].includes(reason)),
    ).toEqual([]);
    expect(new Set(steps.map(({ room }) => room)).size).toBeGreaterThan(3);
  }
});

it('refuses a request by its field, and stores nothing', async () => {
  const { api, run } = await openBench();
  await run({ agent: 'oracle', name: 'taken', tasks: 'R-7-02' });
  const llm = {
    agent: 'llm',
    name: 'a',
    tasks: 'R-7-02',
    model: 'm',
    baseUrl: 'http://127.0.0.1:1/v1',
  } as const;
  const requests = [
    { ...llm, name: 'taken' },
    { ...llm, profile: 'generic', baseUrl: 'ftp://127.0.0.1' },
    { ...llm, baseUrl: 'http://user:secret@127.0.0.1/v1' },
    { ...llm, apiKeyEnv: 'PRISM_NO_SUCH_VARIABLE' },
    { ...llm, tasks: 'Z-*' },
  ];
  const fields = await Promise.all(
    requests.map((request) => api.runs.start(request as typeof llm).then(() => [], issuesOf)),
  );
  expect(fields.flat().map(({ field }) => field)).toEqual([
    'name',
    'baseUrl',
    'baseUrl',
    'apiKeyEnv',
    'tasks',
  ]);
  expect(await api.runs.list()).toHaveLength(1);
});

describe('a stored run', () => {
  it('replays and verifies after its files are gone, and verify finds tampering', async () => {
    const { api, run, workspace } = await openBench();
    const folder = dirname(scratchFile('mine.json', apartment));
    const tasks = scratchFile('task.json', taskWith({ apartment: 'mine.json' }), folder);
    const {
      replays: [replay],
    } = await run({ agent: 'oracle', name: 'a', tasks });
    rmSync(folder, { recursive: true });

    expect((await api.scenes.frozen({ hash: replay?.sceneHash ?? '' })).rooms).toHaveLength(6);
    expect(await api.runs.verify({ run: 'a' })).toMatchObject({
      ok: true,
      steps: replay?.steps.length,
    });
    workspace.db.run("UPDATE steps SET target = 'kitchen' WHERE step = 1");
    expect((await api.runs.verify({ run: 'a' })).mismatches).toMatchObject([
      { step: 1, task: 'test' },
    ]);

    workspace.db.run('UPDATE runs SET rules_version = 0');
    await expect(api.runs.verify({ run: 'a' })).rejects.toThrow('ran under rules version 0');
    await expect(api.runs.resume({ run: 'a' })).rejects.toThrow('ran under rules version 0');
    expect((await api.episodes.replay({ episode: replay?.id ?? '' })).outcome).toBe('success');
  });

  it('keeps one label for a mode, step and author, and never loses its note', async () => {
    const { api, run } = await openBench();
    const episode =
      (await run({ agent: 'oracle', name: 'a', tasks: 'R-7-02' })).episodes[0]?.id.slice(0, 8) ??
      '';
    const label = { episode, mode: 'context_saturation', author: 'one' } as const;
    await api.labels.add({ ...label, note: "'); DROP TABLE labels; --" });
    await api.labels.add(label);
    await api.labels.add({ ...label, author: 'two', step: 1 });
    await expect(api.labels.add({ ...label, step: 61 })).rejects.toThrow('no step 61');
    expect((await api.episodes.replay({ episode })).labels).toMatchObject([
      { step: null, note: "'); DROP TABLE labels; --" },
      { step: 1, author: 'two' },
    ]);
  });

  it('frees on removal what no other run uses', async () => {
    const { api, run, workspace } = await openBench();
    for (const name of ['a', 'b']) await run({ agent: 'oracle', name, tasks: 'R-7-02' });
    await api.runs.remove({ run: 'a' });
    expect((await api.runs.verify({ run: 'b' })).ok).toBe(true);
    await api.runs.remove({ run: 'b' });
    expect(workspace.db.all('SELECT hash FROM contents UNION SELECT episode FROM steps')).toEqual(
      [],
    );
  });
});

it("gives a new database a real model's recorded runs and the built-in agents', once", async () => {
  const { api, workspace } = await openBench();
  await startSamples(workspace);
  const samples = await api.runs.list();
  expect(new Set(samples.map(({ name, sample }) => sample && name))).toEqual(
    new Set([
      'sample-symbolic',
      'sample-oracle',
      'sample-sweep',
      'sample-random',
      'sample/model-played',
      'sample/SmolLM3-3B/full',
      'sample/SmolLM3-3B/react',
      'sample/SmolLM3-3B/tools',
    ]),
  );
  for (const { id, model } of samples) if (!model) await api.runs.remove({ run: id });
  for (const { id, agent, report } of await api.runs.list()) {
    expect([
      Object.values(report.byTier).map(({ episodes }) => episodes),
      report.overall.unknownTokens,
      (await api.runs.verify({ run: id })).ok,
    ]).toEqual([Array(3).fill(agent === 'tools' ? 1 : 5), 0, true]);
    await api.runs.remove({ run: id });
  }
  await startSamples(workspace);
  expect(await api.runs.list()).toEqual([]);
});
