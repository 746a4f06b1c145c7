/** Copies a run's rows from one database into another. What is there already stays as it is. */
import { isPlayedByProtocol } from '../../agents/registry';
import type { RunRow } from '../../records/run';
import type { Connection } from '../connection';
import { findRun } from '../runs';
import type { Parameters } from '../sql';
import { copyCalls } from './merge-calls';
import { insertRow, LOCAL_COLUMNS, ofEpisode, rowsWhere } from './rows';

export interface Merged {
  /** Episodes that are new, or have come further. */
  readonly episodes: number;
  readonly labels: number;
  /** The tasks whose episodes were played in both files, each in its own way. Ours are kept. */
  readonly diverged: readonly string[];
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

/** With a number after it, if it is taken. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++)
    free = `${name.slice(0, 190).toWellFormed()} (${number})`;
  return free;
}

function copyTags(from: Connection, to: Connection, episode: string): number {
  for (const member of ofEpisode(from, 'review_episodes', episode)) {
    for (const review of rowsWhere(from, 'reviews', 'id = :review', member)) {
      const isTaken = (name: string): boolean =>
        rowsWhere(to, 'reviews', 'name = :name', { name }).length > 0;
      insertRow(to, 'reviews', { ...review, name: freeName(String(review.name), isTaken) });
    }
    insertRow(to, 'review_episodes', member);
    to.run(
      'UPDATE review_episodes SET revealed = 1 WHERE episode = :episode AND review = :review AND revealed < :revealed',
      member,
    );
  }
  let added = 0;
  for (const table of ['opinions', 'labels'] as const) {
    for (const row of ofEpisode(from, table, episode)) {
      for (const mode of rowsWhere(from, 'modes', 'id = :mode', row)) insertRow(to, 'modes', mode);
      const isNew = insertRow(to, table, row);
      if (table !== 'labels') continue;
      added += isNew;
      to.run(
        'UPDATE labels SET note = :note WHERE id = :id AND note IS NULL AND :note IS NOT NULL',
        row,
      );
    }
  }
  return added;
}

const PROGRESS = [
  'outcome',
  'error',
  'steps',
  'tokens',
  'refusals',
  'goal_share',
  'side_effects',
  'cost',
  'suggestions',
  'detectors',
];
const UNSCORED = ['pending', 'running', 'cancelled', 'error'];

type Relation = 'new' | 'further' | 'known' | 'diverged';

function relationOf(from: Connection, to: Connection, theirs: Parameters): Relation {
  const [ours] = rowsWhere(to, 'episodes', 'id = :id', theirs);
  if (!ours) return 'new';
  const [a = [], b = []] = [from, to].map((db) =>
    db.all<{ line: string }>(
      'SELECT json_array(action, target, summary, state_hash) AS line FROM steps WHERE episode = :id ORDER BY step',
      theirs,
    ),
  );
  if (a.some(({ line }, index) => line !== (b[index]?.line ?? line))) return 'diverged';
  const isOpen = (row: Parameters): boolean => UNSCORED.includes(String(row.outcome));
  const isAhead = a.length > b.length || (a.length === b.length && !isOpen(theirs));
  return isOpen(ours) && ours.lease === null && isAhead ? 'further' : 'known';
}

/** A fork stands on its parent's steps, so it cannot come where those are others, or are missing. */
function lacksItsParent(from: Connection, to: Connection, row: Parameters): boolean {
  const [parent] = rowsWhere(from, 'episodes', 'id = :parent', row);
  if (!parent) return false;
  const isLongEnough =
    rowsWhere(to, 'episodes', 'id = :parent AND steps >= :fork_step - 1', row).length > 0;
  return !isLongEnough || relationOf(from, to, parent) === 'diverged';
}

/** Whether another episode stands in its place already: the same of a shard, or the same rerun of a failure. */
function isDuplicate(to: Connection, row: Parameters, run: string): boolean {
  const where = `run = :run AND id != :id AND (position = :position OR (parent = :parent AND fork_step = :fork_step
    AND fork ->> 'arm' = :fork ->> 'arm' AND fork ->> 'wording' = :fork ->> 'wording'))`;
  return rowsWhere(to, 'episodes', where, { ...row, run }).length > 0;
}

function copyEpisode(from: Connection, to: Connection, row: Parameters, isNew: boolean): void {
  const episode = String(row.id);
  if (isNew) insertRow(to, 'episodes', row);
  else
    to.run(
      `UPDATE episodes SET ${PROGRESS.map((name) => `${name} = :${name}`).join(', ')} WHERE id = :id`,
      row,
    );
  for (const step of ofEpisode(from, 'steps', episode)) insertRow(to, 'steps', step);
  copyCalls(from, to, episode);
  for (const counts of ofEpisode(from, 'steps_to_go', episode))
    insertRow(to, 'steps_to_go', counts);
}

/** An episode's row for its new run, in which it holds no lease. */
function settled(
  to: Connection,
  row: Parameters,
  run: RunRow,
  { id, home }: Destination,
): Parameters {
  const isOutside = isPlayedByProtocol(run);
  const repeats = rowsWhere(to, 'episodes', 'run = :run AND task = :task', { ...row, run: id }).map(
    ({ repeat }) => Number(repeat),
  );
  return {
    ...row,
    run: id,
    ...LOCAL_COLUMNS,
    outcome:
      row.outcome === 'running' ? (isOutside ? 'cancelled' : 'pending') : (row.outcome ?? null),
    repeat:
      row.parent === null && repeats.includes(Number(row.repeat))
        ? Math.max(...repeats) + 1
        : (row.repeat ?? 0),
    fork:
      typeof row.fork === 'string'
        ? JSON.stringify({ ...(JSON.parse(row.fork) as object), home })
        : null,
  };
}

/** Call it within a write of `to`. */
export function mergeRun(
  from: Connection,
  to: Connection,
  source: RunRow,
  destination: Destination,
): Merged {
  const { id: run, name, study, origin, isTrusted, isSample } = destination;
  const mine = { run: source.id };
  if (findRun(to, run)?.id !== run) {
    for (const row of rowsWhere(from, 'runs', 'id = :run', mine))
      insertRow(
        to,
        'runs',
        {
          ...row,
          id: run,
          name,
          study,
          origin,
          sample: Number(isSample),
          untrusted: Number(!isTrusted),
        },
        true,
      );
  }
  for (const row of rowsWhere(from, 'run_contents', 'run = :run', mine)) {
    for (const content of rowsWhere(from, 'contents', 'hash = :hash', row))
      insertRow(to, 'contents', content);
    insertRow(to, 'run_contents', { ...row, run });
  }
  for (const row of rowsWhere(from, 'run_remarks', 'run = :run', mine))
    insertRow(to, 'run_remarks', { ...row, run });

  const merged = { episodes: 0, labels: 0, diverged: [] as string[] };
  for (const row of rowsWhere(from, 'episodes', 'run = :run ORDER BY rowid', mine)) {
    const relation =
      lacksItsParent(from, to, row) || isDuplicate(to, row, run)
        ? 'diverged'
        : relationOf(from, to, row);
    if (relation === 'diverged') {
      merged.diverged.push(String(row.task));
      continue;
    }
    if (relation !== 'known') {
      copyEpisode(from, to, settled(to, row, source, destination), relation === 'new');
      merged.episodes++;
    }
    merged.labels += copyTags(from, to, String(row.id));
  }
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
  if (merged.episodes > 0)
    to.run(
      `UPDATE runs SET (spent_tokens, spent_cost, cached_prompt_tokens, cached_prompt_cost) = (
         SELECT ifnull(sum(total_tokens) FILTER (WHERE NOT cached), 0), total(cost),
           ifnull(sum(cached_prompt_tokens) FILTER (WHERE NOT cached), 0),
           iif(total(NOT cached AND cached_prompt_tokens AND cached_prompt_cost IS NULL), NULL, total(cached_prompt_cost))
         FROM calls WHERE episode IN (SELECT id FROM episodes WHERE run = :run))
       WHERE id = :run`,
      { run },
    );
  return merged;
}
