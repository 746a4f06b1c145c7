/** The control for a rerun of failures: the agent that failed them, unchanged, on the same selection. */
import { designOf } from '../../agents/registry';
import { placeboLines } from '../../analysis/rerun-words';
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { failedRunIn } from '../../base/failed-selection';
import { failuresOf, specOf, type RunRow } from '../../records/run';
import { ownProbesOf, settingsOf } from '../../records/settings/freeze';
import type { RunSettings } from '../../records/settings/schema';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { findRun } from '../../store/runs';
import { spendingOf } from '../../store/spending';
import { frozenTask } from '../execution/frozen';
import { requireTrusted } from '../execution/trust';
import { provedSelection } from '../tasks/prove';
import type { Selection } from '../tasks/select';
import { freePlaceboName, rerunOf, selectionOn } from './rerun';

interface Placebo {
  readonly settings: RunSettings;
  readonly tasks: readonly ProvedTask[];
}

/** A run freezes a probe's hash, and not its code. */
function requireSameCode(source: RunRow, settings: RunSettings): void {
  const hashes = Object.values(ownProbesOf(settings) ?? {}).map(({ hash }) => hash);
  const edited = Object.values(specOf(source).own ?? {}).find(({ hash }) => !hashes.includes(hash));
  if (edited)
    throw new InputError(
      `${edited.file} has changed since "${source.name}" ran, so that agent cannot be played unchanged. Restore the file first.`,
    );
}

/** A file may have been edited since the rerun read it, so its tasks are taken as the rerun froze them. */
async function tasksOf(db: Connection, rerun: RunRow, selection: Selection): Promise<ProvedTask[]> {
  if (failedRunIn(selection.tasks) !== undefined) return provedSelection({ db }, selection);
  return listEpisodes(db, rerun.id)
    .filter(({ repeat }) => repeat === 0)
    .map((episode) => frozenTask(db, rerun, episode));
}

export async function placeboOf(db: Connection, rerun: RunRow, name?: string): Promise<Placebo> {
  const chosen = failuresOf(rerun);
  if (!chosen)
    throw new InputError(
      `"${rerun.name}" is no rerun of failures, so it needs no placebo. Name a run whose tasks were failed:RUN.`,
    );
  const source = findRun(db, chosen.id);
  if (!source)
    throw new InputError(`"${chosen.name}", which failed these tasks, is not in this database.`);
  if (designOf(source).outside)
    throw new InputError(
      [`No built-in agent played "${source.name}".`, ...placeboLines(rerunOf(db, rerun))].join(' '),
    );
  requireTrusted(source);
  const unchanged = settingsOf(source);
  requireSameCode(source, unchanged);
  const selection = selectionOn(chosen, source.name);
  const { seed, repeats } = specOf(rerun);
  const { tokenCap, costCap } = spendingOf(db, source.id);
  return {
    tasks: await tasksOf(db, rerun, selection),
    settings: {
      ...unchanged,
      ...selection,
      name: name ?? freePlaceboName(db, source),
      repeats,
      // The old seed, or the cache, would only repeat the old failures, and so show that chance gives nothing.
      seed: seed === null || seed === unchanged.seed ? unchanged.seed + 1 : seed,
      cache: undefined,
      maxTotalTokens: tokenCap,
      maxCost: costCap,
    },
  };
}
