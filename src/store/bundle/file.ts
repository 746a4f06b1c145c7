/**
 * A bundle is gzipped JSON Lines: a heading with the database's format, a line for each row, and a last line
 * with the SHA-256 of all before it. Its rows go into a scratch database of that format, which is then
 * migrated as any other. So no SQL of a stranger's is ever run, and a bundle of any release can be read.
 */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { InputError, messageOf } from '../../sim/faults';
import { Connection } from '../connection';
import { DamagedData, explainStorage } from '../faults';
import { FORMAT } from '../format';
import { BUNDLED_TABLES, columnsOf, insertRow, rowsOf } from './rows';

const KIND = 'prism-bundle';

/** In characters. The longest real row is a scene, of a few million. */
const LONGEST_LINE = 64 * 2 ** 20;

const headingSchema = z.object({ kind: z.literal(KIND), format: z.int().min(1) });
const bytesSchema = z
  .strictObject({ base64: z.base64() })
  .transform(({ base64 }) => Buffer.from(base64, 'base64'));
const rowSchema = z.tuple([
  z.enum(BUNDLED_TABLES),
  z.record(z.string(), z.union([z.string(), z.number(), z.null(), bytesSchema])),
]);
const endSchema = z.strictObject({ sha256: z.string() });

export class DamagedBundle extends Error {
  override readonly name = 'DamagedBundle';
}

function* linesOf(db: Connection, runs: readonly string[]): Generator<string> {
  const hash = createHash('sha256');
  const line = (value: unknown): string => {
    const text = `${JSON.stringify(value)}\n`;
    hash.update(text);
    return text;
  };
  yield line({ kind: KIND, format: FORMAT });
  for (const [table, row] of rowsOf(db, runs)) {
    const cells = Object.entries(row).map(([name, cell]) => [
      name,
      cell instanceof Buffer ? { base64: cell.toString('base64') } : cell,
    ]);
    yield line([table, Object.fromEntries(cells)]);
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

export function bundleOf(db: Connection, runs: readonly string[]): AsyncIterable<Buffer> {
  // A fault of the source reaches the reader through the stream that it destroys.
  return pipeline(
    Readable.from(linesOf(db, runs), { objectMode: false }),
    createGzip(),
    () => undefined,
  );
}

async function* readLines(file: string): AsyncGenerator<string> {
  const text = pipeline(createReadStream(file), createGunzip(), () => undefined).setEncoding(
    'utf8',
  );
  let rest = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    if (rest.length > LONGEST_LINE) throw new DamagedBundle('A line is longer than 64 MB.');
    yield* lines;
  }
  if (rest !== '') yield rest;
}

function formatOf(line: string | undefined): number {
  const format = headingSchema.safeParse(JSON.parse(line ?? 'null')).data?.format;
  if (format === undefined) throw new InputError('It is not a PRISM Workbench bundle.');
  if (format > FORMAT)
    throw new InputError(
      `A newer PRISM Workbench wrote it, in format ${format}. This one reads formats up to ${FORMAT}. Upgrade to import it.`,
    );
  return format;
}

async function unpack(file: string, scratch: string): Promise<void> {
  const lines = readLines(file);
  const heading = (await lines.next()).value as string | undefined;
  const db = new Connection(scratch, true, { format: formatOf(heading) });
  try {
    const hash = createHash('sha256').update(`${heading ?? ''}\n`);
    const columns = new Map(BUNDLED_TABLES.map((table) => [table, columnsOf(db, table)]));
    let isWhole = false;
    db.run('BEGIN');
    for await (const line of lines) {
      if (isWhole) throw new DamagedBundle('It goes on after its end.');
      const value: unknown = JSON.parse(line);
      if (!Array.isArray(value)) {
        isWhole = endSchema.safeParse(value).data?.sha256 === hash.digest('hex');
        if (!isWhole) throw new DamagedBundle('Its checksum does not match.');
        continue;
      }
      const [table, row] = rowSchema.parse(value);
      if (Object.keys(row).some((name) => !columns.get(table)?.includes(name)))
        throw new DamagedBundle(`A row of ${table} has a column that the table has not.`);
      insertRow(db, table, row, true);
      hash.update(`${line}\n`);
    }
    if (!isWhole) throw new DamagedBundle('It is cut short.');
    db.run('COMMIT');
  } finally {
    db.close();
  }
}

function explain(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (error instanceof InputError) return error.message;
  if (code === 'ENOENT') return 'There is no such file.';
  if (code === 'EISDIR') return 'It is a folder, not a file.';
  if (code === 'EACCES') return 'Permission to read it is denied.';
  if (messageOf(error) === 'incorrect header check') return 'It is not a PRISM Workbench bundle.';
  const [issue] = error instanceof z.ZodError ? error.issues : [];
  const cause =
    code === 'Z_BUF_ERROR'
      ? 'It is cut short.'
      : issue
        ? `${issue.path.join('.')}: ${issue.message}`
        : messageOf(error);
  return `The bundle is damaged. ${cause.slice(0, 300)}`;
}

/** Gives the scratch database, in today's format, once `check` has passed it. `name` stands for the file in errors. */
export async function openBundle(
  { file, name }: { readonly file: string; readonly name: string },
  scratch: string,
  check: (db: Connection) => void,
): Promise<Connection> {
  let db: Connection | undefined;
  try {
    await unpack(file, scratch);
    db = new Connection(scratch, false, { isScratch: true });
    check(db);
    return db;
  } catch (error) {
    db?.close();
    throw new InputError(
      `${name}: ${explain(error instanceof DamagedData ? error : explainStorage(scratch, error))} Nothing was imported.`,
    );
  }
}
