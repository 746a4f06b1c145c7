import { expect, it, vi } from 'vitest';
import { comparisonWarnings } from '../../analysis/rerun-words';
import { scriptedEndpoint } from '../../models/testing/endpoint';
import { LOOK, LOOK_VERSION } from '../../records/look';
import { AgentPort } from '../protocol/agent-port';
import { openBench, type Bench } from '../testing/bench';
import { carrying } from '../testing/bundles';

const IMAGE = 'data:image/png;base64,AAAA';
const CALL = {
  messages: [{ role: 'user', content: [{ type: 'image_url', image_url: { url: IMAGE } }] }],
};
const MIXED = `Its pictures are of looks 1 and ${LOOK_VERSION}`;

async function benchWithCamera(): Promise<Bench> {
  const bench = await openBench();
  vi.spyOn(bench.workspace.runner.camera, 'open').mockResolvedValue();
  vi.spyOn(bench.workspace.runner.camera, 'take').mockResolvedValue(IMAGE);
  return bench;
}

async function play({ workspace }: Bench, run: string, image: boolean, task = 'B-1-01') {
  const port = new AgentPort(workspace, { run });
  for (const message of [
    { op: 'reset', task, image },
    { op: 'step', action: 'turn_left', calls: image ? [CALL] : [] },
    { op: 'close' },
  ])
    expect((await port.handle(JSON.stringify(message))).error).toBeUndefined();
}

/** Leaves the runs as a version that knew no looks stored them. */
function forgetLooks({ workspace: { db } }: Bench): void {
  db.run('DELETE FROM run_remarks WHERE model = :look', { look: LOOK });
}

it('records the look of a run with pictures, and warns of a comparison across looks', async () => {
  const bench = await benchWithCamera();
  await play(bench, 'old', true);
  forgetLooks(bench);
  await play(bench, 'new', true);
  await play(bench, 'blind', false);
  const compare = (a: string, b: string) => bench.api.runs.compare({ a, b });

  const across = await compare('new', 'old');
  expect(across.differences).toEqual([{ key: 'look', a: String(LOOK_VERSION), b: '1' }]);
  expect(comparisonWarnings(across.a, across.b)).toEqual([
    expect.stringContaining(`"new" saw pictures of look ${LOOK_VERSION}, and "old" of look 1`),
  ]);
  const { a, b } = await compare('new', 'blind');
  expect(b.manifest).not.toHaveProperty('look');
  expect([...comparisonWarnings(a, b), ...comparisonWarnings(a, a)]).toEqual([]);

  await play(bench, 'old', true, 'B-1-02');
  expect(await bench.api.runs.get({ run: 'old' })).toMatchObject({
    manifest: { look: `1,${LOOK_VERSION}` },
    warnings: [expect.stringContaining(MIXED)],
  });
});

it('warns of a vlm run that is resumed under another look', async () => {
  const bench = await benchWithCamera();
  const { baseUrl } = await scriptedEndpoint(({ probe }) =>
    JSON.stringify(
      { perception: { objects: [] }, memory: { summary: 'Here.', target_room: 'kitchen' } }[
        probe
      ] ?? {
        action: 'turn_left',
        target: null,
      },
    ),
  );
  const settings = { preset: 'vlm', maxSteps: 4, maxTotalTokens: 400 } as const;
  const paused = await bench.runModel(baseUrl, 'B-1-01', settings);
  expect([paused.status, paused.manifest.look]).toEqual(['unfinished', String(LOOK_VERSION)]);
  expect(paused.manifest.servedBy).toBeNull();

  forgetLooks(bench);
  expect((await bench.api.runs.get({ run: paused.id })).manifest.look).toBe('1');
  await bench.api.runs.resume({ run: paused.id, maxTotalTokens: 100_000 });
  expect((await bench.finish(paused.id)).warnings).toContainEqual(expect.stringContaining(MIXED));
});

it('keeps both looks when an older part of a run is merged with a newer', async () => {
  const [older, newer] = [await benchWithCamera(), await benchWithCamera()];
  await play(older, 'parts', true);
  forgetLooks(older);
  await play(newer, 'parts', true, 'B-1-02');
  await carrying('parts', { merge: true })(newer, older);
  expect((await older.api.runs.get({ run: 'parts' })).manifest.look).toBe(`1,${LOOK_VERSION}`);
});
