import { rmSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { comparisonWarnings } from '../../analysis/rerun-words';
import { scratchFile } from '../../authoring/testing/folder';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { AgentPort } from '../protocol/agent-port';
import { openBench } from '../testing/bench';
import { SPEAKER_ON, speakerTask, TV_OFF } from '../testing/speaker-task';

const idsOf = (run: { episodes: { task: string }[] }) => run.episodes.map(({ task }) => task);

/** In three steps the solver fails the two long tasks. Their file is then gone. */
async function withFailures() {
  const bench = await openBench();
  const file = scratchFile('tasks.json', [
    speakerTask('long-1', [SPEAKER_ON, TV_OFF]),
    speakerTask('short', [SPEAKER_ON]),
    speakerTask('long-2', [TV_OFF, SPEAKER_ON]),
  ]);
  const base = await bench.run({ agent: 'oracle', name: 'a/b,c', tasks: file, maxSteps: 3 });
  rmSync(file);
  return { ...bench, base };
}

it('reruns failures whose file is gone, says that this flatters, and leads to the placebo', async () => {
  const { api, run, finish, base } = await withFailures();
  const retry = await run({ agent: 'oracle', name: 'retry', tasks: 'failed:a/b,c' });
  expect(idsOf(retry)).toEqual(['long-1', 'long-2']);
  expect(retry.warnings).toEqual([expect.stringContaining('flatters any change')]);
  expect(retry.rerun).toMatchObject({ of: { id: base.id }, command: 'prism placebo retry' });
  expect(JSON.stringify(await api.runs.tables({ runs: ['retry'] }))).toContain('flatters');
  expect(await api.runs.compare({ a: base.id, b: 'retry' })).toMatchObject({
    pairs: 2,
    flipped: { onlyA: [], onlyB: [{ task: 'long-1' }, { task: 'long-2' }] },
    bias: expect.stringContaining('favour "retry"'),
    gate: null,
  });

  await api.runs.update({ run: base.id, name: 'base' });
  expect((await api.runs.request({ run: 'retry' })).tasks).toBe('failed:base');
  const placebo = await finish((await api.runs.placebo({ run: 'retry' })).id);
  expect(placebo).toMatchObject({
    name: 'base-placebo',
    manifest: { maxSteps: 3, seed: 1 },
    rerun: { isPlacebo: true, command: null },
  });
  expect((await api.runs.get({ run: 'retry' })).rerun?.command).toBe(
    'prism compare base-placebo retry',
  );
  const fair = await api.runs.compare({ a: 'retry', b: placebo.id, failIfWorse: 0 });
  expect(fair).toMatchObject({ pairs: 2, bias: null, gate: { passed: true } });
  expect(comparisonWarnings(fair.a, fair.b).join()).not.toContain('flatters');

  const narrow = await run({
    agent: 'oracle',
    name: 'one',
    tasks: 'failed:base',
    only: own('long-2'),
  });
  expect(idsOf(narrow)).toEqual(['long-2']);
  expect(narrow.rerun?.placebo).toBeNull();
  await api.runs.remove({ run: 'base' });
  expect((await api.runs.get({ run: 'one' })).rerun).toMatchObject({ canPlayPlacebo: false });
  await expect(api.runs.placebo({ run: 'one' })).rejects.toThrow('not in this database');
});

function own(id: string): string {
  return scratchFile('one.json', speakerTask(id, [SPEAKER_ON]));
}

it('explains a selection that holds nothing', async () => {
  const { api, run } = await withFailures();
  await run({ agent: 'oracle', name: 'perfect', tasks: 'B-3-01' });
  for (const [selection, message] of [
    [{ tasks: 'failed:perfect' }, 'it solved every task'],
    [{ tasks: 'failed:perfekt' }, 'There is no run "perfekt"'],
    [{ tasks: 'failed:' }, "needs a run's name"],
    [{ tasks: 'basic,failed:perfect' }, 'cannot be one of a list'],
    [{ tasks: 'basic', only: 'reasoning' }, 'No task is in both "basic" and "reasoning"'],
    [{ tasks: 'dev', only: 'failed:a/b,c' }, 'No task is in both'],
  ] as const)
    await expect(api.tasks.count(selection)).rejects.toThrow(message);
  await expect(api.runs.placebo({ run: 'perfect' })).rejects.toThrow('needs no placebo');
});

it('narrows estimates, shards and studies, and a study knows its runs by that', async () => {
  const { api, run, finish } = await openBench();
  const selection = { tasks: 'B-3-01,B-3-02,R-7-03', only: 'basic', maxSteps: 1 };
  expect((await api.runs.estimate({ agent: 'oracle', name: 'x', ...selection })).episodes).toBe(2);
  await run({ agent: 'oracle', name: 'base', ...selection });
  const part = await run({ agent: 'oracle', name: 'part', tasks: 'failed:base', shard: '2/2' });
  expect(idsOf(part)).toEqual(['B-3-02']);

  const { baseUrl, requests } = await scriptedEndpoint(following('turn_left'));
  const study = {
    name: 's',
    models: ['m'],
    baseUrl,
    cache: true,
    maxSteps: 1,
    tasks: 'failed:base',
  };
  const [cell] = await api.studies.start({ ...study, only: 'B-3-01' });
  expect(idsOf(await finish(cell?.id ?? ''))).toEqual(['B-3-01']);
  await expect(api.studies.start(study)).rejects.toThrow('exists with other settings');

  // The cache would give the placebo the very answers that failed.
  await run({ agent: 'oracle', name: 'changed', tasks: 'failed:s/m/full' });
  const before = requests.length;
  expect((await api.runs.estimatePlacebo({ run: 'changed' })).tokens[1]).toBeGreaterThan(0);
  expect(requests).toHaveLength(before);
  await finish((await api.runs.placebo({ run: 'changed' })).id);
  expect(requests.length).toBeGreaterThan(before);
});

it('refuses a placebo whose probe has been edited', async () => {
  const { api, run } = await openBench();
  const code = (action: string) => `export default () => ({ action: '${action}', target: null });`;
  const planningProbe = scratchFile('plan.js', code('turn_left'));
  await run({ agent: 'symbolic', name: 'base', tasks: 'B-3-01', maxSteps: 1, planningProbe });
  await run({ agent: 'oracle', name: 'retry', tasks: 'failed:base' });
  writeFileSync(planningProbe, code('turn_right'));
  await expect(api.runs.placebo({ run: 'retry' })).rejects.toThrow('has changed since "base" ran');
});

it('gives an outside agent its failures, in another run', async () => {
  const { workspace } = await openBench();
  const port = new AgentPort(workspace);
  const say = (message: object) => port.handle(JSON.stringify(message));
  async function giveUp(message: object) {
    const { episode } = await say({ op: 'reset', ...message });
    await say({ op: 'close', episode, giveUp: true });
  }
  await giveUp({ run: 'v1', task: speakerTask('inline', [SPEAKER_ON]) });
  await giveUp({ run: 'v1', task: 'B-3-01' });
  const tasks = 'failed:v1';
  expect((await say({ op: 'tasks', tasks, only: 'basic' })).tasks).toMatchObject([
    { id: 'B-3-01' },
  ]);
  const refused = async (message: object) =>
    (await say({ op: 'reset', task: 'inline', tasks, ...message })).error;
  expect((await refused({ run: 'v2', only: 'basic' }))?.code).toBe('unknown_task');
  expect((await refused({ run: 'v1' }))?.message).toContain('into that same run');

  await giveUp({ run: 'v2', task: 'inline', tasks });
  expect((await say({ op: 'results', run: 'v2' })).warnings).toEqual([
    expect.stringContaining('evaluate(unchanged_agent, "failed:v1", name="v1-placebo")'),
  ]);
  await giveUp({ run: 'v1-placebo', task: 'inline', tasks });
  expect((await say({ op: 'results', run: 'v2' })).rerun).toMatchObject({
    command: 'prism compare v1-placebo v2',
  });
});
