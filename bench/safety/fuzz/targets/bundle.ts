import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { following, scriptedEndpoint } from '../../../../src/models/testing/endpoint';
import type { Service } from '../../../../src/service/service';
import { exportRuns } from '../../../../src/service/transfer/export';
import { importBundles } from '../../../../src/service/transfer/import';
import { taskWith } from '../../../../src/sim/testing/apartment';
import { BUNDLED_TABLES, rowsWhere } from '../../../../src/store/bundle/rows';
import { textsOf } from '../../../../src/store/exchanges';
import { inFormatSix, withForgedCall, withOpenCalls } from '../bundle-calls';
import { bodyOf, signed, unpacked } from '../bundle-rows';
import { corruptBytes } from '../corrupt-bytes';
import { pick, type Damage, type Note } from '../damage';
import { editValue } from '../edit-value';
import { FLAT } from '../flat';
import type { Json } from '../oddities';
import { readRuns } from '../read-runs';
import { openScratch } from '../service';
import { readThenUse, type Bench, type Target } from '../target';

const TASK = taskWith({
  apartment: 'flat.json',
  instruction: 'Open the refrigerator, and then take the cup.',
  start: { room: 'kitchen' },
  goal: [
    { id: 'a', object: 'refrigerator', visited: true },
    { id: 'b', object: 'cup', holding: true, after: ['a'] },
  ],
});

const OPINION =
  '{"evidence": [{"step": 1, "observation": "It left."}], "mode": "none", "onset": 1}';

/** A scripted model's failure, with a row in every table: a fork, reruns, a mode, tags and an opinion. */
async function soundBundle(bench: Bench): Promise<Buffer> {
  const { api, workspace } = await openScratch(bench, 'origin');
  const play = following('move_to cup_1', 'pick_up cup_1', 'open cup_1');
  const { baseUrl } = await scriptedEndpoint(
    (request) => (['memory', 'planning'].includes(request.probe) ? play(request) : OPINION),
    {},
    (close) => bench.after(close as () => void),
  );
  const tasks = join(bench.folder, 'task.json');
  writeFileSync(join(bench.folder, 'flat.json'), JSON.stringify(FLAT));
  writeFileSync(tasks, JSON.stringify(TASK));

  const model = { model: 'scripted', baseUrl };
  const { id: run } = await api.runs.start({
    ...model,
    agent: 'llm',
    name: 'sound',
    tasks,
    maxSteps: 3,
    shard: '1/1',
  });
  await workspace.runner.finished(run);
  const episode = (await api.episodes.list({ run }))[0]?.id ?? '';
  await workspace.runner.finished(
    (await api.forks.start({ episode, step: 2, summary: 'Note 1' })).run,
  );
  await workspace.runner.finished(
    (await api.attribution.start({ run, repeats: 1 })).reruns?.id ?? '',
  );
  await api.diagnosis.course({ episode });
  await api.diagnosis.ask({ episode, ...model });
  const { id: mode } = await api.modes.put({ name: 'Dawdles', definition: 'It dawdles.' });
  await api.labels.add({ episode, mode, step: 1, endStep: 2, author: 'first', note: 'Mine' });
  const { id: review } = await api.reviews.create({ name: 'blind', runs: [run], size: 1 });
  await api.labels.add({ episode, mode: 'none', author: 'first', kind: 'blind', review });
  return buffer(exportRuns(workspace, { runs: [run], format: 'bundle' }));
}

type Forms = readonly [packed: Record<string, Json>, open: Json, old: Json];

/** Corrupts the compressed bytes, the text under a stale or a recomputed checksum, or one model call. */
function damagedBundle(forms: Forms, { edits, corruptions, document }: Damage, note: Note): Buffer {
  const layer = document % 6;
  const corrupt = (at: number, bytes: Buffer | string): Buffer =>
    corruptBytes(bytes, at === layer ? corruptions : [], (change) =>
      note(`layer ${at}: ${change}`),
    );
  const [first] = corruptions;
  note(`form ${document % forms.length}`);
  const rows =
    first && layer > 2
      ? withForgedCall(forms[0], first, note)
      : editValue(pick(forms, document), edits, forms, note);
  return corrupt(0, gzipSync(corrupt(1, signed(corrupt(2, bodyOf(rows)))), { level: 1 }));
}

/** As another process would read them, which has none of their links in its cache. */
function readChains({ workspace: { db } }: Service): void {
  const calls = rowsWhere(db, 'calls', 'true ORDER BY rowid', {});
  for (const [episode, own] of Map.groupBy(calls, (call) => String(call.episode))) {
    const packed = own.map(({ step, exchange }) => ({
      step: Number(step),
      exchange: exchange as Buffer,
    }));
    for (const { text } of textsOf(episode, packed)) JSON.parse(text.toString());
  }
}

function dump({ workspace }: Service): string {
  return JSON.stringify(BUNDLED_TABLES.map((table) => rowsWhere(workspace.db, table, 'true', {})));
}

/** A bundle, imported without trust into a new database or one that has its run, and then only read. */
export const bundle: Target = async (bench) => {
  const original = await soundBundle(bench);
  const sound = unpacked(original);
  const forms = [sound, withOpenCalls(sound), inFormatSix(sound)] as const;
  return async (damage, note) => {
    const folder = mkdtempSync(join(bench.folder, 'case-'));
    const service = await openScratch({ folder, after: () => undefined }, 'import');
    const take = (bytes: Buffer): Promise<unknown> => {
      const file = join(folder, 'run.prism');
      writeFileSync(file, bytes);
      return importBundles(service.workspace.database, [{ file, name: 'run.prism' }], {});
    };
    try {
      if (damage.variant % 5 === 0) {
        note('onto the sound run');
        await take(original);
      }
      const before = dump(service);
      const bytes = damagedBundle(forms, damage, note);
      const refusal = await readThenUse(
        () => take(bytes),
        () => {
          readChains(service);
          return readRuns(service);
        },
      );
      if (refusal !== null && dump(service) !== before)
        throw new Error('A refused import changed something.');
      return refusal;
    } finally {
      await service.workspace.close();
      rmSync(folder, { recursive: true });
    }
  };
};
