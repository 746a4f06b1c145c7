/** The forms that a bundle's model calls can take, and forgeries of their packed bytes. */
import { deflateSync } from 'node:zlib';
import { contentHash } from '../../../src/store/contents';
import { textsOf } from '../../../src/store/exchanges';
import { opened } from './bundle-rows';
import { corruptBytes } from './corrupt-bytes';
import { pick, type Corruption, type Note } from './damage';
import { isRecord, type Json } from './oddities';

type Row = Record<string, Json>;

function rowsIn(bundle: Row, table: string): Row[] {
  return [bundle[table]].flat().filter(isRecord);
}

function bytesOf({ exchange }: Row): Buffer {
  return Buffer.from((exchange as { base64: string }).base64, 'base64');
}

function withBytes(call: Row, bytes: Buffer): Row {
  return { ...call, exchange: { base64: bytes.toString('base64') } };
}

function callsWithTexts(bundle: Row): [call: Row, text: string][] {
  const byEpisode = Map.groupBy(rowsIn(bundle, 'calls'), ({ episode }) => episode as string);
  return [...byEpisode].flatMap(([episode, calls]) => {
    const packed = calls.map((call) => ({ step: Number(call.step), exchange: bytesOf(call) }));
    return [...textsOf(episode, packed)].map(({ text }, at): [Row, string] => [
      pick(calls, at),
      text.toString(),
    ]);
  });
}

/** Each call's text is opened up, so that edits reach into it. */
export function withOpenCalls(bundle: Row): Row {
  const calls = callsWithTexts(bundle).map(([call, text]) => ({ ...call, exchange: opened(text) }));
  return { ...bundle, calls };
}

/** The last format in which a prompt was a list of hashes, which an import must migrate. */
export function inFormatSix(bundle: Row): Row {
  const run = rowsIn(bundle, 'runs')[0]?.id ?? null;
  const segments = new Map<string, string>();
  const put = (segment: string): string => {
    const json = JSON.stringify(segment);
    segments.set(contentHash(json), json);
    return contentHash(json);
  };
  const calls = callsWithTexts(bundle).map(([{ exchange: _, ...call }, text]) => {
    const { messages, rawUsage, ...said } = JSON.parse(text) as Row & {
      messages: { role: string; content: string }[];
    };
    const prompt = messages.map(({ role, content }) => [role, ...content.split('\n\n').map(put)]);
    return {
      ...call,
      ...said,
      prompt: opened(JSON.stringify(prompt)),
      raw_usage: opened(JSON.stringify(rawUsage)),
    };
  });
  return {
    ...bundle,
    heading: { kind: 'prism-bundle', format: 6 },
    contents: [
      ...rowsIn(bundle, 'contents'),
      ...[...segments].map(([hash, json]) => ({ hash, json: opened(json) })),
    ],
    run_contents: [
      ...rowsIn(bundle, 'run_contents'),
      ...[...segments.keys()].map((hash) => ({ hash, run })),
    ],
    calls,
  };
}

/** Kilobytes that inflate to more than may be read: in characters, and in values. */
const BOMBS = [
  ['a', 70 * 2 ** 20],
  ['{},', 18 * 2 ** 20],
] as const;
const bombs = new Map<string, Buffer>();

function bomb(number: number): Buffer {
  const [filling, size] = pick(BOMBS, number);
  const made = bombs.get(filling) ?? deflateSync(Buffer.alloc(size, filling), { level: 1 });
  bombs.set(filling, made);
  return made;
}

const FORGERIES = ['corrupt', 'corrupt', 'drop', 'swap', 'move', 'bomb'] as const;

/** Damages one call's bytes, or its place in its chain. */
export function withForgedCall(bundle: Row, corruption: Corruption, note: Note): Row {
  const calls = rowsIn(bundle, 'calls');
  const [call, other] = [pick(calls, corruption.which), pick(calls, corruption.what)];
  const forgery = pick(FORGERIES, corruption.where);
  note(`${forgery} call ${calls.indexOf(call)}`);
  const forged = (): Row[] => {
    switch (forgery) {
      case 'corrupt':
        return [withBytes(call, corruptBytes(bytesOf(call), [corruption], note))];
      case 'drop':
        return [];
      case 'swap':
        return [withBytes(call, bytesOf(other))];
      case 'move':
        return [{ ...call, step: pick([0, -59, 4, 61, 2 ** 40], corruption.what) }];
      case 'bomb':
        return [withBytes(call, bomb(corruption.what))];
    }
  };
  return { ...bundle, calls: calls.flatMap((each) => (each === call ? forged() : each)) };
}
