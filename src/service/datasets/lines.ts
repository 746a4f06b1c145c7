import { wellFormedJson } from '../../base/objects';
import { atifRows } from './atif';
import { dpoRows } from './dpo';
import type { DATASET_FORMATS, DatasetOptions } from './requests';
import { sftRows } from './sft';
import type { Source } from './source';

const WRITERS = { sft: sftRows, dpo: dpoRows, atif: atifRows };

/** JSON Lines, a row at a time. */
export async function* datasetLines(
  source: Source,
  request: DatasetOptions & { readonly format: (typeof DATASET_FORMATS)[number] },
): AsyncGenerator<Buffer> {
  for await (const row of WRITERS[request.format](source, request))
    yield Buffer.from(`${wellFormedJson(row)}\n`);
}
