import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { scratchFile } from '../src/authoring/testing/folder';
import { present } from '../src/base/testing/present';
import { following, scriptedEndpoint } from '../src/models/testing/endpoint';
import { commandLine, modelFlags } from './support/cli';
import { seed } from './support/database';

it('runs, reports, lists, shows, labels, verifies and compares', async () => {
  const { prism, json, database, stored } = commandLine();
  const tasks = 'B-3-01,R-5-02,L-8-01';
  const oracle = await prism('run', '--agent', 'oracle', '--name', 'best', '--tasks', tasks);
  expect(oracle).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/privileged[^]*Overall +3 +100\.0%/),
    stderr: expect.stringContaining('3/3 · 3 solved'),
  });

  const report = await json('run', '--agent', 'symbolic', '--name', 'rules', '--tasks', tasks);
  expect(report.overall).toMatchObject({
    episodes: 3,
    successes: 2,
    errors: 0,
    unfinished: 0,
    tc: 0,
  });
  expect(report.byTier.reasoning).toMatchObject({ sr: 0, steps: null, stepsAll: 60 });
  expect(await json('report', 'rules')).toEqual(report);

  const failed = present((await stored.episodes('rules'))[1]);
  expect(
    (
      await prism(
        'label',
        failed.id,
        'semantic_hallucination',
        '--step',
        '3',
        '--note',
        'A tap, \x1b[2Jnot the shower',
      )
    ).status,
  ).toBe(0);
  expect((await json('episodes', 'rules'))[1]).toMatchObject({
    task: 'R-5-02',
    outcome: 'step_limit',
    labels: [{ mode: 'semantic_hallucination', step: 3 }],
    suggestions: [{ mode: 'none', step: null }],
  });
  expect((await json('show', failed.id)).steps[0]).toMatchObject({
    index: 1,
    action: 'move_to_room',
    ok: true,
    reason: null,
    summary: expect.stringContaining('faucet'),
  });
  expect((await prism('show', failed.id)).stdout).toContain('A tap, not the shower');

  expect(await prism('verify', 'rules')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Every state hash matches'),
  });
  expect(await json('compare', 'best', 'rules')).toMatchObject({
    pairs: 3,
    onlyA: 1,
    onlyB: 0,
    pValue: 1,
  });
  expect(await prism('compare', 'best', 'rules', '--fail-if-worse', '0')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Worse in B \(1\).*#\/pair\/.*only A solved 1.*Passed\./s),
  });
  await seed(database, { agent: 'oracle', name: 'apart', tasks: 'L-8-02', maxSteps: 1 });
  expect(await prism('compare', 'best', 'apart', '--fail-if-worse', '0')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Failed\. Nothing pairs/),
  });
});

it('lists and checks tasks, and prints a scene graph, with no database', async () => {
  const { prism, json, folder } = commandLine();
  const listed = await json('tasks', 'list', '--tasks', 'B-2-01');
  expect(listed).toMatchObject([
    {
      id: 'B-2-01',
      crossRoom: true,
      requiredActions: expect.arrayContaining([{ action: 'place_on', target: 'bed_1' }]),
    },
  ]);
  expect((await prism('tasks', 'check', scratchFile('good.json', listed))).status).toBe(0);
  const bad = scratchFile('bad.json', { ...listed[0], goal: [{ object: 'telly', is_on: true }] });
  expect(await prism('tasks', 'check', bad)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/bad\.json:\d+:\d+: goal\[0\]\.object/),
  });

  const graph = await json('scene', 'graph', 'apartment_1');
  expect(graph.rooms).toContainEqual({ id: 'kitchen', adjacent: ['hallway', 'living_room'] });
  expect(graph.objects).toContainEqual(
    expect.objectContaining({
      id: 'cup_1',
      class: 'cup',
      affordance: 'container_fluid',
      room: 'kitchen',
      parent: 'counter_1',
      state: { is_filled: false },
    }),
  );
  expect(readdirSync(folder)).toEqual([]);
});

it.each([
  [['run', '--agent', 'gpt', '--name', 'a'], 'Allowed choices are llm'],
  [
    ['run', '--agent', 'random', '--name', 'a', '--concurrency', '0'],
    '--concurrency: Expected at least 1',
  ],
  [
    ['run', '--agent', 'llm', '--name', 'a', '--base-url', 'http://127.0.0.1:1/v1'],
    '--model: The llm agent needs',
  ],
  [
    ['run', '--agent', 'random', '--name', 'a', '--memory-model', 'm'],
    '--memory-model: Only the llm agent',
  ],
  [['study', 'nowhere.json'], 'The shipped studies are'],
  [
    ['run', '--agent', 'random', '--name', 'a', '--tasks', 'missing.json'],
    'missing.json: There is no such file',
  ],
  [['report', 'a', '--db', 'LICENSE'], 'LICENSE: It is not a PRISM Workbench database'],
  [['verify', 'a', 'b'], 'too many arguments'],
  [['reprot'], 'Did you mean "report"?'],
  [['scene', 'graph', 'package.json'], 'package.json:1:1: id: This field is missing'],
])('refuses %j with status 2 and no stack trace', async (args, cause) => {
  const result = await commandLine().prism(...args);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

it('speaks the agent protocol, and goes on after a bad line', async () => {
  const { start, stored } = commandLine();
  const { child, ended } = start('env', '--name', 'mine');
  child.stdin.end(
    '{"op": "reset", "task": "B-3-01"}\r\nnonsense\n{"op": "step", "action": "move_to_room", "target": "kitchen", "summary": "a\u2028b"}',
  );
  const { stdout, status } = await ended;
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { observation: { step: 0, stepsLeft: 60, room: 'hallway', holding: null } },
    { error: { code: 'invalid_json', message: expect.stringContaining('Line 2') } },
    { ok: true, delta: [], observation: { room: 'kitchen' }, done: false, success: false },
  ]);
  expect([status, (await stored.episodes('mine'))[0]?.outcome]).toEqual([0, 'abandoned']);
});

it('keeps a summary that has a raw line break, and succeeds', async () => {
  const script = following(
    'move_to_room living_room',
    'move_to speaker_1',
    'turn_on speaker_1',
    'turn_off tv_1',
  );
  const { baseUrl, requests } = await scriptedEndpoint((request) =>
    script(request).replace(' of <b>', '\nof <b>'),
  );
  const flags = ['--name', 'a', '--tasks', 'B-3-01', '--max-steps', '4'];
  expect(await commandLine().json('run', ...modelFlags(baseUrl), ...flags)).toMatchObject({
    overall: { successes: 1 },
  });
  expect(requests.at(-1)?.prompt).toMatch(/Note 4\sof/);
});

describe('an interrupted run', () => {
  const script = following(
    'move_to_room kitchen',
    'move_to counter_1',
    'pick_up cup_1',
    'turn_left',
    'drop_held',
  );

  it('resumes to the same steps after a kill at its first, a middle and its last call', async () => {
    const { start, prism, database, stored } = commandLine();
    const stallAt = new Set<number>();
    const { baseUrl, requests } = await scriptedEndpoint((request) =>
      stallAt.has(requests.length) ? undefined : script(request),
    );
    const model = { agent: 'llm', model: 'scripted', baseUrl } as const;
    await seed(database, { ...model, tasks: 'B-1-01', name: 'whole' });

    requests.length = 0;
    for (const call of [1, 61, 122]) {
      stallAt.add(call);
      const { child, ended } =
        call === 1
          ? start('run', ...modelFlags(baseUrl), '--tasks', 'B-1-01', '--name', 'cut')
          : start('resume', 'cut');
      await vi.waitUntil(() => requests.length === call, 60_000);
      child.kill('SIGKILL');
      await ended;
    }
    expect((await prism('resume', 'cut')).status).toBe(0);
    expect((await prism('resume', 'cut')).status).toBe(0);
    expect(await stored.steps('cut')).toEqual(await stored.steps('whole'));
    expect(requests).toHaveLength(123);
  });

  it('can be labelled meanwhile, ends with status 1 at Ctrl-C, and never stores or prints its key', async ({
    skip,
  }) => {
    if (process.platform === 'win32') skip('a test cannot press Ctrl-C on Windows');
    const { start, prism, folder, stored } = commandLine({ MY_KEY: 'sk-marker-key' });
    const { baseUrl, requests } = await scriptedEndpoint((request) =>
      requests.length > 6 ? undefined : `${script(request)} ${request.headers.authorization}`,
    );
    const { child, ended } = start(
      'run',
      ...modelFlags(baseUrl),
      '--api-key-env',
      'MY_KEY',
      '--tasks',
      'B-1-01',
      '--name',
      'a',
    );
    await vi.waitUntil(() => requests.length > 6, 60_000);
    const episode = present((await stored.episodes('a'))[0]);
    expect([
      episode.outcome,
      (await prism('label', episode.id, 'exploratory_deadlock')).status,
    ]).toEqual(['running', 0]);

    child.kill('SIGINT');
    const result = await ended;
    expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining('prism resume a') });
    expect(await stored.episodes('a')).toMatchObject([
      { outcome: 'cancelled', steps: 3, labels: [{ step: null }] },
    ]);
    expect(requests[0]?.headers.authorization).toBe('Bearer sk-marker-key');
    const files = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'latin1'));
    expect(
      [result.stdout, result.stderr, ...files].filter((text) => text.includes('marker')),
    ).toEqual([]);
  });
});

it('generates tasks for a scene file, takes verdicts on them, and exports the accepted ones', async () => {
  const { prism, json, folder } = commandLine();
  const scene = scratchFile('home.json', readFileSync('scenes/apartment_2.json'), folder);
  const [made, kept] = [join(folder, 'made.json'), join(folder, 'kept.json')];
  const generate = () =>
    prism('tasks', 'generate', '--scene', scene, '--count', '2', '--out', made);
  expect(await generate()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 of 2 tasks proved'),
  });
  expect(await generate()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  });

  await prism('tasks', 'queue', 'add', made);
  const [task] = JSON.parse(readFileSync(made, 'utf8'));
  const revision = scratchFile('revised.json', { ...task, instruction: 'Clearer.' }, folder);
  expect(
    await json(
      'tasks',
      'queue',
      'judge',
      task.id,
      'revise',
      '--clear',
      'no',
      '--revision',
      revision,
    ),
  ).toMatchObject({ version: 2 });
  await prism('tasks', 'queue', 'judge', task.id, 'accept');
  await prism('tasks', 'queue', 'export', '--out', kept);
  expect(await json('tasks', 'list', '--tasks', kept)).toMatchObject([
    { apartment: 'home.json', instruction: 'Clearer.', verification: 'human' },
  ]);
});
