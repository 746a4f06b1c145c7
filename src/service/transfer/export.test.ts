import { text } from 'node:stream/consumers';
import papa from 'papaparse';
import { expect, it } from 'vitest';
import { scriptedEndpoint } from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';
import { exportRuns } from './export';
import type { ExportRequest } from './requests';

const AWKWARD = '=HYPERLINK("x"), <script>alert(1)</script>\nSecond line, é';

async function withAwkwardText() {
  const bench = await openBench();
  const { baseUrl } = await scriptedEndpoint(({ probe }) =>
    JSON.stringify(probe === 'memory' ? { memory: AWKWARD } : { action: 'turn_left', target: -5 }),
  );
  const { episodes } = await bench.runModel(baseUrl, 'R-7-03,B-3-01', {
    maxSteps: 2,
    name: '@<b>run',
  });
  await bench.api.labels.add({
    episode: episodes[0]?.id ?? '',
    mode: 'none',
    note: AWKWARD,
    author: '+me',
  });
  const exported = (request: Partial<ExportRequest>) =>
    text(exportRuns(bench.workspace, { runs: ['@<b>run'], format: 'csv', ...request }));
  return { ...bench, exported };
}

it('writes the same records as CSV and as JSON Lines, and keeps formulas text in CSV', async () => {
  const { exported } = await withAwkwardText();
  const read = async (table: ExportRequest['table']) => {
    const { data, meta } = papa.parse<object>(await exported({ table }), {
      header: true,
      skipEmptyLines: true,
    });
    const lines = (await exported({ table, format: 'jsonl' }))
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([meta.fields, data.length]).toEqual([Object.keys(lines[0]), lines.length]);
    return [data.length, data[0], lines[0]];
  };
  expect(await read('episodes')).toMatchObject([
    2,
    { run: "'@<b>run", notes: `'${AWKWARD}`, tokens: '440' },
    { notes: AWKWARD, tokens: 440 },
  ]);
  expect(await read('steps')).toMatchObject([
    4,
    { summary: `'${AWKWARD}`, target: '-5', delta: '[]' },
    { summary: AWKWARD, target: -5, delta: [] },
  ]);
  expect(await read('tags')).toMatchObject([1, { author: "'+me" }, { author: '+me' }]);
  expect(await read('calls')).toMatchObject([
    8,
    { step: '1', probe: 'memory' },
    {
      messages: [{ role: 'system' }, { role: 'user' }],
      reply: JSON.stringify({ memory: AWKWARD }),
    },
  ]);
});

it('writes a comparison as one page that fetches nothing and runs nothing', async () => {
  const { exported, run } = await withAwkwardText();
  await run({ agent: 'oracle', name: 'ceiling', tasks: 'R-7-03,B-3-01' });
  const page = await exported({ format: 'html', runs: ['@<b>run', 'ceiling'] });
  expect(page).not.toMatch(/<script|<b>run|src=|href="[^#]|url\(/);
  for (const part of [
    '&lt;script&gt;alert(1)',
    'differs from the second by −100.0 points',
    'The fan is off, not on',
    'ceiling (privileged)',
  ])
    expect(page).toContain(part);
});

it('writes what stood when it began, and refuses before the first byte', async () => {
  const { api, workspace } = await withAwkwardText();
  const pieces = exportRuns(workspace, { runs: ['@<b>run'], format: 'inspect' });
  const first = String((await pieces.next()).value);
  await api.runs.remove({ run: '@<b>run' });
  expect(JSON.parse(first + (await text(pieces))).samples).toHaveLength(2);
  await expect(api.transfer.export({ runs: ['@<b>run'], format: 'csv' })).rejects.toThrow(
    'There is no run',
  );
});

it.each<Partial<ExportRequest>>([
  { format: 'inspect' },
  { format: 'jsonl', table: 'calls' },
  { format: 'jsonl', table: 'steps' },
])('writes half an emoji so that a strict reader takes it, as %j', async (request) => {
  const { runModel, workspace } = await openBench();
  const { baseUrl } = await scriptedEndpoint(() => '{"memory": "Cut \ud83d", "action": "\\ud83d"}');
  await runModel(baseUrl, 'R-7-03', { maxSteps: 1 });
  const written = await text(
    exportRuns(workspace, { runs: ['scripted'], format: 'csv', ...request }),
  );
  expect(written).toContain('Cut \ufffd');
  expect(written).not.toMatch(/(?<!\\)\\ud83d/);
});

it('marks a lone shard in the Inspect log, and keeps a name from reversing a report', async () => {
  const { run, workspace } = await openBench();
  const { id } = await run({
    agent: 'random',
    name: 'a\u202eb',
    tasks: 'B-3-01,B-3-02',
    shard: '1/2',
    maxSteps: 1,
  });
  const exported = (format: ExportRequest['format']) =>
    text(exportRuns(workspace, { runs: [id], format }));
  expect(JSON.parse(await exported('inspect')).eval.task_display_name).toContain('1 of 2 shards');
  expect(await exported('html')).toContain('<h1>ab</h1>');
});
