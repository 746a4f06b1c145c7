import { Readable } from 'node:stream';
import { InputError } from '../../base/errors';
import type { RunRow } from '../../records/run';
import { bundleOf } from '../../store/bundle/file';
import { Connection } from '../../store/connection';
import { getRuns } from '../../store/lookup';
import { atifFiles, type TrajectoryFile } from '../datasets/atif';
import { datasetLines } from '../datasets/lines';
import type { Source, Watcher } from '../datasets/source';
import { stagesIn, withStages, type Stages } from '../episodes/stages';
import { catchUpSuggestions } from '../episodes/suggestions';
import type { Workspace } from '../workspace/workspace';
import { inspectLog } from './inspect-log';
import { csvRecords, jsonRecords, type Selected } from './records';
import { htmlReport } from './report/page';
import type { ExportRequest } from './requests';

function contentOf(source: Source, request: ExportRequest): AsyncIterable<Buffer> {
  const { db, runs, stages } = source;
  const { format, table = 'episodes', where } = request;
  if (format === 'sft' || format === 'dpo' || format === 'atif')
    return datasetLines(source, { ...request, format });
  if (format === 'bundle') {
    const fork = runs.find(({ origin }) => origin !== null);
    if (fork)
      throw new InputError(
        `"${fork.name}" holds forks, which travel with the run that they came from. Export that.`,
      );
    return bundleOf(
      db,
      runs.map(({ id }) => id),
    );
  }
  const [first, second] = runs;
  if (format === 'inspect' && second)
    throw new InputError('An Inspect log holds one run. Export each to a file of its own.');
  const selected = (): Selected[] =>
    [...stages].map(([run, own]) => ({ run, episodes: withStages(db, run, own, where) }));
  const writers = {
    csv: () => csvRecords(db, selected(), table),
    jsonl: () => jsonRecords(db, selected(), table),
    html: () => htmlReport(db, stages),
    inspect: () => (first ? inspectLog(db, first, stages.get(first) ?? new Map()) : []),
  };
  return Readable.from(writers[format](), { objectMode: false });
}

/** It reads one state of the database, though runs go on meanwhile. */
async function* fromOneState<Piece>(
  workspace: Workspace,
  request: ExportRequest,
  watcher: Watcher,
  write: (source: Source, request: ExportRequest) => AsyncIterable<Piece>,
): AsyncGenerator<Piece> {
  const runs = getRuns(workspace.db, request.runs);
  for (const run of runs) catchUpSuggestions(workspace.db, run);
  const stages = new Map<RunRow, Stages>();
  if (request.format !== 'bundle')
    for (const run of runs) stages.set(run, await stagesIn(workspace.db, run));
  const db = new Connection(workspace.database, false);
  try {
    db.freeze();
    yield* write({ db, runs, stages, ...watcher }, request);
  } finally {
    db.close();
  }
}

/** The file, piece by piece. */
export function exportRuns(
  workspace: Workspace,
  request: ExportRequest,
  watcher: Watcher = {},
): AsyncGenerator<Buffer> {
  return fromOneState(workspace, request, watcher, contentOf);
}

/** For a folder: each episode's trajectory, and its pictures. */
export function exportTrajectories(
  workspace: Workspace,
  request: ExportRequest,
  watcher: Watcher,
): AsyncGenerator<TrajectoryFile> {
  return fromOneState(workspace, request, watcher, atifFiles);
}
