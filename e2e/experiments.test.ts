import { existsSync } from 'node:fs';
import { expect, it, vi, type TestContext } from 'vitest';
import { scratchFile } from '../src/authoring/testing/folder';
import { findChromium, findElectron, hasDisplay } from '../src/host/programs';
import { following, scriptedEndpoint, send } from '../src/models/testing/endpoint';
import { commandLine, modelFlags } from './support/cli';

const script = following(
  'move_to_room living_room',
  'turn_right 130',
  'look_down',
  'turn_on heater_1',
);

it('runs a study through a kill, lets only one process resume it, and writes its tables', async () => {
  const { start, prism, json } = commandLine();
  const gate = Promise.withResolvers<undefined>();
  const { baseUrl, requests } = await scriptedEndpoint(async (request) => {
    if (requests.length === 5) return undefined;
    if (requests.length === 6) await gate.promise;
    return script(request);
  });
  const file = scratchFile('trial.json', {
    models: ['scripted'],
    presets: ['full', 'no-summary'],
    tasks: 'R-7-02',
    maxSteps: 5,
  });
  const study = ['study', file, '--base-url', baseUrl];

  const first = start(...study);
  await vi.waitUntil(() => requests.length === 5, 60_000);
  first.child.kill('SIGKILL');
  await first.ended;
  const second = start(...study);
  await vi.waitUntil(() => requests.length === 6, 60_000);
  expect(await prism('resume', 'trial')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is running already'),
  });
  gate.resolve(undefined);
  expect(await second.ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Table 5[^]*P2 no-summary/),
  });
  expect(requests).toHaveLength(8 + 10 + 1);

  const table = async (format: string) =>
    (await prism('report', 'trial', '--table', '5', '--format', format)).stdout;
  expect(await table('csv')).toContain('5,P2 no-summary,Reasoning,ΔSR,-1,');
  expect(await table('markdown')).toContain('| P2 no-summary | Basic |');
  expect(await table('latex')).toContain('\\begin{tabular}');
  expect((await json('report', 'trial/scripted/full')).overall).toMatchObject({
    sr: 1,
    cleanSr: 1,
    spl: 0.5,
  });
});

it('tests a connection, and prints a dry run without a call or a database', async () => {
  const { prism, database } = commandLine();
  const { baseUrl, requests } = await scriptedEndpoint((_, to) => send(to, 404, {}), {
    '/v1/models': [200, { data: [{ id: 'scripted' }] }],
  });
  const prompt = scratchFile('mine.txt', 'Do this: {{instruction}}');
  expect(
    await prism(
      'run',
      ...modelFlags(baseUrl),
      '--tasks',
      'R-7-02',
      '--planning-prompt',
      prompt,
      '--price',
      '1,5',
      '--dry-run',
    ),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Do this: I am shivering[^]*\$0\.00\d+ to \$0\.\d+/),
  });
  expect([requests, existsSync(database)]).toEqual([[], false]);
  expect(await prism('endpoint', '--base-url', baseUrl)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('scripted'),
  });
  expect(await prism('endpoint', '--base-url', baseUrl, '--model', 'other')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('does not serve'),
  });
});

async function runVlm(env: NodeJS.ProcessEnv) {
  const cli = commandLine(env);
  const { baseUrl, requests } = await scriptedEndpoint((request) =>
    request.probe === 'perception' ? '{"objects": ["bench", "bed"]}' : script(request),
  );
  const result = await cli.prism(
    'run',
    ...modelFlags(baseUrl),
    '--name',
    'eyes',
    '--tasks',
    'R-7-02',
    '--max-steps',
    '2',
    '--preset',
    'vlm',
  );
  return { ...cli, result, requests };
}

/** Each puts the other out of use. Node stands in for a browser that stops at once. */
const PAINTERS: Record<string, (context: TestContext) => NodeJS.ProcessEnv> = {
  Chromium: ({ skip }) => ({
    PRISM_BROWSER: findChromium() ?? skip('no Chromium or Chrome'),
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
  }),
  Electron: ({ skip }) =>
    findElectron() && hasDisplay()
      ? { PRISM_BROWSER: process.execPath }
      : skip('no Electron binary or no display'),
};

it.for(Object.entries(PAINTERS))(
  'draws for vlm with %s, and stores what was missed and invented',
  async ([, painter], context) => {
    const { result, requests, stored } = await runVlm(painter(context));
    expect(result.status).toBe(0);
    const [first = '', second] = requests.flatMap(({ image }) => image ?? []);
    // A blank picture would compress to a few kilobytes.
    expect([first.slice(0, 15), first.length > 12_000, first === second]).toEqual([
      'data:image/jpeg',
      true,
      false,
    ]);
    expect(requests[1]?.prompt).toContain('near: nothing\nfar: bench_1\n');
    expect((await stored.steps('eyes'))[0]).toMatchObject({
      invented: ['bed'],
      missed: expect.arrayContaining(['mirror_1']),
    });
  },
);

it.runIf(process.platform === 'linux')(
  'says so when nothing can draw for vlm, and stores no run',
  async () => {
    const { result, json } = await runVlm({
      PATH: '',
      PRISM_BROWSER: '',
      DISPLAY: '',
      WAYLAND_DISPLAY: '',
    });
    expect(result).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no Chromium, Chrome or Edge was found'),
    });
    expect(await json('runs')).toEqual([]);
  },
);
