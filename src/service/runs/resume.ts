/** Takes a stored run up again, with the few changes that its unfinished episodes may need. */
import { mapProbes, type LlmSettings } from '../../agents/llm/settings';
import { InputError } from '../../base/errors';
import { formatNumber } from '../../base/format';
import { configOf, EXTERNAL, HUMAN, type RunRow } from '../../records/run';
import type { Amendment } from '../../records/settings';
import { listEpisodes, reopenEpisodes } from '../../store/episodes';
import { leaseHolders } from '../../store/leases';
import { addNotice } from '../../store/notices';
import { updateConfig } from '../../store/runs';
import { clearPause, setCaps } from '../../store/spending';
import { frozenTask } from '../execution/frozen';
import { requireSameRules } from '../execution/rules-version';
import type { Job } from '../execution/runner';
import { requireTrusted } from '../execution/trust';
import type { Workspace } from '../workspace/workspace';
import { spread } from './dry-run';
import { preflight, storeFindings, type Preflight } from './preflight';
import { requestOf } from './request-of';

function amended(llm: LlmSettings, { maxTokens, attempts, timeout }: Amendment): LlmSettings {
  const endpoints = mapProbes(llm.endpoints, (endpoint) => ({
    ...endpoint,
    maxTokens: maxTokens ?? endpoint.maxTokens,
    attempts: attempts ?? endpoint.attempts,
    timeoutSeconds: timeout ?? endpoint.timeoutSeconds,
  }));
  return { ...llm, endpoints };
}

/** A run that has taken no step may have been stored while its server could not be asked. */
async function checkIfUnbegun(
  { db, keys }: Workspace,
  run: RunRow,
  settings: LlmSettings,
): Promise<Preflight> {
  const episodes = listEpisodes(db, run.id);
  if (episodes.some(({ steps }) => steps > 0)) return { settings, warnings: [], pause: null };
  const tasks = spread(episodes, 10).map((episode) => frozenTask(db, run, episode));
  return preflight(settings, requestOf(run), tasks, keys);
}

export async function resumption(
  workspace: Workspace,
  run: RunRow,
  amendment: Amendment,
): Promise<Job> {
  const { db } = workspace;
  const config = configOf(run);
  if (config.agent === EXTERNAL)
    throw new InputError(`An outside agent played "${run.name}", so it cannot be resumed here.`);
  if (config.agent === HUMAN)
    throw new InputError(`"${run.name}" is played by hand. Go on with it in the window.`);
  requireSameRules(run);
  requireTrusted(run);
  const checked =
    config.agent === 'llm'
      ? await checkIfUnbegun(workspace, run, amended(config.llm, amendment))
      : undefined;
  const choice = checked && config.agent === 'llm' ? { ...config, llm: checked.settings } : config;
  const { maxTokens, maxTotalTokens, maxCost } = amendment;
  const isRaised =
    config.agent === 'llm' &&
    maxTokens !== undefined &&
    maxTokens !== config.llm.endpoints.planning.maxTokens;

  return {
    choice,
    open() {
      const [holder] = leaseHolders(db, run.id);
      if (holder !== undefined)
        throw new InputError(`"${run.name}" is running already, in process ${holder}.`);
      const reopened = { ...run, config: JSON.stringify(choice) };
      updateConfig(db, reopened);
      reopenEpisodes(db, run.id);
      setCaps(db, run.id, { tokenCap: maxTotalTokens, costCap: maxCost });
      clearPause(db, run.id);
      if (isRaised)
        addNotice(
          db,
          run.id,
          `The reply allowance was changed to ${formatNumber(maxTokens)} tokens part of the way through.`,
        );
      storeFindings(db, run.id, checked);
      return reopened;
    },
  };
}

export async function resumeRuns(
  workspace: Workspace,
  runs: readonly RunRow[],
  amendment: Amendment = {},
): Promise<RunRow[]> {
  const jobs: Job[] = [];
  for (const run of runs) jobs.push(await resumption(workspace, run, amendment));
  return workspace.runner.execute(jobs);
}
