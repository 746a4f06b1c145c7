/** Bundles whose checksum and hashes are true, but whose rows are not. */
import { hash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { deflateSync, gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { scratchFile } from '../../authoring/testing/folder';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { contentHash } from '../../store/contents';
import { openBench } from '../testing/bench';
import { exportRuns } from './export';
import { importBundles } from './import';

let sound: string | undefined;

async function soundText() {
  const { runModel, workspace } = await openBench();
  const { baseUrl } = await scriptedEndpoint(following('turn_left'));
  await runModel(baseUrl, 'R-7-03', { maxSteps: 3 });
  const bundle = await buffer(exportRuns(workspace, { runs: ['scripted'], format: 'bundle' }));
  return gunzipSync(bundle).toString();
}

async function openForgery() {
  sound ??= await soundText();
  const [heading, ...lines] = sound
    .trim()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  const rows = (table: string) => lines.filter(([name]) => name === table).map(([, row]) => row);
  const [episode] = rows('episodes');
  function addContent(value: unknown) {
    const json = JSON.stringify(value);
    const key = contentHash(json);
    lines.push(
      ['contents', { hash: key, json }],
      ['run_contents', { hash: key, run: episode.run }],
    );
    return key;
  }
  return {
    heading,
    lines,
    rows,
    episode,
    addContent,
    changeContent: (column: 'scene' | 'setup', change) => {
      const value = JSON.parse(rows('contents').find((row) => row.hash === episode[column]).json);
      change(value);
      episode[column] = addContent(value);
    },
  };
}

type Forgery = Awaited<ReturnType<typeof openForgery>>;

async function take({ heading, lines }: Forgery, bench?: Awaited<ReturnType<typeof openBench>>) {
  const body = [heading, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('');
  const end = JSON.stringify({ sha256: hash('sha256', body) });
  const file = scratchFile('forged', gzipSync(body + end));
  const { workspace } = bench ?? (await openBench());
  return importBundles(workspace.database, [{ file, name: 'forged.prism' }], {});
}

function patch(row, column: string, fields: object) {
  row[column] = JSON.stringify({ ...JSON.parse(row[column]), ...fields });
}

const packed = (text: string) => ({ base64: deflateSync(text, { level: 1 }).toString('base64') });

function toFormatSix({ heading, rows }: Forgery, prompt: unknown) {
  heading.format = 6;
  for (const row of [...rows('runs'), ...rows('calls')]) {
    delete row.cached_prompt_tokens;
    delete row.cached_prompt_cost;
  }
  for (const episode of rows('episodes')) {
    delete episode.family;
    delete episode.level;
    delete episode.pair;
    delete episode.step_limit;
  }
  for (const call of rows('calls')) {
    delete call.exchange;
    Object.assign(call, { prompt: JSON.stringify(prompt), raw_usage: 'null' });
  }
}

it('imports what is only signed anew, in this format and in format 6', async () => {
  const forgery = await openForgery();
  expect(await take(forgery)).toMatchObject([{ episodes: 1 }]);
  toFormatSix(forgery, [['user', forgery.addContent('Go.')]]);
  expect(await take(forgery)).toMatchObject([{ episodes: 1 }]);
});

it('has verify report a task that makes no sense in its scene', async () => {
  const [forgery, bench] = [await openForgery(), await openBench()];
  forgery.changeContent(
    'setup',
    ({ definition }) => (definition.goal = [{ object: 'zebra', visited: true }]),
  );
  await take(forgery, bench);
  expect(JSON.stringify(await bench.api.runs.verify({ run: 'scripted' }))).toMatch(
    /"step":0,.*zebra/,
  );
});

it.each<[string, (forgery: Forgery) => unknown, RegExp]>([
  [
    'a row without its columns',
    ({ lines }) => lines.unshift(['runs', { id: 'x' }]),
    /Line 2: NOT NULL constraint failed: runs.name/,
  ],
  [
    'a line of endless cells',
    ({ lines }) => lines.unshift(Array(200_000).fill(0)),
    /Line 2: It is no row of a table/,
  ],
  [
    'settings of the wrong type',
    ({ rows }) => patch(rows('runs')[0], 'config', { repeats: {} }),
    /Run "scripted": config.repeats: Expected a number/,
  ],
  [
    'a count below zero',
    ({ episode }) => (episode.refusals = -1),
    /episode of R-7-03: Its row: refusals: Expected at least 0/,
  ],
  [
    'an object that rests on itself',
    ({ changeContent }) =>
      changeContent('scene', ({ objects: [first] }) => (first.parent = first.id)),
    /Its scene: .* which is not listed before it/,
  ],
  [
    'a room a thousand kilometres wide',
    ({ changeContent }) => changeContent('scene', ({ rooms }) => (rooms[0].polygon[0][0] = 1e6)),
    /Its scene: rooms\[0\].polygon\[0\]\[0\]: Expected at most 50/,
  ],
  [
    'a scene of endless faults',
    ({ changeContent }) =>
      changeContent('scene', (scene) => (scene.objects = Array(600_000).fill({}))),
    /Its scene: It has faults, and is too large to list them/,
  ],
  [
    'a start in no room',
    ({ changeContent }) => changeContent('setup', ({ start }) => (start.room = 'moon')),
    /Its task: start.room: The scene has no such room/,
  ],
  [
    'a step that sees no object of the scene',
    ({ rows }) => patch(rows('steps')[1], 'detail', { visible: ['zebra_1'] }),
    /Step 2: visible\[0\]: The scene has no such object/,
  ],
  [
    'a step that is nested too deeply to export',
    ({ rows }) =>
      patch(rows('steps')[0], 'detail', { more: JSON.parse('['.repeat(600) + ']'.repeat(600)) }),
    /Step 1: It is nested too deeply/,
  ],
  [
    "a call's damaged bytes",
    ({ rows }) => (rows('calls')[2].exchange = { base64: 'AAAA' }),
    /Episode [\w-]{36}: A model call cannot be unpacked/,
  ],
  [
    'a chain of calls with a gap, though this process knows the missing link',
    ({ lines }) =>
      lines.splice(
        lines.findIndex(([table]) => table === 'calls'),
        1,
      ),
    /Episode [\w-]{36}: A model call cannot be unpacked/,
  ],
  [
    'a reply that is no text',
    ({ rows }) => (rows('calls').at(-1).exchange = packed('{"messages": [], "reply": 7}')),
    /The calls of step 3: \[1\].reply: Expected text/,
  ],
  [
    'a call at a step that was never taken',
    ({ rows }) => Object.assign(rows('calls').at(-1), { step: 0, exchange: packed('{}') }),
    /It has a call at step 0/,
  ],
  [
    'a call that inflates without end',
    ({ rows }) => (rows('calls')[0].exchange = packed('a'.repeat(65 * 2 ** 20))),
    /A model call unpacks to more than 64 MB/,
  ],
  [
    'calls that inflate to too many values',
    ({ rows }) =>
      rows('calls').forEach((call) => (call.exchange = packed(`[${'{},'.repeat(500_000)}{}]`))),
    /Episode [\w-]{36} unpacks to more than 500 MB/,
  ],
  [
    'a line of too many values',
    ({ lines }) => lines.unshift(Array(5_500_000).fill(0)),
    /Line 2 unpacks to more than 500 MB/,
  ],
  [
    'an old prompt that names one stretch without end',
    (forgery) =>
      toFormatSix(forgery, [['user', ...Array(600).fill(forgery.addContent('a'.repeat(2 ** 20)))]]),
    /Episode [\w-]{36} unpacks to more than 500 MB/,
  ],
  [
    'an old prompt that is no list',
    (forgery) => toFormatSix(forgery, {}),
    /A prompt is not a list of messages/,
  ],
])('refuses %s, and says where', async (_, forge, cause) => {
  const forgery = await openForgery();
  forge(forgery);
  await expect(take(forgery)).rejects.toThrow(
    new RegExp(`^forged.prism: .*${cause.source}.* Nothing was imported.$`),
  );
});
