import Database from 'better-sqlite3';
import { expect, it, vi } from 'vitest';
import { following, scriptedEndpoint, USAGE } from '../../models/testing/endpoint';
import type { Api } from '../contract';
import { openBench, type Bench } from '../testing/bench';
import { carrying } from '../testing/bundles';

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
      "UPDATE episodes SET id = 'cold'; UPDATE steps SET episode = 'cold'; UPDATE calls SET episode = 'cold'; DELETE FROM stages",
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

const carry = carrying('scripted', { trust: true });

async function resume({ api, finish }: Bench, maxTotalTokens: number | null) {
  await api.runs.resume({ run: 'scripted', maxTotalTokens });
  return finish('scripted');
}

it('merges an episode that has gone further elsewhere, and keeps the calls of both files', async () => {
  let asked = 0;
  const { baseUrl } = await scriptedEndpoint((request) =>
    script(request).replace('mine', `call ${++asked}`),
  );
  const [here, there] = [await openBench(), await openBench()];
  await here.runModel(baseUrl, 'B-1-01', { maxSteps: 4, maxTotalTokens: 4 * USAGE.total_tokens });
  await carry(here, there);
  await resume(here, 5 * USAGE.total_tokens);
  const { replays } = await resume(there, null);
  await carry(there, here);

  const merged = await here.finish('scripted');
  expect(merged.replays[0]?.steps).toEqual(replays[0]?.steps);
  expect(merged.spent.tokens).toBe(asked * USAGE.total_tokens);
  expect(await here.api.episodes.calls({ episode: replays[0]?.id ?? '', step: 3 })).toMatchObject([
    { probe: 'memory', attempt: 1, error: null, reply: expect.stringContaining('call 6') },
    { probe: 'planning', attempt: 1, error: null },
    {
      probe: 'memory',
      attempt: 2,
      error: expect.any(String),
      reply: expect.stringContaining('call 5'),
    },
  ]);
});

it('takes no fork whose parent stops short of it here', async () => {
  const { baseUrl } = await scriptedEndpoint(script);
  const [here, there] = [await openBench(), await openBench()];
  await here.runModel(baseUrl, 'B-1-01', { maxSteps: 6, maxTotalTokens: 4 * USAGE.total_tokens });
  await carry(here, there);
  here.workspace.db.script("UPDATE episodes SET outcome = 'context_overflow'");
  const [{ id: episode } = { id: '' }] = (await resume(there, null)).episodes;
  await there.finish((await there.api.forks.start({ episode, step: 5 })).run);
  expect(await carry(there, here)).toMatchObject([{ episodes: 0, diverged: ['B-1-01'] }]);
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
