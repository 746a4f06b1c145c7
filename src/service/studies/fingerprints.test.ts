/** The hashes here are the ones that the release of format 8 stored. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeAll, expect, it } from 'vitest';
import { describeImport } from '../../analysis/imported-run';
import { scratchFolder } from '../../authoring/testing/folder';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { cellFingerprint } from '../../records/settings/fingerprint';
import { runSettingsSchema } from '../../records/settings/schema';
import { loadPhysics } from '../../sim/physics/rapier';
import { shardOf } from '../runs/shards';
import { provedTasks } from '../tasks/prove';
import { openBench } from '../testing/bench';
import { exportRuns } from '../transfer/export';
import { importBundles } from '../transfer/import';

const PLAY = { tasks: 'B-1-01,B-1-02', maxSteps: 3 };
const LLM = { agent: 'llm', model: 'm', baseUrl: 'http://127.0.0.1:8089/v1', memoryPrompt: 'v1' };

const settings = (more: object) => runSettingsSchema.parse({ name: 'x', ...PLAY, ...more });

beforeAll(loadPhysics);

it('knows a released study’s cell, whatever cannot change its results', () => {
  const cell = (more = {}) => cellFingerprint(settings({ ...LLM, ...more }));
  const alike = [
    {},
    { timeout: 5, attempts: 1, apiKeyEnv: 'K', concurrency: 2, maxCost: 1, thought: false },
  ];
  expect(alike.map(cell)).toEqual(['63f17e48e4dfaa1f', '63f17e48e4dfaa1f']);
  const others = [
    {},
    { topP: 1 },
    { thought: true },
    { memoryPrompt: 'v2' },
    { extraBody: { attempts: 1 } },
    { extraBody: { attempts: 2 } },
  ];
  expect(new Set(others.map(cell)).size).toBe(others.length);
});

it('knows a released shard’s other parts, at any address', async () => {
  const tasks = await provedTasks(PLAY.tasks);
  const of = (more: object) => shardOf(settings({ shard: '2/2', ...more }), tasks).shards?.of;
  expect(of({ name: 'sh-symbolic', agent: 'symbolic' })).toBe('3c309843b2ee34d4');
  expect(
    of({
      name: 'sh-llm',
      ...LLM,
      baseUrl: 'http://127.0.0.1:2/v1',
      price: { prompt: 1, reply: 1 },
    }),
  ).toBe('668a914825284f69');
});

it('resumes a study under the built-in prompt that it began with, and gives that to a model added later', async () => {
  const { api, finish } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint(following('turn_left'));
  const start = async (more: object) => {
    const runs = await api.studies.start({ name: 's', models: ['m'], baseUrl, ...PLAY, ...more });
    return Promise.all(runs.map(({ id }) => finish(id)));
  };
  const examples = () =>
    new Set(
      requests
        .splice(0)
        .flatMap(({ system }) => /So far the metronome|No action has achieved/.exec(system) ?? []),
    );

  const [begun] = await start({ memoryPrompt: 'v1', maxTotalTokens: 100 });
  expect(begun?.status).toBe('unfinished');
  expect(await start({ models: ['m', 'n'], maxTotalTokens: null })).toMatchObject([
    { id: begun?.id, status: 'finished' },
    { status: 'finished' },
  ]);
  expect(examples()).toEqual(new Set(['So far the metronome']));
  await start({ name: 'new' });
  expect(examples()).toEqual(new Set(['No action has achieved']));
});

it('says which setting keeps a shard from joining the others', async () => {
  const { baseUrl } = await scriptedEndpoint(following('turn_left'));
  const [here, there] = [await openBench(), await openBench()];
  await here.runModel(baseUrl, PLAY.tasks, { maxSteps: 1, shard: '1/2', memoryPrompt: 'v1' });
  await there.runModel(baseUrl, PLAY.tasks, { maxSteps: 1, shard: '2/2', timeout: 5 });
  const file = join(scratchFolder(), 'part.prism');
  writeFileSync(
    file,
    await buffer(exportRuns(there.workspace, { runs: ['scripted'], format: 'bundle' })),
  );
  const imported = await importBundles(here.workspace.database, [{ file, name: file }], {});
  expect(imported.map(describeImport)).toEqual([
    expect.stringContaining('they differ in memoryPrompt.'),
  ]);
});
