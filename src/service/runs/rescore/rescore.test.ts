import { buffer } from 'node:stream/consumers';
import { expect, it, vi } from 'vitest';
import { scratchFile } from '../../../authoring/testing/folder';
import { following, scriptedEndpoint } from '../../../models/testing/endpoint';
import { listCalls } from '../../../store/calls';
import { getRun } from '../../../store/lookup';
import * as search from '../../../store/search';
import { AgentPort } from '../../protocol/agent-port';
import { openBench } from '../../testing/bench';
import { SPEAKER_ON, SPEAKER_PLAN, speakerTask, TV_OFF } from '../../testing/speaker-task';
import { exportRuns } from '../../transfer/export';
import { importBundles } from '../../transfer/import';

const BOTH = [SPEAKER_ON, TV_OFF];
const FRIDGE = { object: 'refrigerator_door', is_open: true };

const fileOf = (...tasks: object[]) => scratchFile('tasks.json', tasks);

it("judges a model's stored actions anew, as a run that stands by itself", async () => {
  const { api, workspace, runModel, finish } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(following(...SPEAKER_PLAN));
  const old = await runModel(
    baseUrl,
    fileOf(
      speakerTask('same', BOTH),
      speakerTask('earlier', [SPEAKER_ON, FRIDGE]),
      speakerTask('stopped', [SPEAKER_ON]),
      speakerTask('still-failed', [FRIDGE]),
      speakerTask('reworded', BOTH),
      speakerTask('moved', BOTH),
      speakerTask('dropped', BOTH),
    ),
    { maxSteps: 5, price: { prompt: 1000, reply: 0 } },
  );
  const tasks = fileOf(
    speakerTask('same', BOTH),
    speakerTask('earlier', [SPEAKER_ON]),
    speakerTask('stopped', BOTH),
    speakerTask('still-failed', [SPEAKER_ON, FRIDGE]),
    speakerTask('reworded', BOTH, { instruction: 'Quiet, please.' }),
    speakerTask('moved', BOTH, { start: { room: 'kitchen' } }),
    speakerTask('added', BOTH),
  );
  const asked = requests.length;
  const run = await finish((await api.runs.rescore({ run: old.id, tasks, name: 'new' })).id);

  expect(run.episodes).toMatchObject([
    { task: 'same', outcome: 'success', steps: 4, tokens: 880 },
    { task: 'earlier', outcome: 'success', steps: 3, tokens: 660, cost: expect.closeTo(0.6) },
    { task: 'stopped', outcome: 'cancelled', steps: 3, error: expect.stringContaining('old goal') },
    { task: 'still-failed', outcome: 'step_limit', steps: 5, goalShare: 0.5 },
    {
      task: 'reworded',
      outcome: 'cancelled',
      steps: 0,
      error: expect.stringContaining('instruction'),
    },
    { task: 'moved', outcome: 'cancelled', steps: 0, error: expect.stringContaining('start') },
  ]);
  expect(run).toMatchObject({ status: 'finished', spent: { tokens: 0, cost: 0 } });
  expect(run.warnings.join('\n')).toMatch(/Now solved: earlier\./);
  expect(run.warnings.join('\n')).toMatch(/leaves out 1 episode .*dropped/);
  expect(await api.runs.verify({ run: 'new' })).toMatchObject({ ok: true, steps: 15 });
  expect((await api.runs.compare({ a: old.id, b: 'new' })).tasks).toMatchObject([{ task: 'same' }]);
  await expect(api.runs.resume({ run: 'new' })).rejects.toThrow('nothing more is played');
  expect(requests).toHaveLength(asked);

  const calls = listCalls(workspace.db, old.episodes[1]?.id ?? '', 3);
  await api.runs.remove({ run: old.id });
  const bundle = await buffer(exportRuns(workspace, { runs: ['new'], format: 'bundle' }));
  const other = await openBench();
  await importBundles(other.database, [{ file: scratchFile('b', bundle), name: 'b' }], {});
  expect(await other.api.runs.get({ run: 'new' })).toMatchObject({
    report: run.report,
    spent: { tokens: 0, cost: 0 },
    rescoredFrom: { name: old.name },
  });
  expect(listCalls(other.workspace.db, run.episodes[1]?.id ?? '', 3)).toEqual(calls);
  // Rescoring must not be a way round the trust that an imported run needs.
  expect((await other.api.runs.rescore({ run: 'new', tasks, name: 'again' })).untrusted).toEqual([
    `call ${baseUrl}`,
  ]);
});

it('fails a success at its last step that no longer suffices, since no step was left', async () => {
  const { api, run } = await openBench();
  await run({
    agent: 'oracle',
    name: 'old',
    tasks: fileOf(speakerTask('t', [SPEAKER_ON])),
    maxSteps: 3,
  });
  await api.runs.rescore({ run: 'old', tasks: fileOf(speakerTask('t', BOTH)), name: 'new' });
  expect(await api.episodes.list({ run: 'new' })).toMatchObject([{ outcome: 'step_limit' }]);
});

it("rescores an outside agent's run, which no agent can then join", async () => {
  const { api, workspace } = await openBench();
  const port = new AgentPort(workspace);
  const say = (message: object) => port.handle(JSON.stringify({ run: 'mine', ...message }));
  const tasks = fileOf(speakerTask('t', [SPEAKER_ON]));
  for (const [steps, op] of [
    [4, 'close'],
    [1, 'pause'],
  ] as const) {
    const { episode } = await say({ op: 'reset', task: speakerTask('t', [FRIDGE]) });
    for (const [action, target] of SPEAKER_PLAN.slice(0, steps).map((line) => line.split(' ')))
      await say({ op: 'step', episode, action, target, tokens: 10 });
    await expect(api.runs.rescore({ run: 'mine', tasks, name: 'new' })).rejects.toThrow(
      'still going',
    );
    await say({ op, episode });
  }
  await api.runs.rescore({ run: 'mine', tasks, name: 'new' });
  const episodes = await api.episodes.list({ run: 'new' });
  expect(episodes).toMatchObject([
    { repeat: 0, outcome: 'success', steps: 3, tokens: 30, cost: null },
    { repeat: 1, outcome: 'cancelled', steps: 1 },
  ]);
  for (const message of [
    { op: 'reset', task: 'B-3-01' },
    { op: 'resume', episode: episodes[1]?.id },
  ])
    expect((await say({ run: 'new', ...message })).error?.message).toContain('nothing more');
});

it('shows nothing of the new run until it is whole, and leaves nothing after a fault', async () => {
  const { api, run, workspace } = await openBench();
  await run({ agent: 'oracle', name: 'old', tasks: 'B-3-01' });
  const rescore = (tasks: string, name = 'new') => api.runs.rescore({ run: 'old', tasks, name });
  await expect(rescore('B-3-02')).rejects.toThrow('played none of the tasks');
  await expect(rescore('all', 'old')).rejects.toThrow('exists already');
  vi.spyOn(search, 'indexEpisode').mockImplementationOnce(() => {
    expect(() => getRun(workspace.db, 'new')).toThrow('There is no run');
    throw new Error('A fault.');
  });
  await expect(rescore('all')).rejects.toThrow('A fault.');
  expect((await rescore('all')).warnings).toEqual([expect.stringContaining('No task has changed')]);
});
