/** Takes a stored run up again, with the few changes that its unfinished episodes may need. */
import type { AgentSpec } from '../../agents/design';
import { isPlayedByHand, isPlayedByProtocol, mainEndpoint } from '../../agents/registry';
import { InputError } from '../../base/errors';
import { formatNumber } from '../../base/format';
import { givenIn, mapValues } from '../../base/objects';
import { fromStored, toStored } from '../../base/setting';
import { movedEndpoint, type Endpoint } from '../../models/endpoint';
import { specOf, storedSpec, type RunRow, type RunSpec } from '../../records/run';
import { settingsOf } from '../../records/settings/freeze';
import type { Amendment, Serving } from '../../records/settings/schema';
import { AMENDABLE_SETTINGS } from '../../records/settings/table';
import { listEpisodes, reopenEpisodes } from '../../store/episodes';
import { leaseHolders } from '../../store/leases';
import { addNotice } from '../../store/notices';
import { trustRun, updateSpec } from '../../store/runs';
import { clearPause, setCaps } from '../../store/spending';
import { frozenTask } from '../execution/frozen';
import { requirePlayable } from '../execution/playable';
import { requireSameRules } from '../execution/rules-version';
import type { Job } from '../execution/runner';
import { requireTrusted } from '../execution/trust';
import type { Workspace } from '../workspace/workspace';
import { spread } from './dry-run';
import { preflight, storePreflight, type Preflight } from './preflight';
import { servedJobs } from './unserved';

function hasBegun(episodes: readonly { steps: number }[]): boolean {
  return episodes.some(({ steps }) => steps > 0);
}

function amended(spec: RunSpec, amendment: Amendment): RunSpec {
  const endpoints = mapValues(spec.endpoints, (endpoint) => {
    const settings = { ...fromStored(AMENDABLE_SETTINGS, endpoint), ...givenIn(amendment) };
    return { ...endpoint, ...toStored(AMENDABLE_SETTINGS, settings) } as Endpoint;
  });
  return { ...spec, endpoints };
}

function servedAs(spec: RunSpec, { baseUrl, apiKeyEnv, concurrency }: Serving): RunSpec {
  const endpoints = mapValues(spec.endpoints, (endpoint) => ({
    ...(baseUrl ? movedEndpoint(endpoint, baseUrl) : endpoint),
    ...(apiKeyEnv !== undefined && { apiKeyEnv }),
  }));
  return { ...spec, endpoints, concurrency: concurrency ?? spec.concurrency };
}

/** An address or a key is meant for one server, and must not reach the roles or runs of another. */
function requireOneAddress(runs: readonly RunRow[], { baseUrl, apiKeyEnv }: Serving): void {
  if ((baseUrl ?? apiKeyEnv) === undefined) return;
  const addresses = new Set(
    runs.flatMap((run) => Object.values(specOf(run).endpoints).map((each) => each.baseUrl)),
  );
  if (addresses.size === 1) return;
  throw new InputError(
    addresses.size === 0
      ? 'No model is called, so there is no server to change.'
      : `This can change only where all calls go to one address, and these go to ${[...addresses].join(' and ')}.`,
    baseUrl ? 'baseUrl' : 'apiKeyEnv',
  );
}

/** A new address is tested. So is that of a run with no step, which may have been stored while its server could not be asked. */
async function checkIfUntried(
  { db, keys }: Workspace,
  run: RunRow,
  spec: AgentSpec,
  isMoved: boolean,
): Promise<Preflight> {
  const episodes = listEpisodes(db, run.id);
  if (!mainEndpoint(spec) || (!isMoved && hasBegun(episodes)))
    return { spec, warnings: [], pause: null };
  const tasks = spread(episodes, 10).map((episode) => frozenTask(db, run, episode));
  return preflight(spec, settingsOf(run), tasks, keys);
}

export async function resumeJob(
  workspace: Workspace,
  run: RunRow,
  amendment: Amendment,
  serving: Serving = {},
): Promise<Job> {
  const { db } = workspace;
  requirePlayable(run);
  if (isPlayedByProtocol(run))
    throw new InputError(
      `An outside agent played "${run.name}", so only that agent can resume it. Start the agent again.`,
    );
  if (isPlayedByHand(run))
    throw new InputError(`"${run.name}" is played by hand. Go on with it in the window.`);
  requireSameRules(run);
  const stored = specOf(run);
  const asked = servedAs(amended(stored, amendment), serving);
  const [from, to] = [stored, asked].map((each) => mainEndpoint(each)?.baseUrl);
  requireTrusted(run, from !== to);
  const checked = await checkIfUntried(workspace, run, asked, from !== to);
  // Nothing of the run changes for an address that turns out to be no better.
  if (from !== to && checked.pause) throw new InputError(checked.pause, 'baseUrl');
  const spec = { ...asked, ...checked.spec };
  const maxTokens = mainEndpoint(spec)?.maxTokens;

  return {
    spec,
    open() {
      const [holder] = leaseHolders(db, run.id);
      if (holder !== undefined)
        throw new InputError(`"${run.name}" is running already, in process ${holder}.`);
      const reopened = { ...run, config: storedSpec(spec) };
      updateSpec(db, reopened);
      // It was trusted, or its only reach was an address that the user has replaced.
      trustRun(db, run.id);
      reopenEpisodes(db, run.id);
      setCaps(db, run.id, { tokenCap: amendment.maxTotalTokens, costCap: amendment.maxCost });
      clearPause(db, run.id);
      if (maxTokens && maxTokens !== mainEndpoint(stored)?.maxTokens)
        addNotice(
          db,
          run.id,
          `Max tokens was changed to ${formatNumber(maxTokens)} part of the way through.`,
        );
      if (from !== to && hasBegun(listEpisodes(db, run.id)))
        addNotice(
          db,
          run.id,
          `The address was changed from ${from} to ${to} part of the way through.`,
        );
      storePreflight(db, run.id, checked);
      return reopened;
    },
  };
}

export async function resumeRuns(
  workspace: Workspace,
  runs: readonly RunRow[],
  changes: Amendment & Serving & { readonly skipUnserved?: boolean | undefined } = {},
): Promise<RunRow[]> {
  requireOneAddress(runs, changes);
  const jobOf = (run: RunRow): Promise<Job> => resumeJob(workspace, run, changes, changes);
  const { jobs } = await servedJobs(runs, jobOf, changes.skipUnserved);
  return workspace.runner.execute(jobs);
}
