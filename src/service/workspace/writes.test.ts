import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { following, scriptedEndpoint, send } from '../../models/testing/endpoint';
import { Connection } from '../../store/connection';
import { takeLease } from '../../store/leases';
import { openBench } from '../testing/bench';

const idle = following('turn_left');
const PATIENT = 60_000;

it('keeps an answer while another program holds the lock, and says what it waits for', async () => {
  const { api, runModel, database } = await openBench();
  await api.runs.list();
  const other = new Database(database);
  onTestFinished(() => void other.close());
  const { baseUrl, requests } = await scriptedEndpoint((request) => {
    if (requests.length === 1) other.exec('BEGIN IMMEDIATE');
    return idle(request);
  });
  const running = runModel(baseUrl, 'R-7-02', { maxSteps: 1 });
  await vi.waitUntil(async () => (await api.runs.list())[0]?.lockedSince, PATIENT);
  other.exec('ROLLBACK');
  expect([await running, requests.length]).toMatchObject([
    { status: 'finished', spent: { tokens: 220 } },
    2,
  ]);
});

it("shows another process a rate limit with the server's words, until the wait ends", async () => {
  const { runModel, database } = await openBench();
  const { baseUrl } = await scriptedEndpoint((_, to) =>
    send(to, 429, { error: { message: 'Try again in 10m.' } }),
  );
  const running = runModel(baseUrl, 'R-7-02', { attempts: 4 });
  const { api } = await openBench(database);
  const wait = await vi.waitUntil(async () => (await api.runs.list())[0]?.waits[0], PATIENT);
  expect(wait).toMatchObject({
    cause: 'retry',
    attempt: 2,
    attempts: 4,
    error: expect.stringContaining('Try again in 10m.'),
  });
  expect(wait.until - wait.since).toBeCloseTo(600_000, -4);
  await api.runs.pause({ run: 'scripted' });
  expect((await running).waits).toEqual([]);
});

it('holds a lease for as long as its lock, whatever its process id and the clock say', async () => {
  const { api, run, database } = await openBench();
  const { id } = await run({ agent: 'random', name: 'dice', tasks: 'B-3-01', maxSteps: 1 });
  const holder = new Connection(database, false);
  onTestFinished(() => holder.close());
  holder.write(() => takeLease(holder, id));
  holder.run('UPDATE leases SET renewed_at = 0');
  expect((await api.runs.get({ run: id })).status).toBe('running');
  holder.run('UPDATE leases SET renewed_at = :now', { now: Date.now() });
  holder.holder.release();
  expect((await api.runs.get({ run: id })).status).toBe('finished');
});

it('shrinks the file when a run is removed, and does not quote its id afterwards', async () => {
  const { api, run, database } = await openBench();
  const { id } = await run({ agent: 'random', name: 'dice', tasks: 'B-3-0?', repeats: 4 });
  const { after: full } = await api.workspace.compact();
  await api.runs.remove({ run: id });
  expect(statSync(database).size).toBeLessThan(full / 2);
  await expect(api.runs.get({ run: id })).rejects.toThrow(/^There is no run with that id/);
});

it('makes no file named :memory:', () => {
  expect(() => new Connection(':memory:', true)).toThrow('Give a file');
});
