import { mapValues, wellFormedJson } from '../../base/objects';
import { atifRows } from './atif';
import { dpoRows } from './dpo';
import type { DATASET_FORMATS, DatasetOptions } from './requests';
import { sftRows } from './sft';
import type { Source } from './source';

const WRITERS = { sft: sftRows, dpo: dpoRows, atif: atifRows };

const MESSAGE_COLUMNS = ['prompt', 'completion', 'chosen', 'rejected'];

/**
 * Hugging Face's loader fixes a column's fields from a file's first 10 MB, and then alters or refuses later tool calls.
 * It keeps messages as they are only if it sees some with other fields, so the first row's get one that no template reads.
 */
function asFirstRow(row: object): object {
  if (!('tools' in row) || !row.tools) return row;
  return mapValues(row, (value: unknown, column) => {
    if (!MESSAGE_COLUMNS.includes(column)) return value;
    const [first, ...rest] = value as object[];
    return [{ ...first, tool_call_id: null }, ...rest];
  });
}

/** JSON Lines, a row at a time. */
export async function* datasetLines(
  source: Source,
  request: DatasetOptions & { readonly format: (typeof DATASET_FORMATS)[number] },
): AsyncGenerator<Buffer> {
  let isFirst = true;
  for await (const row of WRITERS[request.format](source, request)) {
    yield Buffer.from(`${wellFormedJson(isFirst ? asFirstRow(row) : row)}\n`);
    isFirst = false;
  }
}
