/** Finds one house in a file that may hold many. */
import { existsSync, statSync } from 'node:fs';
import { InputError } from '../../base/errors';
import { FILE_LIMITS } from '../file-limits';
import { readJson, type JsonDocument } from '../json-document';
import { streamedLines, type Line } from '../streamed-lines';
import { GZIP_EXTENSION, readText } from '../text-file';

export interface ChosenHouse {
  readonly source: JsonDocument;
  /** Whether it was taken for being first, and others follow. */
  readonly isFirstOfSeveral: boolean;
}

const JSON_LINES = /\.(jsonl|ndjson)(\.gz)?$/i;

function isOneObject({ text }: Line): boolean {
  const line = text().trim();
  return line.startsWith('{') && line.endsWith('}') && !/\}\s*\{/.test(line);
}

function noSuchHouse(file: string, count: number): InputError {
  if (count === 0) return new InputError(`${file}: It holds no house.`);
  const range = count === 1 ? 'only house 0' : `houses 0 to ${count - 1}`;
  return new InputError(`${file} holds ${range}.`, 'index');
}

function fromDocument(file: string, document: JsonDocument, index?: number): ChosenHouse {
  const isList = Array.isArray(document.value);
  const houses: readonly unknown[] = isList ? document.value : [document.value];
  const at = index ?? 0;
  if (at < 0 || at >= houses.length) throw noSuchHouse(file, houses.length);
  const source: JsonDocument = {
    value: houses[at],
    explain: (fault) => document.explain(isList ? { ...fault, path: [at, ...fault.path] } : fault),
  };
  return { source, isFirstOfSeveral: index === undefined && houses.length > 1 };
}

function documentOf(file: string, { number, text }: Line): JsonDocument {
  const line = text().trimEnd();
  if (!line.trimStart().startsWith('{') || !line.endsWith('}'))
    throw new InputError(`${file}:${number}: Expected one whole house on this line, in { }.`);
  return readJson(file, line, number);
}

/** Only the chosen line is parsed, and reading stops there. */
async function fromLines(
  file: string,
  lines: AsyncIterable<Line> | Iterable<Line>,
  index?: number,
): Promise<ChosenHouse> {
  let source: JsonDocument | undefined;
  let count = 0;
  for await (const line of lines) {
    if (source) return { source, isFirstOfSeveral: true };
    if (count++ === (index ?? 0)) source = documentOf(file, line);
    if (source && index !== undefined) break;
  }
  if (!source) throw noSuchHouse(file, count);
  return { source, isFirstOfSeveral: false };
}

/** `index` counts from 0. */
export async function chooseHouse(file: string, index?: number): Promise<ChosenHouse> {
  if (!JSON_LINES.test(file)) return fromDocument(file, readJson(file), index);
  if (GZIP_EXTENSION.test(file) || (existsSync(file) && statSync(file).size > FILE_LIMITS.bytes))
    return fromLines(file, streamedLines(file), index);

  // What can be read whole may, like any of our files, hold comments or spread a house over lines.
  const whole = readText(file);
  const lines = whole
    .split('\n')
    .flatMap((line, at) => (line.trim() ? { number: at + 1, text: () => line } : []));
  return lines.every(isOneObject)
    ? fromLines(file, lines, index)
    : fromDocument(file, readJson(file, whole), index);
}
