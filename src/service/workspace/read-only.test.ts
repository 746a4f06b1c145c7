import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../authoring/testing/folder';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';
import { exportRuns } from '../transfer/export';

/** A place in an SQLite file's header. A write version above 2 makes it read-only, even for root. */
const WRITE_VERSION = 18;

type Bench = Awaited<ReturnType<typeof openBench>>;

async function readingsOf({ api, workspace }: Bench, episode: string) {
  const run = 'scripted';
  const exported = async (format: 'csv' | 'jsonl') =>
    String(await buffer(exportRuns(workspace, { runs: [run], format })));
  return {
    runs: await api.runs.list(),
    tables: await api.runs.tables({ runs: [run] }),
    comparison: await api.runs.compare({ a: run, b: run }),
    verified: await api.runs.verify({ run }),
    episodes: await api.episodes.list({ run }),
    calls: await api.episodes.calls({ episode, step: 1 }),
    diagnosis: await api.diagnosis.get({ episode }),
    course: await api.diagnosis.course({ episode }),
    attribution: await api.attribution.status({ run }),
    estimate: await api.attribution.estimate({ run }),
    reviews: await api.reviews.list(),
    hits: await api.workspace.search({ text: 'note' }),
    csv: await exported('csv'),
    jsonl: await exported('jsonl'),
  };
}

it('reads from a read-only file all that it would have caught up on in another', async () => {
  const writer = await openBench();
  const { baseUrl } = await scriptedEndpoint(
    following('move_to_room kitchen', 'move_to_room study'),
  );
  const { episodes } = await writer.runModel(baseUrl, 'R-7-03,B-3-01', { maxSteps: 12 });
  const { id: review } = await writer.api.reviews.create({
    name: 'blind',
    runs: ['scripted'],
    size: 2,
  });
  for (const { id: episode } of episodes)
    await writer.api.labels.add({ episode, mode: 'none', kind: 'blind', review, author: 'first' });
  writer.workspace.db.script(`
    UPDATE episodes SET detectors = 0, suggestions = '[]', indexed_steps = -1;
    UPDATE episodes SET words_row = NULL WHERE task = 'B-3-01';
    DELETE FROM run_digests;
    PRAGMA wal_checkpoint(TRUNCATE)`);
  const file = join(scratchFolder(), 'read-only.db');
  const bytes = readFileSync(writer.database).fill(3, WRITE_VERSION, WRITE_VERSION + 1);
  writeFileSync(file, bytes);
  const reader = await openBench(file);
  expect([reader, writer].map(({ workspace }) => workspace.db.isReadOnly())).toEqual([true, false]);

  const episode = episodes[0]?.id ?? '';
  const readings = await readingsOf(reader, episode);
  expect(readings).toEqual(await readingsOf(writer, episode));
  expect(readings).toMatchObject({
    episodes: Array(2).fill({ suggestions: [{ mode: 'exploratory_deadlock' }] }),
    reviews: [{ withSuggestions: [{ episodes: 2 }] }],
    hits: Array(2).fill({ where: 'summary' }),
  });
  for (const format of ['bundle', 'html', 'inspect'] as const)
    await buffer(exportRuns(reader.workspace, { runs: ['scripted'], format }));
  expect(readFileSync(file).equals(bytes)).toBe(true);
});
