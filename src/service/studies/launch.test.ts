import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratchFile } from '../../authoring/testing/folder';
import { following, scriptedEndpoint, send } from '../../models/testing/endpoint';
import { taskWith } from '../../sim/testing/apartment';
import { openBench } from '../testing/bench';

const idle = following('turn_left');

async function openStudy() {
  const bench = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(
    (request, to) =>
      String(request.body.model).startsWith('retired') ? send(to, 404, {}) : idle(request),
    { '/v1/models': [200, { data: [{ id: 'a' }, { id: 'b' }] }] },
  );
  const study = { name: 's', baseUrl, tasks: 'R-7-02', maxSteps: 1 };
  async function play(models: string[], more = {}) {
    const runs = await bench.api.studies.start({ ...study, models, ...more });
    return Promise.all(runs.map(({ id }) => bench.finish(id)));
  }
  return { ...bench, study, requests, play };
}

it('keeps the tasks that it began with, for a later model too, and says so', async () => {
  const { play } = await openStudy();
  const tasks = scratchFile('tasks.json', [taskWith({ id: 'mine', instruction: 'As it was.' })]);
  await play(['a'], { tasks });
  expect((await play(['a'], { tasks }))[0]?.warnings.join()).not.toContain('changed');

  writeFileSync(tasks, JSON.stringify([taskWith({ id: 'mine', instruction: 'As it is now.' })]));
  const runs = await play(['a', 'b'], { tasks });
  const kept = {
    warnings: expect.arrayContaining([expect.stringMatching(/1 task of .* changed \(mine\)/)]),
    episodes: [{ instruction: 'As it was.', taskHash: runs[0]?.episodes[0]?.taskHash }],
  };
  expect(runs).toMatchObject([kept, kept]);
});

it('names every model that is not served, and goes on without them if asked', async () => {
  const { api, play } = await openStudy();
  const models = ['retired-1', 'a', 'retired-2'];
  await expect(play(models)).rejects.toThrow('To go on without retired-1, retired-2');
  expect(await api.runs.list()).toEqual([]);
  expect(await play(models, { skipUnserved: true })).toMatchObject([
    {
      model: 'a',
      status: 'finished',
      warnings: expect.arrayContaining([expect.stringContaining('without retired-1, retired-2')]),
    },
  ]);
});

it('resumes a study without a model that has gone since', async () => {
  const { api, study, finish } = await openStudy();
  const listed = [{ id: 'a' }, { id: 'b' }];
  const { baseUrl } = await scriptedEndpoint(
    (request, to) =>
      listed.some(({ id }) => id === request.body.model) ? idle(request) : send(to, 404, {}),
    { '/v1/models': [200, { data: listed }] },
  );
  for (const { id } of await api.studies.start({
    ...study,
    baseUrl,
    models: ['a', 'b'],
    maxTotalTokens: 100,
  }))
    await finish(id);
  listed.pop();
  const again = { runs: ['s'], maxTotalTokens: null };
  await expect(api.studies.resume(again)).rejects.toThrow('To go on without b');
  expect(await api.studies.resume({ ...again, skipUnserved: true })).toMatchObject([
    { model: 'a' },
  ]);
  expect((await finish('s/a/full')).status).toBe('finished');
});

it('goes on counting a removed run against the cap', async () => {
  const { api, play, requests } = await openStudy();
  await play(['a', 'b'], { maxTotalTokens: 200 });
  await api.runs.remove({ run: 's/a/full' });
  requests.length = 0;
  const [run] = await play(['b'], { maxTotalTokens: 200 });
  expect([run?.pause, requests]).toEqual([expect.stringContaining('cap of 200'), []]);
});

it('stores nothing if it is called off during its checks', async () => {
  const { api, study } = await openStudy();
  const stop = new AbortController();
  const { baseUrl } = await scriptedEndpoint(
    () => {
      stop.abort();
      return 'OK';
    },
    { '/v1/models': [401, {}] },
  );
  const started = api.studies.start({ ...study, baseUrl, models: ['a'] }, { signal: stop.signal });
  await expect(started).rejects.toThrow();
  expect(await api.runs.list()).toEqual([]);
});
