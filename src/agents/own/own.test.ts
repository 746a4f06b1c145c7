import { spawnSync } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../authoring/testing/folder';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { openBench } from '../../service/testing/bench';
import { exportRuns } from '../../service/transfer/export';
import { importBundles } from '../../service/transfer/import';
import { pythonProgram } from './pool';

/** Windows and macOS come without it. */
const hasPython = spawnSync(pythonProgram(), ['--version']).status === 0;

const RULES = { agent: 'symbolic', name: 'mine', tasks: 'B-3-01', maxSteps: 8 } as const;

function written(name: string, code: string): string {
  const file = join(scratchFolder(), name);
  writeFileSync(file, code);
  return file;
}

it.for([
  ['perceptionProbe', 'perception.ts', { missed: expect.arrayContaining(['couch_1']) }],
  ['memoryProbe', 'memory.py', { summary: 'Done: turn_on speaker_1.' }],
  ['planningProbe', 'planning.js', { action: 'turn_on', target: 'speaker_1' }],
] as const)(
  'runs the example %s, and forks it hash for hash',
  async ([field, file, sign], { skip }) => {
    if (file.endsWith('.py') && !hasPython) skip('no Python');
    const { api, workspace, run } = await openBench();
    const {
      replays: [parent],
      manifest,
    } = await run({ ...RULES, [field]: `examples/probes/${file}` });
    expect([parent?.outcome, manifest[field]]).toEqual(['success', expect.stringContaining(file)]);
    expect(parent?.steps).toContainEqual(expect.objectContaining(sign));
    const fork = await api.forks.start({ episode: parent?.id ?? '', step: 4 });
    await workspace.runner.finished(fork.run);
    expect((await api.episodes.replay({ episode: fork.id })).steps).toEqual(parent?.steps);
  },
);

it("stands in for one of a model's probes, with the calls that it reports", async () => {
  const { api, runModel } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(following('turn_left'));
  const memoryProbe = written(
    'mémoire propre.mjs',
    `export class Counter { remember({ state }) {
       return { summary: 'Note ' + ((state ?? 0) + 1), state: (state ?? 0) + 1, calls: [{ prompt: 'Hm?', tokens: 7 }] };
     } }`,
  );
  const {
    replays: [replay],
  } = await runModel(baseUrl, 'B-3-01', { maxSteps: 2, memoryProbe: `${memoryProbe}:Counter` });
  expect(
    requests.slice(-2).map(({ probe, prompt }) => [probe, /Memory: .*/.exec(prompt)?.[0]]),
  ).toEqual([
    ['planning', 'Memory: Note 1'],
    ['planning', 'Memory: Note 2'],
  ]);
  expect([
    replay?.tokens,
    await api.episodes.calls({ episode: replay?.id ?? '', step: 2 }),
  ]).toMatchObject([234, [{ probe: 'memory' }, { probe: 'planning' }]]);
});

it('is found at fault by attribution', async () => {
  const { api, workspace, run } = await openBench();
  await run({
    ...RULES,
    maxSteps: 5,
    perceptionProbe: written('blind.js', 'module.exports = () => ({ objects: [] });'),
  });
  await workspace.runner.finished((await api.attribution.start({ run: 'mine' })).reruns?.id ?? '');
  expect((await api.attribution.report({ run: 'mine' })).episodes).toMatchObject([
    { cause: 'perception', decisiveStep: 3 },
  ]);
});

it.for([
  [
    'a.py',
    'class A:\n    def plan(self, turn):\n        raise KeyError("oops")\n',
    /a\.py", line 3[^]*KeyError/,
  ],
  [
    'b.py',
    'import os\nclass A:\n    def plan(self, turn):\n        os._exit(3)\n',
    /ended, with status 3/,
  ],
  ['c.mjs', 'export const plan = () => process.exit(1);', /thread ended/],
  ['d.mjs', 'export const plan = () => ({ acton: "turn_left" });', /answer\.action/],
] as const)(
  "pauses the run at a fault in %s, which is not the agent's failure",
  async ([name, code, why], { skip }) => {
    if (name.endsWith('.py') && !hasPython) skip('no Python');
    const { run } = await openBench();
    const { episodes, pause } = await run({ ...RULES, planningProbe: written(name, code) });
    expect([episodes[0]?.outcome, pause]).toEqual(['error', expect.stringMatching(why)]);
  },
);

it('stores nothing for a probe that cannot be loaded', async () => {
  const { api, run } = await openBench();
  const refusals = [
    ['nowhere.py', 'no such file'],
    ['README.md', 'Expected a .js, .ts or .py file'],
    [
      written('e.py', 'class A: pass\n'),
      hasPython ? 'exactly one class with a method remember' : 'cannot be loaded',
    ],
    [written('f.mjs', 'export const x = ;'), 'SyntaxError'],
    [written('g.mjs', 'export const x = 1;'), 'must export a function "remember"'],
  ] as const;
  for (const [memoryProbe, why] of refusals)
    await expect(run({ ...RULES, memoryProbe })).rejects.toThrow(why);
  expect(await api.runs.list()).toEqual([]);
});

it('is not loaded once it has changed, nor for an imported run', async () => {
  const [here, there] = [await openBench(), await openBench()];
  const planningProbe = written('h.mjs', 'export default () => ({ action: "turn_left" });');
  const episode = (await here.run({ ...RULES, maxSteps: 2, planningProbe })).episodes[0]?.id ?? '';
  const file = join(scratchFolder(), 'bundle');
  writeFileSync(
    file,
    await buffer(exportRuns(here.workspace, { runs: ['mine'], format: 'bundle' })),
  );
  await importBundles(there.workspace.database, [{ file, name: file }], {});
  await expect(there.api.forks.start({ episode, step: 1 })).rejects.toThrow(
    `run the code in ${planningProbe}`,
  );

  appendFileSync(planningProbe, '\n// Changed.');
  await expect(here.api.forks.start({ episode, step: 1 })).rejects.toThrow('has changed since');
  expect((await here.api.forks.start({ episode, step: 1, planningProbe })).fork?.title).toBe(
    'other planning probe',
  );
});

it("takes over Memory in a fork without the rules' losing their place, and refuses a preset that it would void", async () => {
  const { api, workspace, run } = await openBench();
  const memoryProbe = written('i.mjs', 'export default () => ({ summary: "Mine." });');
  const [parent] = (await run({ ...RULES, tasks: 'B-3-04' })).replays;
  const fork = await api.forks.start({
    episode: parent?.id ?? '',
    step: parent?.steps.length ?? 0,
    memoryProbe,
  });
  await workspace.runner.finished(fork.run);
  expect((await api.episodes.replay({ episode: fork.id })).steps.at(-1)?.stateHash).toBe(
    parent?.steps.at(-1)?.stateHash,
  );
  const ablation = {
    agent: 'llm',
    name: 'void',
    model: 'm',
    baseUrl: 'http://127.0.0.1:9/v1',
    preset: 'no-ltm',
    memoryProbe,
  } as const;
  await expect(api.runs.start(ablation)).rejects.toMatchObject({
    data: { issues: [{ path: ['memoryProbe'] }] },
  });
});
