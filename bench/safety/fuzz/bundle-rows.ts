/** A bundle as one JSON value and back, with every hash made true again, as a careful forger would. */
import { hash } from 'node:crypto';
import { deflateSync, gunzipSync } from 'node:zlib';
import { BUNDLED_TABLES } from '../../../src/store/bundle/rows';
import { contentHash } from '../../../src/store/contents';
import { isRecord, textOf, type Json } from './oddities';

/** A column that holds JSON is opened up under this key, so that edits reach into it. */
const OPENED = 'parsed';

function mapColumns(row: Json, change: (value: Json, name: string) => Json): Json {
  return isRecord(row)
    ? Object.fromEntries(Object.entries(row).map(([name, value]) => [name, change(value, name)]))
    : row;
}

export function opened(value: Json): Json {
  try {
    return typeof value === 'string' && /^[[{"]/.test(value)
      ? { [OPENED]: JSON.parse(value) as Json }
      : value;
  } catch {
    return value;
  }
}

function closed(value: Json, column: string): Json {
  if (!isRecord(value) || value[OPENED] === undefined) return value;
  const text = textOf(value[OPENED]);
  // Bytes that were packed without a dictionary are sound at any place in a chain.
  return column === 'exchange' ? { base64: deflateSync(text).toString('base64') } : text;
}

/** The heading, and each table's rows. */
export function unpacked(bundle: Buffer): Record<string, Json> {
  const lines = gunzipSync(bundle).toString().trim().split('\n');
  const rows = lines.slice(1, -1).map((line) => JSON.parse(line) as [string, Json]);
  const rowsOf = (table: string): Json[] =>
    rows.filter(([name]) => name === table).map(([, row]) => mapColumns(row, opened));
  return {
    heading: JSON.parse(lines[0] ?? '') as Json,
    ...Object.fromEntries(BUNDLED_TABLES.map((table) => [table, rowsOf(table)])),
  };
}

/** All the lines but the last. */
export function bodyOf(bundle: Json): string {
  const { heading = null, ...tables } = isRecord(bundle) ? bundle : {};
  const rows = Object.entries(tables).flatMap(([table, all]) =>
    [all].flat().map((row): [string, Json] => [table, mapColumns(row, closed)]),
  );
  let body = [heading, ...rows].map((line) => `${textOf(line)}\n`).join('');
  const contents = new Map(
    rows.flatMap(([, row]) =>
      isRecord(row) && typeof row.json === 'string'
        ? [[row.hash, contentHash(row.json)] as const]
        : [],
    ),
  );
  for (const [stale, fresh] of contents) {
    if (typeof stale === 'string' && stale.length === fresh.length && stale !== fresh)
      body = body.replaceAll(stale, fresh);
  }
  return body;
}

export function signed(body: Buffer): Buffer {
  return Buffer.concat([
    body,
    Buffer.from(`${JSON.stringify({ sha256: hash('sha256', body) })}\n`),
  ]);
}
