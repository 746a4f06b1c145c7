/** Which run of this database a bundle's run is, or is a part of. */
import { isPlayedByProtocol } from '../../agents/registry';
import { storedNames } from '../../base/setting';
import { manifestOf } from '../../records/manifest';
import { rescoredFrom, specOf, type RunRow } from '../../records/run';
import { EPISODE_SETTINGS, MODEL_SETTINGS } from '../../records/settings/table';
import type { Connection } from '../../store/connection';
import { episodeIds, findEpisodes } from '../../store/episodes';
import { findRun, listRuns } from '../../store/runs';
import type { LongWork } from '../../store/short-writes';
import { aidedRunOf } from '../aids/reruns';
import { rerunsRunOf } from '../attribution/reruns';

export interface Search {
  readonly from: Connection;
  readonly to: Connection;
  /** An outside agent's run joins the one of the same name. */
  readonly merge?: boolean | undefined;
  /** The shards that a run holds, with those that this import has brought it so far. */
  readonly heldBy: (run: RunRow) => readonly number[];
}

/** The same shard of another execution has the same settings, but its episodes would stand twice. */
function isSibling(run: RunRow, other: RunRow, held: readonly number[]): boolean {
  const theirs = specOf(run).shards;
  return (
    !!theirs &&
    specOf(other).shards?.of === theirs.of &&
    !theirs.held.some((index) => held.includes(index))
  );
}

/** By its id, or by an episode that the two share. */
function* sameRun({ from, to }: Search, run: RunRow): LongWork<RunRow | undefined> {
  const same = findRun(to, run.id);
  if (same?.id === run.id) return same;
  for (const id of episodeIds(from, run.id)) {
    const [shared] = findEpisodes(to, id);
    if (shared) return findRun(to, shared.run);
    yield;
  }
  return undefined;
}

export function* counterpart(
  search: Search,
  run: RunRow,
  origin: RunRow | undefined,
): LongWork<RunRow | undefined> {
  const { to, merge, heldBy } = search;
  const same = yield* sameRun(search, run);
  if (same) return same;
  if (origin && specOf(run).isAided) return aidedRunOf(to, origin);
  if (origin) return specOf(run).isAttribution ? rerunsRunOf(to, origin) : undefined;
  const isNamesake = (other: RunRow): boolean =>
    [run, other].every(
      (each) =>
        isPlayedByProtocol(each) &&
        !rescoredFrom(each) &&
        each.name === run.name &&
        each.rulesVersion === run.rulesVersion,
    );
  // The fullest and then the oldest, so that a part which was played twice does not draw the others away.
  return listRuns(to)
    .reverse()
    .sort((a, b) => heldBy(b).length - heldBy(a).length)
    .find((other) => isSibling(run, other, heldBy(other)) || (merge && isNamesake(other)));
}

/** The settings that keep a shard from being a part of the sharded run that has its name. */
export function shardDifferences(db: Connection, part: RunRow): string[] {
  const namesake = findRun(db, part.name);
  if (!namesake || !specOf(namesake).shards || !specOf(part).shards) return [];
  const [ours, theirs] = [manifestOf(namesake, []), manifestOf(part, [])];
  const table = { ...EPISODE_SETTINGS, ...MODEL_SETTINGS };
  const local = [...storedNames(table, ['machine', 'none']), 'contextTokens', 'version'];
  return Object.keys({ ...ours, ...theirs }).filter(
    (key) => ours[key] !== theirs[key] && !local.includes(key),
  );
}
