/** Who plays a run's failures again: its own agent, at the address where its model is served now. */
import { mainEndpoint } from '../../agents/registry';
import { givenIn } from '../../base/objects';
import type { EpisodeRow } from '../../records/episode';
import { specOf, type RunRow, type RunSpec } from '../../records/run';
import { forkAgent } from '../forks/agent-spec';
import type { Workspace } from '../workspace/workspace';
import type { RerunSettings } from './requests';

export function changesEndpoint({
  baseUrl,
  apiKeyEnv,
  price,
  concurrency,
}: RerunSettings): boolean {
  return (baseUrl ?? apiKeyEnv ?? price ?? concurrency) !== undefined;
}

/** `last` is the run that holds the earlier reruns, or else the failures' own. An address that was given for it stands. */
export async function rerunSpec(
  workspace: Workspace,
  last: RunRow,
  failure: EpisodeRow,
  { baseUrl, apiKeyEnv, price, concurrency }: RerunSettings,
): Promise<{ spec: RunSpec; checked: Awaited<ReturnType<typeof forkAgent>> }> {
  const { cell: _, shards: __, ...frozen } = specOf(last);
  // The model is the same at another address, and is taken to cost the same.
  const samePrice = baseUrl ? (mainEndpoint(frozen)?.price ?? undefined) : undefined;
  const changes = givenIn({ baseUrl, apiKeyEnv, price: price ?? samePrice });
  const checked = await forkAgent(workspace, last, failure, last.agent, changes);
  const { options } = checked.spec;
  const spec = {
    ...frozen,
    ...checked.spec,
    // A rerun that took its answers from the cache would only repeat the failure.
    options: options.cache ? { ...options, cache: false } : options,
    concurrency: concurrency ?? frozen.concurrency,
  };
  return { spec, checked };
}
