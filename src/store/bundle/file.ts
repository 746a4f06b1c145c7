/**
 * A bundle is gzipped JSON Lines: a heading with the database's format, a line for each row, and a last line
 * with the SHA-256 of all before it. Its rows go into a scratch database of that format, which is then
 * migrated as any other. So no SQL of a stranger's is ever run, and a bundle of any release can be read.
 */
import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { clipped, codeOf, formatPath, InputError, messageOf } from '../../base/errors';
import { isLargerThan } from '../../base/json-size';
import { Connection } from '../connection';
import { DamagedData, explainStorage, storageFault } from '../faults';
import { FORMAT } from '../format';
import { BUNDLED_TABLES, columnsOf, insertRow, rowsOf } from './rows';
import { SizeBudget, weighLine } from './size-budget';

const KIND = 'prism-bundle';

/** In characters. The longest real row is a scene, of a few million. */
const LONGEST_LINE = 64 * 2 ** 20;
const LONGEST_HEADING = 1000;
const MOST_CELLS = 100;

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

/** Gives any fault of `work` as damage at `place`, but for a fault of the disk or a refusal that has its words. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError || storageFault(error)) throw error;
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const cause = issue
      ? [formatPath(issue.path), issue.message].filter(Boolean).join(': ')
      : messageOf(error);
    throw new DamagedBundle(`${clipped(place, 120)}: ${clipped(cause, 500).replace(/\.?$/, '.')}`);
  }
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

function formatOf(line: string): number {
  const isObject = line.startsWith('{') && line.length <= LONGEST_HEADING;
  const heading = isObject && within('Line 1', (): unknown => JSON.parse(line));
  const format = headingSchema.safeParse(heading).data?.format;
  if (format === undefined) throw new InputError('It is not a PRISM Workbench bundle.');
  if (format > FORMAT)
    throw new InputError(
      `A newer PRISM Workbench wrote it, in format ${format}. This one reads formats up to ${FORMAT}. Upgrade to import it.`,
    );
  return format;
}

async function unpack(file: string, scratch: string): Promise<void> {
  const lines = readLines(file);
  let db: Connection | undefined;
  try {
    const heading = ((await lines.next()).value as string | undefined) ?? '';
    db = new Connection(scratch, true, { format: formatOf(heading) });
    await fill(db, heading, lines, new SizeBudget(statSync(file).size));
  } finally {
    db?.close();
    await lines.return(undefined);
  }
}

async function fill(
  db: Connection,
  heading: string,
  lines: AsyncIterable<string>,
  budget: SizeBudget,
): Promise<void> {
  const hash = createHash('sha256').update(`${heading}\n`);
  const columns = new Map(BUNDLED_TABLES.map((table) => [table, columnsOf(db, table)]));
  /** Whether it was the last. */
  function take(line: string): boolean {
    const value: unknown = JSON.parse(line);
    if (isLargerThan(value, { values: MOST_CELLS }))
      throw new DamagedBundle('It is no row of a table.');
    if (!Array.isArray(value)) {
      if (endSchema.safeParse(value).data?.sha256 === hash.digest('hex')) return true;
      throw new DamagedBundle('The checksum does not match.');
    }
    const [table, row] = rowSchema.parse(value);
    if (Object.keys(row).some((name) => !columns.get(table)?.includes(name)))
      throw new DamagedBundle(`A row of ${table} has a column that the table has not.`);
    budget.addRow(table, row);
    insertRow(db, table, row, true);
    hash.update(`${line}\n`);
    return false;
  }

  let number = 1;
  let isWhole = false;
  db.run('BEGIN');
  for await (const line of lines) {
    if (isWhole) throw new DamagedBundle('It goes on after its end.');
    weighLine(line, ++number);
    isWhole = within(`Line ${number}`, () => take(line));
  }
  if (!isWhole) throw new DamagedBundle('It is cut short.');
  db.run('COMMIT');
  budget.addCalls(db);
}

function explain(error: unknown): string {
  const code = codeOf(error);
  if (error instanceof InputError) return error.message;
  if (code === 'ENOENT') return 'There is no such file.';
  if (code === 'EISDIR') return 'It is a folder, not a file.';
  if (code === 'EACCES') return 'Permission to read it is denied.';
  if (messageOf(error) === 'incorrect header check') return 'It is not a PRISM Workbench bundle.';
  const cause = code === 'Z_BUF_ERROR' ? 'It is cut short.' : messageOf(error);
  return `The bundle is damaged. ${clipped(cause).replace(/\.?$/, '.')}`;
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
