/** Bundles between two benches, as two people exchange them. */
import { buffer } from 'node:stream/consumers';
import { scratchFile } from '../../authoring/testing/folder';
import { exportRuns } from '../transfer/export';
import { importBundles, type ImportOptions } from '../transfer/import';
import type { Bench } from './bench';

/** Gives the file. */
export async function bundleOf({ workspace }: Bench, runs: string[]): Promise<string> {
  const bytes = await buffer(exportRuns(workspace, { runs, format: 'bundle' }));
  return scratchFile('résumé of runs.prism', bytes);
}

export function takeBundles({ database }: Bench, files: string[], options: ImportOptions = {}) {
  const bundles = files.map((file) => ({ file, name: 'bundle' }));
  return importBundles(database, bundles, options);
}

/** Gives a function that exports this run from one bench, and imports it into another. */
export function carrying(run: string, options: ImportOptions = {}) {
  return async (from: Bench, to: Bench) => takeBundles(to, [await bundleOf(from, [run])], options);
}
