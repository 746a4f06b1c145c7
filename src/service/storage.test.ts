import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import Database from 'better-sqlite3';
import { expect, it, vi } from 'vitest';
import { following, scriptedEndpoint } from '../agents/testing/endpoint';
import { scratchFolder } from '../authoring/testing/folder';
import type { Api } from './contract';
import { openBench } from './testing/bench';
import { exportRuns } from './transfer/export';
import { importBundles } from './transfer/import';

const script = following('move_to_room kitchen', 'turn_left');

async function promptsOf(api: Api, run: string) {
  const [{ id: episode, steps } = { id: '', steps: 0 }] = await api.episodes.list({ run });
  const calls = [];
  for (let step = steps; step >= 1; step--)
    calls.unshift(...(await api.episodes.calls({ episode, step })));
  return calls.map(({ messages }) => messages);
}

it('gives every prompt back as it was sent, across chains and to a reader that has unpacked none', async () => {
  const { baseUrl, requests } = await scriptedEndpoint(script);
  const { api, workspace, runModel } = await openBench();
  await runModel(baseUrl, 'B-1-01', { maxSteps: 63 });
  const { db } = workspace;
  db.write(() => {
    db.script('PRAGMA defer_foreign_keys = ON');
    db.script(
      "UPDATE episodes SET id = 'cold'; UPDATE steps SET episode = 'cold'; UPDATE calls SET episode = 'cold'",
    );
  });
  expect(requests).toHaveLength(126);
  expect(await promptsOf(api, 'scripted')).toEqual(requests.map(({ body }) => body.messages));
});

it('calls a damaged prompt damaged, and still replays its episode', async () => {
  const { baseUrl } = await scriptedEndpoint(script);
  const { api, workspace, runModel } = await openBench();
  const [{ id: episode } = { id: '' }] = (await runModel(baseUrl, 'B-1-01', { maxSteps: 2 }))
    .episodes;
  workspace.db.script("UPDATE calls SET exchange = x'00ff' WHERE step = 2");
  await expect(api.episodes.calls({ episode, step: 2 })).rejects.toThrow(
    'The database is damaged. A model call',
  );
  expect((await api.episodes.replay({ episode })).steps).toHaveLength(2);
});

it('merges an episode that has gone further since its last bundle, prompts and all', async () => {
  const { baseUrl, requests } = await scriptedEndpoint(script);
  const [here, there] = [await openBench(), await openBench()];
  async function carry() {
    const file = join(scratchFolder(), 'a.prism');
    writeFileSync(
      file,
      await buffer(exportRuns(here.workspace, { runs: ['scripted'], format: 'bundle' })),
    );
    await importBundles(() => there.workspace.db, [{ file, name: 'a.prism' }], {});
    return promptsOf(there.api, 'scripted');
  }
  await here.runModel(baseUrl, 'B-1-01', { maxSteps: 20, maxTotalTokens: 500 });
  expect((await carry()).length).toBeLessThan(30);
  await here.api.runs.resume({ run: 'scripted', maxTotalTokens: null });
  await here.finish('scripted');
  expect(await carry()).toEqual(requests.map(({ body }) => body.messages));
});

it('stores a run’s figures once it stands still, and never shows stale ones', async () => {
  const { baseUrl } = await scriptedEndpoint(script);
  const { api, workspace, runModel, finish } = await openBench();
  const figures = async () => [
    await api.runs.list(),
    await api.runs.tables({ runs: ['scripted'] }),
  ];
  async function expectFresh() {
    const stored = await figures();
    expect(workspace.db.run('DELETE FROM run_digests')).toBe(1);
    expect(await figures()).toEqual(stored);
  }
  await runModel(baseUrl, 'B-1-01,B-1-02', { maxSteps: 20, maxTotalTokens: 500 });
  await expectFresh();
  await api.runs.cancel({ run: 'scripted' });
  await expectFresh();
  await api.runs.resume({ run: 'scripted', maxTotalTokens: null });
  expect(await finish('scripted')).toMatchObject({ steps: 40, ended: 2 });
  await expectFresh();
});

it('lets go of a run once a full disk has room again, so that the same process can resume it', async () => {
  const { api, workspace, finish, faults } = await openBench();
  const { id } = await api.runs.start({ agent: 'random', name: 'cut', tasks: 'B-1-01' });
  const { db } = workspace;
  const full = new Database.SqliteError('database or disk is full', 'SQLITE_FULL');
  const write = vi.spyOn(db, 'write').mockImplementation(() => {
    throw full;
  });
  await workspace.runner.finished(id);
  expect(faults.splice(0).map(String)).toEqual([expect.stringContaining('The disk is full.')]);

  write.mockRestore();
  await vi.waitUntil(async () => (await api.runs.get({ run: id })).status === 'unfinished', 60_000);
  await api.runs.resume({ run: id });
  expect(await finish(id)).toMatchObject({ status: 'finished', steps: 60 });
});
