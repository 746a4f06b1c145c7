/** Bundles into the database: all of them whole, or nothing. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isPlayedByProtocol } from '../../agents/registry';
import type { ImportedRun } from '../../analysis/imported-run';
import { storedNames } from '../../base/setting';
import { manifestOf } from '../../records/manifest';
import { specOf, storedSpec, type RunRow } from '../../records/run';
import { EPISODE_SETTINGS, MODEL_SETTINGS } from '../../records/settings/table';
import { openBundle } from '../../store/bundle/file';
import { freeName, mergeRun } from '../../store/bundle/merge';
import type { Connection } from '../../store/connection';
import { findEpisodes, listEpisodes } from '../../store/episodes';
import { getRun } from '../../store/lookup';
import { listOwnModes } from '../../store/modes';
import { findRun, listRuns, runsFrom, updateSpec } from '../../store/runs';
import { makeScratchFolder } from '../../store/scratch';
import { rerunsRunOf, settleAttributions } from '../attribution/reruns';
import { trustAsFarAs } from '../execution/trust';
import { checkBundle } from './check';

export interface ImportOptions {
  /** The user allows the code, the addresses and the key variables that its runs name. */
  readonly trust?: boolean | undefined;
  /** An outside agent's run joins the one of the same name. */
  readonly merge?: boolean | undefined;
  readonly isSample?: boolean;
}

/** The same shard of another execution has the same settings, but its episodes would stand twice. */
function isSibling(run: RunRow, other: RunRow): boolean {
  const [theirs, ours] = [specOf(run).shards, specOf(other).shards];
  return (
    !!theirs && ours?.of === theirs.of && !theirs.held.some((index) => ours.held.includes(index))
  );
}

/** The run here that the bundle's run is, or is a part of. */
function counterpart(
  from: Connection,
  to: Connection,
  run: RunRow,
  origin: RunRow | undefined,
  { merge }: ImportOptions,
): RunRow | undefined {
  const holder = listEpisodes(from, run.id).flatMap(({ id }) => findEpisodes(to, id))[0]?.run;
  const same = [run.id, holder]
    .map((id) => findRun(to, id ?? ''))
    .find((found) => found && [run.id, holder].includes(found.id));
  if (same) return same;
  if (origin) return specOf(run).isAttribution ? rerunsRunOf(to, origin) : undefined;
  const isNamesake = (other: RunRow): boolean =>
    [run, other].every(
      ({ agent, name, rulesVersion }) =>
        isPlayedByProtocol({ agent }) && name === run.name && rulesVersion === run.rulesVersion,
    );
  // The fullest and then the oldest, so that a part which was played twice does not draw the others away.
  const partsIn = (other: RunRow): number => specOf(other).shards?.held.length ?? 0;
  return listRuns(to)
    .reverse()
    .sort((a, b) => partsIn(b) - partsIn(a))
    .find((other) => isSibling(run, other) || (merge && isNamesake(other)));
}

function joinShards(db: Connection, run: RunRow, part: RunRow): void {
  const [spec, theirs] = [specOf(run), specOf(part).shards];
  if (!spec.shards || spec.shards.of !== theirs?.of) return;
  const held = [...new Set([...spec.shards.held, ...theirs.held])].sort((a, b) => a - b);
  if (held.length > spec.shards.held.length)
    updateSpec(db, {
      ...run,
      config: storedSpec({ ...spec, shards: { ...spec.shards, held } }),
    });
}

/** The settings that keep a shard from being a part of the sharded run that has its name. */
function shardDifferences(db: Connection, part: RunRow): string[] {
  const namesake = findRun(db, part.name);
  if (!namesake || !specOf(namesake).shards || !specOf(part).shards) return [];
  const [ours, theirs] = [manifestOf(namesake, []), manifestOf(part, [])];
  const table = { ...EPISODE_SETTINGS, ...MODEL_SETTINGS };
  const local = [...storedNames(table, ['machine', 'none']), 'contextTokens', 'version'];
  return Object.keys({ ...ours, ...theirs }).filter(
    (key) => ours[key] !== theirs[key] && !local.includes(key),
  );
}

function adopt(
  from: Connection,
  to: Connection,
  run: RunRow,
  options: ImportOptions,
  above?: { origin: RunRow; home: string },
): ImportedRun {
  const known = counterpart(from, to, run, above?.origin, options);
  const id = known?.id ?? run.id;
  const name = known?.name ?? freeName(run.name, (each) => !!findRun(to, each));
  const differsIn = known ? [] : shardDifferences(to, run);
  const home = above?.home ?? id;
  const own = mergeRun(from, to, run, {
    id,
    name,
    home,
    // A second run of a study's cell would stand twice in its tables.
    study: run.study && name !== run.name ? `${run.study} (imported)` : run.study,
    origin: above?.origin.id ?? null,
    isTrusted: !!options.trust,
    isSample: !!options.isSample,
  });
  const origin = getRun(to, id);
  joinShards(to, origin, run);
  settleAttributions(to, origin);
  if (options.trust) trustAsFarAs(to, origin, run);
  const all = [
    own,
    ...runsFrom(from, run.id).map((forks) => adopt(from, to, forks, options, { origin, home })),
  ];
  return {
    id,
    name,
    renamedFrom: !known && name !== run.name ? run.name : null,
    ...(differsIn.length > 0 && { differsIn }),
    episodes: all.reduce((total, each) => total + each.episodes, 0),
    labels: all.reduce((total, each) => total + each.labels, 0),
    redefined: listOwnModes(from)
      .filter((theirs) =>
        listOwnModes(to).some(
          ({ id: mode, definition }) => mode === theirs.id && definition !== theirs.definition,
        ),
      )
      .map((mode) => mode.name),
    diverged: [...new Set(all.flatMap((each) => each.diverged))],
  };
}

/** In one transaction. */
export function adoptRuns(
  sources: readonly Connection[],
  to: Connection,
  options: ImportOptions,
): ImportedRun[] {
  return to.write(() =>
    sources.flatMap((from) =>
      listRuns(from)
        .reverse()
        .map((run) => adopt(from, to, run, options)),
    ),
  );
}

/** `open` gives the database, and is called only once every bundle has been found sound. */
export async function importBundles(
  open: () => Connection,
  bundles: readonly { readonly file: string; readonly name: string }[],
  options: ImportOptions,
): Promise<ImportedRun[]> {
  const folder = makeScratchFolder();
  const sources: Connection[] = [];
  try {
    for (const [index, bundle] of bundles.entries())
      sources.push(await openBundle(bundle, join(folder, `${index}.db`), checkBundle));
    return adoptRuns(sources, open(), options);
  } finally {
    for (const source of sources) source.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
