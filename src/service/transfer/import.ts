/** Bundles into the database: all of them whole, or nothing. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ImportedRun } from '../../analysis/imported-run';
import { sum } from '../../analysis/statistics';
import { specOf, storedSpec, type RunRow } from '../../records/run';
import { openBundle } from '../../store/bundle/file';
import { freeName } from '../../store/bundle/free-name';
import { stageRun } from '../../store/bundle/merge';
import { Connection } from '../../store/connection';
import { explainStorage } from '../../store/faults';
import { hide, otherHolders, reveal } from '../../store/hidden';
import { getRun } from '../../store/lookup';
import { listOwnModes } from '../../store/modes';
import { discard, discardLapsed } from '../../store/removal';
import { isNameTaken, listRuns, runsFrom, updateSpec } from '../../store/runs';
import { makeScratchFolder } from '../../store/scratch';
import { inShortWrites, type LongWork } from '../../store/short-writes';
import { settleAttributions } from '../attribution/reruns';
import { trustAsFarAs } from '../execution/trust';
import { checkBundle } from './check';
import { counterpart, shardDifferences, type Search } from './counterpart';

export interface ImportOptions extends Pick<Search, 'merge'> {
  /** The user allows the code, the addresses and the key variables that its runs name. */
  readonly trust?: boolean | undefined;
  readonly isSample?: boolean;
}

const TURN_POLL_MS = 250;

interface Adoption extends Search, ImportOptions {
  readonly joined: Map<string, number[]>;
}

function redefinedModes({ from, to }: Search): string[] {
  const ours = new Map(listOwnModes(to).map(({ id, definition }) => [id, definition]));
  return listOwnModes(from)
    .filter(({ id, definition }) => (ours.get(id) ?? definition) !== definition)
    .map(({ name }) => name);
}

function joinShards({ joined, heldBy }: Adoption, run: RunRow, part: RunRow): void {
  const theirs = specOf(part).shards;
  if (theirs && specOf(run).shards?.of === theirs.of)
    joined.set(
      run.id,
      [...new Set([...heldBy(run), ...theirs.held])].sort((a, b) => a - b),
    );
}

function storeShards({ to, heldBy }: Adoption, run: RunRow): void {
  const [spec, held] = [specOf(run), [...heldBy(run)]];
  if (spec.shards && held.length > spec.shards.held.length)
    updateSpec(to, { ...run, config: storedSpec({ ...spec, shards: { ...spec.shards, held } }) });
}

/** Copies a run and its forks, hidden, and gives what finishes the import of them. */
function* stage(
  adoption: Adoption,
  run: RunRow,
  above?: { origin: RunRow; home: string },
): LongWork<() => ImportedRun> {
  const { from, to, trust, isSample } = adoption;
  const known = yield* counterpart(adoption, run, above?.origin);
  const id = known?.id ?? run.id;
  const name = known?.name ?? freeName(run.name, (each) => isNameTaken(to, each));
  const differsIn = known ? [] : shardDifferences(to, run);
  const home = above?.home ?? id;
  const destination = {
    id,
    name,
    home,
    // A second run of a study's cell would stand twice in its tables.
    study: run.study && name !== run.name ? `${run.study} (imported)` : run.study,
    origin: above?.origin.id ?? null,
    isTrusted: !!trust,
    isSample: !!isSample,
  };
  const finishOwn = yield* stageRun({ from, to, source: run, destination });
  joinShards(adoption, getRun(to, id), run);
  const finishForks: (() => ImportedRun)[] = [];
  for (const forks of runsFrom(from, run.id))
    finishForks.push(yield* stage(adoption, forks, { origin: getRun(to, id), home }));

  return () => {
    const own = finishOwn();
    const merged = getRun(to, id);
    storeShards(adoption, merged);
    settleAttributions(to, merged);
    if (trust) trustAsFarAs(to, merged, run);
    const all = [own, ...finishForks.map((finish) => finish())];
    const notes = sum(all.map((each) => each.notes ?? 0));
    const deleted = sum(all.map((each) => each.deleted ?? 0));
    const forks = sum(all.slice(1).map((each) => each.episodes));
    return {
      id,
      name,
      renamedFrom: !known && name !== run.name ? run.name : null,
      ...(differsIn.length > 0 && { differsIn }),
      episodes: sum(all.map((each) => each.episodes)),
      labels: sum(all.map((each) => each.labels)),
      ...(forks > 0 && { forks }),
      ...(notes > 0 && { notes }),
      ...(deleted > 0 && { deleted }),
      redefined: redefinedModes(adoption),
      diverged: [...new Set(all.flatMap((each) => each.diverged))],
    };
  };
}

/** Its last step shows all the runs at once. */
export function* adoptRuns(
  sources: readonly Connection[],
  to: Connection,
  options: ImportOptions,
): LongWork<ImportedRun[]> {
  const joined = new Map<string, number[]>();
  const heldBy = (run: RunRow): number[] => joined.get(run.id) ?? specOf(run).shards?.held ?? [];
  const finishers: (() => ImportedRun)[] = [];
  for (const from of sources) {
    for (const run of listRuns(from).reverse())
      finishers.push(yield* stage({ ...options, from, to, joined, heldBy }, run));
  }
  const imported = finishers.map((finish) => finish());
  reveal(to);
  return imported;
}

/** One import at a time, since neither would see that the other has copied the same episodes. */
async function takeTurn(db: Connection): Promise<void> {
  const tryTurn = (): boolean => {
    if (otherHolders(db).alive) return false;
    hide(db, db.holder.id);
    return true;
  };
  while (!db.write(tryTurn)) await sleep(TURN_POLL_MS);
  await inShortWrites(db, discardLapsed(db));
}

async function adoptAll(
  sources: readonly Connection[],
  database: string,
  options: ImportOptions,
): Promise<ImportedRun[]> {
  // A connection of its own, so that the rest of this process does not see what it has hidden.
  const db = new Connection(database, true);
  try {
    await takeTurn(db);
    return await inShortWrites(db, adoptRuns(sources, db, options));
  } catch (error) {
    // If this fails too, the next process to open the file deletes what is left.
    await inShortWrites(db, discard(db, [db.holder.id])).catch(() => undefined);
    throw error;
  } finally {
    db.close();
  }
}

/** The database is opened, or made, only once every bundle has been found sound. */
export async function importBundles(
  database: string,
  bundles: readonly { readonly file: string; readonly name: string }[],
  options: ImportOptions,
): Promise<ImportedRun[]> {
  const folder = makeScratchFolder();
  const sources: Connection[] = [];
  try {
    for (const [index, bundle] of bundles.entries())
      sources.push(await openBundle(bundle, join(folder, `${index}.db`), checkBundle));
    return await adoptAll(sources, database, options);
  } catch (error) {
    throw explainStorage(database, error);
  } finally {
    for (const source of sources) source.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

export const IMPORTING = { name: 'importBundles', work: importBundles };
