/**
 * Copies a run's rows from one database into another, in two stages. The bulk, which is new runs and episodes, is
 * copied hidden. What changes the rows that were there already waits for the write that reveals it.
 */
import type { RunRow } from '../../records/run';
import type { Connection } from '../connection';
import { episodeIds } from '../episodes';
import { hide, isHidden } from '../hidden';
import { addLooks, looksOf } from '../looks';
import { findRun } from '../runs';
import type { LongWork } from '../short-writes';
import { copyEpisode, relationIn, relationOf, settled } from './merge-episodes';
import { hasTags, mergeNote, tagCopier, type MergedTags } from './merge-tags';
import { insertRow, rowsWhere } from './rows';

export interface Merged extends MergedTags {
  /** Episodes that are new, or have come further. */
  episodes: number;
  /** The tasks whose episodes were played in both files, each in its own way. Ours are kept. */
  readonly diverged: string[];
}

export interface Destination {
  /** The run that takes the rows. It is made, from the source's, if there is none of this id. */
  readonly id: string;
  readonly name: string;
  readonly study: string | null;
  readonly origin: string | null;
  /** The run that its line of forks begins with. */
  readonly home: string;
  readonly isTrusted: boolean;
  readonly isSample: boolean;
}

export interface Merge {
  readonly from: Connection;
  readonly to: Connection;
  readonly source: RunRow;
  readonly destination: Destination;
}

function addRun({ from, to, source, destination }: Merge): void {
  const { id, name, study, origin, isTrusted, isSample } = destination;
  const local = {
    id,
    name,
    study,
    origin,
    sample: Number(isSample),
    untrusted: Number(!isTrusted),
  };
  for (const row of rowsWhere(from, 'runs', 'id = :id', { id: source.id }))
    insertRow(to, 'runs', { ...row, ...local }, true);
  hide(to, id);
}

function mergeAttributions({ from, to, source, destination: { id: run } }: Merge): void {
  const mine = { run: source.id };
  for (const row of rowsWhere(from, 'attributions', 'run = :run', mine)) {
    const [failure] = rowsWhere(from, 'episodes', 'id = :episode', row);
    if (failure && relationOf(from, to, failure) === 'known')
      to.run(
        `INSERT INTO attributions VALUES (:episode, :run, :design, :cause) ON CONFLICT DO UPDATE SET design = json_set(design,
           '$.repeats', max(design ->> 'repeats', :design ->> 'repeats'),
           '$.findsStep', json(iif(design ->> 'findsStep' OR :design ->> 'findsStep', 'true', 'false')))`,
        { ...row, run },
      );
  }
}

/** From the calls of both files. It never falls, since an episode that was played again took its calls with it. A rescored run paid for none of its calls. */
function recountSpending(to: Connection, run: string): void {
  to.run(
    `UPDATE runs SET (spent_tokens, spent_cost, cached_prompt_tokens, cached_prompt_cost) = (
       SELECT max(spent_tokens, ifnull(sum(total_tokens) FILTER (WHERE NOT cached), 0)), max(spent_cost, total(cost)),
         ifnull(sum(cached_prompt_tokens) FILTER (WHERE NOT cached), 0),
         iif(total(NOT cached AND cached_prompt_tokens AND cached_prompt_cost IS NULL), NULL, total(cached_prompt_cost))
       FROM calls WHERE episode IN (SELECT id FROM episodes WHERE run = :run))
     WHERE id = :run AND (origin IS NOT NULL OR config ->> 'rescoredFrom' IS NULL)`,
    { run },
  );
}

/** `left` are the episodes that the first stage could not finish with. */
function finish(merge: Merge, staged: number, left: readonly string[]): Merged {
  const { from, to, source, destination } = merge;
  const run = destination.id;
  const merged: Merged = { episodes: staged, labels: 0, notes: 0, deleted: 0, diverged: [] };
  const copyTags = tagCopier(from, to, merged);
  for (const row of left.flatMap((id) => rowsWhere(from, 'episodes', 'id = :id', { id }))) {
    const relation = relationIn(from, to, row, run);
    if (relation === 'diverged') {
      merged.diverged.push(String(row.task));
      continue;
    }
    if (relation !== 'known') {
      copyEpisode(from, to, settled(to, row, source, destination), relation === 'new');
      merged.episodes++;
    }
    copyTags(String(row.id));
  }
  for (const row of rowsWhere(from, 'run_remarks', 'run = :id', { id: source.id }))
    insertRow(to, 'run_remarks', { ...row, run });
  merged.notes += mergeNote(to, 'runs', rowsWhere(to, 'runs', 'id = :run', { run })[0], {
    note: source.note,
  });
  mergeAttributions(merge);
  if (merged.episodes > 0) {
    recountSpending(to, run);
    // Figures may have been stored while its new episodes were hidden.
    to.run('DELETE FROM run_digests WHERE run = :run', { run });
  }
  return merged;
}

/** Gives the second stage. Call that within the write that reveals the first. */
export function* stageRun(merge: Merge): LongWork<() => Merged> {
  const { from, to, source, destination } = merge;
  const [run, mine] = [destination.id, { run: source.id }];
  const existing = findRun(to, run);
  // An older run's look is not recorded, and would be lost beside one that is.
  const looks = existing?.id === run ? [...looksOf(to, existing), ...looksOf(from, source)] : [];
  if (existing?.id !== run) addRun(merge);
  for (const row of rowsWhere(from, 'run_contents', 'run = :run', mine)) {
    for (const content of rowsWhere(from, 'contents', 'hash = :hash', row))
      insertRow(to, 'contents', content);
    insertRow(to, 'run_contents', { ...row, run });
    yield;
  }

  const isRunHidden = isHidden(to, run);
  const left: string[] = [];
  let staged = 0;
  for (const id of episodeIds(from, source.id)) {
    const [row = {}] = rowsWhere(from, 'episodes', 'id = :id', { id });
    const relation = relationIn(from, to, row, run);
    if (relation === 'new') {
      copyEpisode(from, to, settled(to, row, source, destination), true);
      if (!isRunHidden) hide(to, id);
      staged++;
    }
    if (relation === 'further' || relation === 'diverged' || hasTags(from, id)) left.push(id);
    yield;
  }
  return () => {
    addLooks(to, run, looks);
    return finish(merge, staged, left);
  };
}
