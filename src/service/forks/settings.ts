/** Who plays a fork: the parent's agent as it was frozen, or that with some of its settings changed. */
import type { AgentName } from '../../agents/names';
import type { AgentChoice } from '../../agents/player';
import { InputError } from '../../base/errors';
import { PROBE_NAMES, probeField } from '../../models/call';
import type { EpisodeRow } from '../../records/episode';
import { overlay, without, yieldTo, type Fields } from '../../records/overlay';
import { configOf, type RunRow } from '../../records/run';
import { ENDPOINT_FIELDS, runRequestSchema, type RunRequest } from '../../records/settings';
import { frozenTask } from '../execution/frozen';
import { requireTrusted } from '../execution/trust';
import { choiceOf, ownProbesOf } from '../runs/llm-settings';
import { preflight } from '../runs/preflight';
import { requestOf } from '../runs/request-of';
import type { Workspace } from '../workspace/workspace';

export interface Casting {
  readonly choice: AgentChoice;
  readonly warnings: readonly string[];
}

/** What the parent had that does not hold for another model, or another preset. */
function outdatedBy({ model, preset }: Fields, own: Fields): string[] {
  const ofTheModel =
    model === undefined || model === own.model
      ? []
      : (['model', 'price', 'provider'] as const).flatMap((field) => [
          field,
          ...PROBE_NAMES.map((probe) => probeField(probe, field)),
        ]);
  const ofTheEyes =
    (preset ?? 'vlm') === 'vlm'
      ? []
      : [...ENDPOINT_FIELDS, 'prompt'].map((field) => probeField('perception', field));
  return [...ofTheModel, ...ofTheEyes];
}

function changedRequest(run: RunRow, agent: AgentName, changes: Fields): RunRequest {
  const { limits, seed } = configOf(run);
  const own: Fields = run.agent === agent ? requestOf(run) : { ...limits, seed: seed ?? 0 };
  const isMoved =
    changes.baseUrl !== undefined && (run.untrusted === 1 || changes.baseUrl !== own.baseUrl);
  const kept = without(isMoved ? yieldTo(own, changes, false) : own, outdatedBy(changes, own));
  const parsed = runRequestSchema.safeParse({ ...overlay(kept, changes), name: run.name, agent });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(issue?.message ?? '', issue?.path.join('.'));
}

/** Changed settings are checked against their endpoint before anything is stored. */
export async function cast(
  { db, keys }: Workspace,
  run: RunRow,
  episode: EpisodeRow,
  agent: AgentName,
  changes: Fields,
): Promise<Casting> {
  const config = configOf(run);
  const isSame = config.agent === agent;
  if (isSame) requireTrusted(run, changes.baseUrl !== undefined);
  // Reading the parent's probes afresh would let a file that has changed pass for the same.
  const frozen = isSame ? config.own : undefined;
  if (config.agent === 'llm' && agent === 'llm' && Object.keys(changes).length === 0)
    return { choice: { agent, llm: config.llm, own: frozen }, warnings: [] };

  const request = changedRequest(run, agent, changes);
  const given = ownProbesOf(changes);
  const choice = { ...choiceOf(request), own: (frozen ?? given) && { ...frozen, ...given } };
  if (choice.agent !== 'llm') return { choice, warnings: [] };
  const { settings, warnings, pause } = await preflight(
    choice.llm,
    request,
    [frozenTask(db, run, episode)],
    keys,
  );
  if (pause) throw new InputError(pause, 'baseUrl');
  return { choice: { ...choice, llm: settings }, warnings };
}
