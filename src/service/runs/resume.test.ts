import { expect, it, onTestFinished, vi } from 'vitest';
import { standingOf } from '../../analysis/waiting-words';
import { endpointFrom, movedEndpoint } from '../../models/endpoint';
import { following, scriptedEndpoint, send } from '../../models/testing/endpoint';
import { Connection } from '../../store/connection';
import { takeLease } from '../../store/leases';
import { openBench } from '../testing/bench';
import { carrying } from '../testing/bundles';

const solving = following(
  'move_to_room living_room',
  'turn_right 130',
  'look_down',
  'turn_on heater_1',
);

/** A run that its server stopped after one step. */
async function stoppedRun(more: object = {}) {
  const bench = await openBench();
  const old = await scriptedEndpoint((request, to) =>
    old.requests.length > 2 ? send(to, 402, {}) : solving(request),
  );
  await bench.runModel(old.baseUrl, 'R-7-02', more);
  return { ...bench, old };
}

it('goes on at another address, without the old key, and says so', async () => {
  vi.stubEnv('OLD_KEY', 'sk-for-the-old-server');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { api, finish, old } = await stoppedRun({ apiKeyEnv: 'OLD_KEY' });
  const { baseUrl, requests, visits } = await scriptedEndpoint(solving);
  await api.runs.resume({ run: 'scripted', baseUrl, concurrency: 2 });
  expect(await finish('scripted')).toMatchObject({
    manifest: { baseUrl, concurrency: 2 },
    episodes: [{ outcome: 'success' }],
    warnings: expect.arrayContaining([
      `The address was changed from ${old.baseUrl} to ${baseUrl} part of the way through.`,
    ]),
  });
  expect(requests).toHaveLength(6);
  expect(visits.filter(({ authorization }) => authorization)).toEqual([]);
});

it('needs no trust to go on with an imported run at another address', async () => {
  const [here, there] = [await stoppedRun(), await openBench()];
  await carrying('scripted')(here, there);
  const resumeAt = (baseUrl: string) => there.api.runs.resume({ run: 'scripted', baseUrl });
  await expect(resumeAt(`${here.old.baseUrl}/`)).rejects.toThrow('was imported');
  await resumeAt((await scriptedEndpoint(solving)).baseUrl);
  expect(await there.finish('scripted')).toMatchObject({ status: 'finished', untrusted: [] });
});

it('keeps its address if nothing answers at the new one', async () => {
  const { api, old } = await stoppedRun();
  const { baseUrl, close } = await scriptedEndpoint(solving);
  close();
  await expect(api.runs.resume({ run: 'scripted', baseUrl })).rejects.toThrow('Nothing answers');
  expect((await api.runs.get({ run: 'scripted' })).manifest.baseUrl).toBe(old.baseUrl);
});

it('moves no run whose roles have addresses of their own', async () => {
  const memory = await scriptedEndpoint((_, to) => send(to, 402, {}));
  const { api } = await stoppedRun({ memoryBaseUrl: memory.baseUrl });
  await expect(api.runs.resume({ run: 'scripted', baseUrl: memory.baseUrl })).rejects.toThrow(
    'all calls go to one address',
  );
});

it("leaves a hosted service's key and providers behind, and keeps a local server's kind", () => {
  const address = 'http://127.0.0.1:9/v1';
  const moved = movedEndpoint(endpointFrom({ provider: ['a'] }), address);
  expect([moved.profile, moved.apiKeyEnv, moved.provider]).toEqual(['generic', null, null]);
  expect(movedEndpoint(endpointFrom({ profile: 'vllm' }), address).profile).toBe('vllm');
});

it("calls a study's later run queued, and says why runs stopped when their process died", async () => {
  const { api, workspace, database, finish } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(() => undefined);
  const standings = async () => (await api.runs.list()).map(standingOf).reverse();
  await api.runs.start({ agent: 'llm', name: 'alone', model: 'a', baseUrl, tasks: 'R-7-02' });
  const study = await api.studies.start({
    name: 's',
    baseUrl,
    models: ['a', 'b'],
    tasks: 'R-7-02',
  });
  await vi.waitUntil(() => requests.length === 2, 60_000);
  expect(await standings()).toEqual(['running', 'running', 'queued']);
  await api.runs.cancel({ run: 's/a/full' });
  expect(await standings()).toEqual(['running', 'unfinished', 'running']);

  await workspace.runner.stopAll();
  const dead = new Connection(database, false);
  dead.write(() => takeLease(dead, study[1]?.id ?? ''));
  dead.close();
  const { api: next } = await openBench(database);
  expect((await next.runs.list()).map(standingOf)).toEqual([
    'interrupted',
    'unfinished',
    'unfinished',
  ]);
  expect((await finish('s/b/full')).pause).toContain('was killed');
});
