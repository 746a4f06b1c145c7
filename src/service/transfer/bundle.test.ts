import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../authoring/testing/folder';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { BUNDLED_TABLES } from '../../store/bundle/rows';
import { listRuns } from '../../store/runs';
import { openBench } from '../testing/bench';
import { bundleOf, takeBundles } from '../testing/bundles';
import { adoptRuns, type ImportOptions } from './import';

async function openSide() {
  const bench = await openBench();
  const { workspace } = bench;
  const bundle = (...runs: string[]) => bundleOf(bench, runs);
  const take = (files: string[], options?: ImportOptions) => takeBundles(bench, files, options);
  const dump = () =>
    BUNDLED_TABLES.map((table) =>
      workspace.db
        .all<Record<string, unknown>>(`SELECT * FROM ${table}`)
        .map(({ words_row: _, indexed_steps: __, cache_key: ___, ...row }) => JSON.stringify(row))
        .sort(),
    );
  return { ...bench, bundle, take, dump };
}

/** A model's run with a fork, reruns, a mode of its own and a blind tag. */
async function withEverything() {
  const side = await openSide();
  const { api, workspace } = side;
  const endpoint = await scriptedEndpoint(following('move_to_room kitchen', 'turn_left'));
  const { episodes } = await side.runModel(endpoint.baseUrl, 'R-7-03', {
    maxSteps: 3,
    cache: true,
  });
  const episode = episodes[0]?.id ?? '';
  await workspace.runner.finished(
    (await api.forks.start({ episode, step: 2, summary: 'Note 1' })).run,
  );
  await workspace.runner.finished(
    (await api.attribution.start({ run: 'scripted', repeats: 1 })).reruns?.id ?? '',
  );
  await api.diagnosis.course({ episode });
  const { id: mode } = await api.modes.put({ name: 'Dawdles', definition: 'It dawdles.' });
  await api.labels.add({ episode, mode, author: 'first', note: 'Mine' });
  const { id: review } = await api.reviews.create({ name: 'blind', runs: ['scripted'], size: 1 });
  await api.labels.add({ episode, mode: 'none', author: 'first', kind: 'blind', review });
  return { ...side, endpoint, episode, review };
}

it('carries a run whole, and changes nothing the second time', async () => {
  const [here, there] = [await withEverything(), await openSide()];
  const file = await here.bundle('scripted');
  expect(await there.take([file], { trust: true })).toMatchObject([
    { name: 'scripted', episodes: 7, labels: 2 },
  ]);
  expect(there.dump()).toEqual(here.dump());
  expect(BUNDLED_TABLES.filter((_, index) => here.dump()[index]?.length === 0)).toEqual([
    'opinions',
  ]);
  expect(await there.take([file])).toMatchObject([{ episodes: 0, labels: 0 }]);
  expect(there.dump()).toEqual(here.dump());
  expect(await there.api.workspace.search({ text: 'stifling' })).toHaveLength(1);
});

it("merges two people's tags, blind ones too", async () => {
  const [here, there] = [await withEverything(), await openSide()];
  const { episode, review } = here;
  await there.take([await here.bundle('scripted')]);
  await there.api.labels.add({ episode, mode: 'task_fault', author: 'second' });
  await there.api.labels.add({ episode, mode: 'none', author: 'second', kind: 'blind', review });
  await here.take([await there.bundle('scripted')]);
  expect((await here.api.episodes.replay({ episode })).labels.map(({ author }) => author)).toEqual([
    'first',
    'second',
  ]);
  expect((await here.api.reviews.reveal({ review })).agreements).toMatchObject([{ alike: 1 }]);
  expect((await here.api.runs.get({ run: 'scripted' })).untrusted).toEqual([]);
});

it('calls no address that an imported run names, until the user says so', async () => {
  const [here, there] = [await withEverything(), await openSide()];
  const { episode, endpoint } = here;
  const { api } = there;
  await there.take([await here.bundle('scripted')]);
  endpoint.visits.length = 0;
  const attempts = [
    () => api.runs.resume({ run: 'scripted' }),
    () => api.runs.resume({ run: 'scripted/fork-1' }),
    () => api.runs.request({ run: 'scripted' }),
    () => api.forks.start({ episode, step: 1 }),
    () => api.forks.start({ episode, step: 1, model: 'other' }),
    () => api.attribution.start({ run: 'scripted' }),
    () => api.prompts.try({ episode, step: 1, probe: 'planning', prompt: 'Go.' }),
  ];
  for (const attempt of attempts)
    await expect(attempt()).rejects.toThrow(`would call ${endpoint.baseUrl}`);
  expect(endpoint.visits).toEqual([]);
  await there.take([await here.bundle('scripted')], { trust: true });
  await there.workspace.runner.finished((await api.forks.start({ episode, step: 3 })).run);
  expect(endpoint.visits).toHaveLength(2);
});

it('imports nothing from a damaged bundle, nor from a sound one beside it', async () => {
  const [here, there] = [await withEverything(), await openSide()];
  const sound = await here.bundle('scripted');
  const bytes = readFileSync(sound);
  const text = gunzipSync(bytes).toString();
  const unsealed = text.slice(0, text.lastIndexOf('{"sha256"'));
  const resealed = (from: string | RegExp, to: string) => {
    const body = unsealed.replace(from, to);
    return gzipSync(
      `${body}${JSON.stringify({ sha256: createHash('sha256').update(body).digest('hex') })}\n`,
    );
  };
  const damages: [Buffer, string][] = [
    [bytes.subarray(0, bytes.length - 400), 'cut short'],
    [gzipSync(unsealed), 'cut short'],
    [Buffer.from(bytes.map((byte, index) => (index === 9000 ? byte ^ 1 : byte))), 'damaged'],
    [gzipSync(text.replace('Mine', 'Ours')), 'checksum'],
    [Buffer.from('run,episode\n'), 'not a PRISM Workbench bundle'],
    [resealed(/"format":\d+/, '"format":999'), 'A newer PRISM Workbench'],
    [resealed(/\["steps".*\n/, ''), 'lacks some of its steps'],
    [resealed('"outcome":"step_limit"', '"outcome":"triumph"'), 'outcome'],
    [resealed('{\\"id\\":\\"apartment_1', '{\\"id\\":\\"apartment_9'), 'does not match its hash'],
    [resealed('["runs",{', '["runs",{"id) --":1,'), 'has a column'],
    [resealed('"detail":"{', '"detail":"'), 'damaged'],
  ];
  for (const [damaged, why] of damages) {
    const file = join(scratchFolder(), 'damaged');
    writeFileSync(file, damaged);
    await expect(there.take([sound, file])).rejects.toThrow(
      new RegExp(`${why}.*Nothing was imported`),
    );
  }
  expect(there.dump().flat()).toEqual([]);
});

it('merges shards, in any order, into the unsharded run', async () => {
  const request = {
    agent: 'random',
    name: 'dice',
    tasks: 'B-3-0?',
    repeats: 2,
    seed: 4,
    maxSteps: 3,
  } as const;
  const shardOf = async (shard: string) => {
    const side = await openSide();
    await side.run({ ...request, shard });
    return side.bundle('dice');
  };
  const whole = await (await openSide()).run(request);
  const { take, finish } = await openSide();
  const second = await shardOf('2/3');
  await take([await shardOf('3/3'), second]);
  expect((await finish('dice')).warnings).toContainEqual(
    expect.stringContaining('only shards 2, 3 of 3'),
  );
  await take([await shardOf('1/3'), second]);

  const record = ({ report, manifest, warnings, replays }: typeof whole) => [
    report,
    manifest,
    warnings,
    replays.map(({ id: _, run: __, ...replay }) => replay),
  ];
  expect(record(await finish('dice'))).toEqual(record(whole));
  // The same shard played again is another execution, and must not be lost or counted twice.
  expect(await take([await shardOf('1/3')])).toMatchObject([
    { name: 'dice (2)', renamedFrom: 'dice', episodes: 6 },
  ]);
});

it('takes a run further that was finished elsewhere', async () => {
  const [here, there] = [await openSide(), await openSide()];
  const { baseUrl } = await scriptedEndpoint(following('turn_left'));
  await here.runModel(baseUrl, 'R-7-03', { maxSteps: 4, maxTotalTokens: 300 });
  await there.take([await here.bundle('scripted')], { trust: true });
  await there.api.runs.resume({ run: 'scripted', maxTotalTokens: null });
  const finished = await there.finish('scripted');
  await here.take([await there.bundle('scripted')]);
  const { replays, status, spent } = await here.finish('scripted');
  expect([replays, status, spent.tokens]).toEqual([finished.replays, 'finished', 880]);
});

it('lets no retried shard draw the later parts away, or count twice', async () => {
  const part = async (shard: string) => {
    const side = await openSide();
    await side.run({ agent: 'oracle', name: 'big', tasks: 'B-3-01,B-3-02,B-3-03', shard });
    return side.bundle('big');
  };
  const [first, second, retried, third] = [
    await part('1/3'),
    await part('2/3'),
    await part('2/3'),
    await part('3/3'),
  ];
  const [here, there] = [await openSide(), await openSide()];
  await here.take([first, second, retried, third]);
  await there.take([first, retried]);
  expect(await here.take([await there.bundle('big')])).toMatchObject([
    { episodes: 0, diverged: ['B-3-02'] },
  ]);
  expect((await here.api.runs.list()).map(({ name, total }) => `${name}: ${total}`).sort()).toEqual(
    ['big (2): 1', 'big: 3'],
  );
});

it("counts no rerun twice when two people have attributed one failure, and takes the other's further ones", async () => {
  const [here, there] = [await openSide(), await openSide()];
  const { baseUrl } = await scriptedEndpoint(following('turn_left'));
  await here.runModel(baseUrl, 'R-7-03', { maxSteps: 3 });
  await there.take([await here.bundle('scripted')], { trust: true });
  for (const [{ api, workspace }, repeats] of [
    [here, 1],
    [there, 3],
  ] as const)
    await workspace.runner.finished(
      (await api.attribution.start({ run: 'scripted', repeats })).reruns?.id ?? '',
    );
  await here.take([await there.bundle('scripted')]);
  const { overall, episodes } = await here.api.attribution.report({ run: 'scripted' });
  expect([overall.causes, episodes[0]?.reruns.length]).toEqual([{ planning: 1 }, 15]);
});

it('takes a corrected note, and does not take the older one back', async () => {
  const [here, there] = [await openSide(), await openSide()];
  const { episodes } = await here.run({
    agent: 'random',
    name: 'dice',
    tasks: 'B-3-01',
    maxSteps: 1,
  });
  const tag = { episode: episodes[0]?.id ?? '', mode: 'none', author: 'first' };
  await here.api.labels.add({ ...tag, note: 'It is the lamp.' });
  const older = await here.bundle('dice');
  await there.take([older]);
  await here.api.labels.add({ ...tag, note: 'No, the tv.' });
  expect(await there.take([await here.bundle('dice')])).toMatchObject([{ notes: 1 }]);
  await there.take([older]);
  expect((await there.finish('dice')).episodes[0]?.labels).toMatchObject([{ note: 'No, the tv.' }]);
});

it('commits an import in many writes, and shows none of it before the last', async () => {
  const [here, there] = [await openSide(), await openSide()];
  await here.run({ agent: 'random', name: 'dice', tasks: 'B-3-01', repeats: 100, maxSteps: 1 });
  await there.api.runs.list();
  const seen: [stored: number, shown: number][] = [];
  const work = adoptRuns([here.workspace.db], there.workspace.db, {});
  const reader = (await openBench(there.database)).workspace.db;
  while (!there.workspace.db.write(() => work.next()).done)
    seen.push([reader.all('SELECT 1 FROM episodes').length, listRuns(reader).length]);
  expect(new Set(seen.map(([stored]) => stored)).size).toBeGreaterThan(50);
  expect(new Set(seen.map(([, shown]) => shown))).toEqual(new Set([0]));
  expect(listRuns(reader)).toMatchObject([{ name: 'dice' }]);
});
