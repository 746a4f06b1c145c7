/** How a bundle's episode stands to this database's, and how it is copied. */
import { isPlayedByProtocol } from '../../agents/registry';
import type { RunRow } from '../../records/run';
import type { Connection } from '../connection';
import type { Parameters } from '../sql';
import { takeBack } from '../unplayed';
import { copyCalls } from './merge-calls';
import { insertRow, LOCAL_COLUMNS, ofEpisode, rowsWhere } from './rows';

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

export function relationOf(from: Connection, to: Connection, theirs: Parameters): Relation {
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
  // Asked apart, so that each uses its own index.
  const places = [
    'run = :run AND position = :position',
    `parent = :parent AND +run = :run AND fork_step = :fork_step
     AND fork ->> 'wording' = :fork ->> 'wording' AND (fork ->> 'arm' = :fork ->> 'arm'
       OR (fork ->> 'aid' = :fork ->> 'aid' AND fork ->> 'part' = :fork ->> 'part'))`,
  ];
  return places.some(
    (place) => rowsWhere(to, 'episodes', `${place} AND id != :id`, { ...row, run }).length > 0,
  );
}

export function relationIn(
  from: Connection,
  to: Connection,
  row: Parameters,
  run: string,
): Relation {
  return lacksItsParent(from, to, row) || isDuplicate(to, row, run)
    ? 'diverged'
    : relationOf(from, to, row);
}

export function copyEpisode(
  from: Connection,
  to: Connection,
  row: Parameters,
  isNew: boolean,
): void {
  const episode = String(row.id);
  takeBack(to, episode);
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

function freeRepeat(to: Connection, row: Parameters, run: string): Parameters[string] {
  const ofTask = 'FROM episodes WHERE run = :run AND task = :task';
  const [{ repeat } = { repeat: 0 }] = to.all<{ repeat: number }>(
    `SELECT iif(:parent IS NULL AND EXISTS (SELECT 1 ${ofTask} AND repeat = :repeat),
       (SELECT max(repeat) + 1 ${ofTask}), :repeat) AS repeat`,
    { ...row, run },
  );
  return repeat;
}

/** An episode's row for its new run, in which it holds no lease. */
export function settled(
  to: Connection,
  row: Parameters,
  source: RunRow,
  { id, home }: { readonly id: string; readonly home: string },
): Parameters {
  const isUnplayed = isPlayedByProtocol(source) && Number(row.steps) < Number(row.fork_step ?? 1);
  return {
    ...row,
    run: id,
    ...LOCAL_COLUMNS,
    outcome:
      row.outcome === 'running' ? (isUnplayed ? 'cancelled' : 'pending') : (row.outcome ?? null),
    repeat: freeRepeat(to, row, id),
    fork:
      typeof row.fork === 'string'
        ? JSON.stringify({ ...(JSON.parse(row.fork) as object), home })
        : null,
  };
}
