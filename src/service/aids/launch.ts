/** From a choice of aids to reruns that are under way, or that wait for an outside agent. */
import { isPlayedByProtocol } from '../../agents/registry';
import { isScored } from '../../analysis/outcome';
import { InputError } from '../../base/errors';
import { givenIn } from '../../base/objects';
import { specOf, storedSpec, type RunRow, type RunSpec } from '../../records/run';
import type { Connection } from '../../store/connection';
import { reopenEpisodes } from '../../store/episodes';
import { leaseHolders } from '../../store/leases';
import { getRun } from '../../store/lookup';
import { updateSpec } from '../../store/runs';
import { inShortWrites, type LongWork } from '../../store/short-writes';
import { clearPause, setCaps } from '../../store/spending';
import { rerunSettingsSchema } from '../attribution/requests';
import { changesEndpoint, rerunSpec } from '../attribution/rerun-spec';
import { createDerivedRun } from '../forks/branch';
import { storePreflight } from '../runs/preflight';
import { runView } from '../runs/read';
import type { Workspace } from '../workspace/workspace';
import { planAids, type Planned } from './plan';
import type { AidRequest } from './requests';
import { addAided, aidedRunOf, findAided } from './reruns';
import type { AidStart } from './views';

/** With the failures' own seed the placebo of a seeded agent would only repeat them, and every aid would get the credit for luck. */
function aidedSpec(origin: RunRow, spec: RunSpec): RunSpec {
  const { seed } = specOf(origin);
  return { ...spec, seed: seed === null ? null : seed + 1, isAided: true };
}

function* store(
  db: Connection,
  origin: RunRow,
  spec: RunSpec,
  episodes: readonly Planned[],
): LongWork<{ run: RunRow; waiting: AidStart['waiting'] }> {
  const run =
    aidedRunOf(db, origin) ?? createDerivedRun(db, origin, { home: origin.id, word: 'aids', spec });
  const waiting: AidStart['waiting'][number][] = [];
  for (const planned of episodes) {
    const row = findAided(db, planned);
    if (!row) waiting.push({ episode: addAided(db, run, planned), isBegun: false });
    else if (!isScored(row.outcome))
      waiting.push({ episode: row.id, isBegun: row.steps > planned.lead.length });
    yield;
  }
  return { run, waiting };
}

export async function startAids(workspace: Workspace, request: AidRequest): Promise<AidStart> {
  const { db, runner } = workspace;
  const origin = getRun(db, request.run);
  const { episodes } = await planAids(db, origin, request);
  const [first] = episodes;
  const earlier = aidedRunOf(db, origin);
  if (!first) return { reruns: earlier ? runView(db, earlier) : null, waiting: [] };

  const settings = rerunSettingsSchema.strip().parse(request);
  if (isPlayedByProtocol(origin)) {
    const [stray] = Object.keys(givenIn(settings));
    if (stray)
      throw new InputError(
        `An outside agent played "${origin.name}", and plays its reruns itself.`,
        stray,
      );
    const { run, waiting } = await inShortWrites(
      db,
      store(db, origin, aidedSpec(origin, specOf(origin)), episodes),
    );
    return { reruns: runView(db, run), waiting };
  }

  const isPlaying = (run: RunRow | undefined): boolean =>
    !!run && leaseHolders(db, run.id).length > 0;
  const busy = new InputError(
    `Aids are being tried on "${origin.name}" already. Pause that before you change its settings.`,
  );
  if (isPlaying(earlier) && changesEndpoint(settings)) throw busy;
  const rerun = await rerunSpec(workspace, earlier ?? origin, first.failure, settings);
  const spec = aidedSpec(origin, rerun.spec);
  const { run, waiting } = await inShortWrites(db, store(db, origin, spec, episodes));
  db.write(() =>
    setCaps(db, run.id, { tokenCap: settings.maxTotalTokens, costCap: settings.maxCost }),
  );
  const open = (): RunRow => {
    if (isPlaying(run)) throw busy;
    const reopened = { ...run, config: storedSpec(spec) };
    updateSpec(db, reopened);
    reopenEpisodes(db, run.id);
    clearPause(db, run.id);
    storePreflight(db, run.id, rerun.checked);
    return reopened;
  };
  // Reruns that are under way take the new ones up in their turn.
  if (!isPlaying(run)) await runner.execute([{ spec, open }]);
  return { reruns: runView(db, getRun(db, run.id)), waiting };
}
