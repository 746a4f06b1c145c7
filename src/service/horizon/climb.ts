/** Adds an adaptive run's rounds. Each is stored whole or not at all. */
import { clustersOf } from '../../analysis/twins';
import type { ProvedTask } from '../../authoring/prove-task';
import type { EpisodeRow } from '../../records/episode';
import { adaptiveOf, specOf, storedSpec, type RunRow } from '../../records/run';
import { FAMILIES, FAMILY_NAMES, type Family } from '../../sim/task/tiers';
import type { Connection } from '../../store/connection';
import { getRun } from '../../store/lookup';
import { addNotice } from '../../store/notices';
import { updateSpec } from '../../store/runs';
import { requireUnpaused } from '../execution/call-log';
import { freezeEpisodes } from '../execution/frozen';
import { drawAt } from './draw';
import { dueLevels, episodesOfFamily } from './rounds';

/** Each family has its own range of positions, so the run's order does not depend on which went ahead. */
const POSITIONS_A_FAMILY = 10_000;

type Drawer = (level: number) => Promise<ProvedTask[]>;

/** By bisection between a level that can be generated, or zero, and one that cannot. */
async function topLevel(draw: Drawer, fits: number, fails: number): Promise<number> {
  if (fails - fits <= 1) return fits;
  const middle = Math.floor((fits + fails) / 2);
  return (await draw(middle)).length > 0
    ? topLevel(draw, middle, fails)
    : topLevel(draw, fits, middle);
}

function storeTop(db: Connection, { id }: RunRow, family: Family, top: number): void {
  const run = getRun(db, id);
  const { adaptive, ...spec } = specOf(run);
  if (!adaptive) return;
  const tops = { ...adaptive.tops, [family]: top };
  updateSpec(db, { ...run, config: storedSpec({ ...spec, adaptive: { ...adaptive, tops } }) });
  addNotice(
    db,
    id,
    `${FAMILY_NAMES[family]}: no task of level ${top + 1} could be generated, so the run climbs no higher.`,
  );
}

/** The tasks of a round, or else the highest level that can be generated, where that is below one of its levels. */
async function drawRound(
  { seed, family, signal }: { seed: number; family: Family; signal: AbortSignal },
  played: readonly EpisodeRow[],
  levels: readonly number[],
): Promise<ProvedTask[] | { readonly top: number }> {
  const taken = clustersOf(played).map(([first]) => first?.level ?? 0);
  const draw: Drawer = (level) =>
    drawAt({ seed, family, level, index: taken.filter((each) => each === level).length }, signal);
  const round: ProvedTask[] = [];
  for (const level of levels) {
    const tasks = await draw(level);
    if (tasks.length === 0)
      return {
        top: await topLevel(draw, Math.max(0, ...taken.filter((each) => each < level)), level),
      };
    round.push(...tasks);
    taken.push(level);
  }
  return round;
}

async function addRound(
  db: Connection,
  id: string,
  family: Family,
  signal: AbortSignal,
): Promise<void> {
  const run = getRun(db, id);
  const adaptive = adaptiveOf(run);
  const played = episodesOfFamily(db, run, family);
  const levels = adaptive ? dueLevels(adaptive, family, played) : [];
  if (levels.length === 0) return;
  requireUnpaused(db, id);
  const round = await drawRound({ seed: specOf(run).seed ?? 0, family, signal }, played, levels);
  const first = FAMILIES.indexOf(family) * POSITIONS_A_FAMILY + played.length;
  await db.writeSoon(() => {
    // The run may have been cancelled meanwhile, and resumed by another process.
    if (signal.aborted || episodesOfFamily(db, run, family).length > played.length) return;
    if ('top' in round) storeTop(db, run, family, round.top);
    else
      freezeEpisodes(
        db,
        run,
        round,
        round.map((_, place) => first + place),
      );
  });
  signal.throwIfAborted();
  if ('top' in round) await addRound(db, id, family, signal);
}

/** Any other run is left as it is. */
export async function addDueRounds(
  db: Connection,
  run: RunRow,
  signal: AbortSignal,
): Promise<void> {
  for (const family of adaptiveOf(run)?.families ?? []) await addRound(db, run.id, family, signal);
}
