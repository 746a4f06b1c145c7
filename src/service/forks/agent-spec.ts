/** Who plays a fork: the parent's agent as it was frozen, or that with some of its settings changed. */
import { designOf } from '../../agents/registry';
import { InputError } from '../../base/errors';
import { without } from '../../base/objects';
import { ENDPOINT_SETTINGS } from '../../models/settings';
import type { EpisodeRow } from '../../records/episode';
import { specOf, type RunRow } from '../../records/run';
import {
  agentSpecOf,
  mainModelSettings,
  ownProbesOf,
  settingsOf,
} from '../../records/settings/freeze';
import { layOver, withoutMoved } from '../../records/settings/layers';
import { askedLimits } from '../../records/settings/limits';
import { roleSetting } from '../../records/settings/role-setting';
import {
  runSettingsSchema,
  type RunSettings,
  type SomeSettings,
} from '../../records/settings/schema';
import { ROLE_NAMES, settingsOfIdleRoles } from '../../records/settings/table';
import { frozenTask } from '../execution/frozen';
import { requireTrusted } from '../execution/trust';
import { preflight, type Preflight } from '../runs/preflight';
import type { Workspace } from '../workspace/workspace';

/** The parent's settings that hold for the agent which goes on. Another design keeps the model, and how it is asked. */
function inheritedBy(agent: string, run: RunRow): SomeSettings {
  if (run.agent === agent) return settingsOf(run);
  const spec = specOf(run);
  const model = designOf({ agent }).isPaid && mainModelSettings(spec);
  return { ...askedLimits(spec), seed: spec.seed ?? 0, ...model };
}

/** A model that is named takes every role, at the address that is named with it. Another has its own price and providers. */
function outdatedBy({ model, baseUrl }: SomeSettings, inherited: SomeSettings): string[] {
  if (model === undefined) return [];
  const ofModel = ['model', 'price', 'provider'];
  const ofRoles = baseUrl === undefined ? ofModel : Object.keys(ENDPOINT_SETTINGS);
  return [
    ...(model === inherited.model ? [] : ofModel),
    ...ROLE_NAMES.flatMap((role) => ofRoles.map((name) => roleSetting(role, name))),
  ];
}

function changedSettings(run: RunRow, agent: string, changes: SomeSettings): RunSettings {
  const inherited = inheritedBy(agent, run);
  const isMoved =
    changes.baseUrl !== undefined && (run.untrusted === 1 || changes.baseUrl !== inherited.baseUrl);
  const kept = without(isMoved ? withoutMoved(inherited, changes) : inherited, [
    ...outdatedBy(changes, inherited),
    ...settingsOfIdleRoles(agent, { ...inherited, ...changes }),
  ]);
  const parsed = runSettingsSchema.safeParse({ ...layOver(kept, changes), name: run.name, agent });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(issue?.message ?? '', issue?.path.join('.'));
}

/** Changed settings are checked against their endpoint before anything is stored. */
export async function forkAgent(
  { db, keys }: Workspace,
  run: RunRow,
  episode: EpisodeRow,
  agent: string,
  changes: SomeSettings,
): Promise<Omit<Preflight, 'pause'>> {
  const { options, endpoints, templates, own } = specOf(run);
  const isSame = run.agent === agent;
  if (isSame || (designOf({ agent }).isPaid && designOf(run).isPaid))
    requireTrusted(run, changes.baseUrl !== undefined);
  // Reading the parent's probes afresh would let a file that has changed pass for the same.
  const frozen = isSame ? own : undefined;
  if (isSame && Object.keys(changes).length === 0)
    return { spec: { agent, options, endpoints, templates, own }, warnings: [] };

  const settings = changedSettings(run, agent, changes);
  const given = ownProbesOf(changes);
  const asked = { ...agentSpecOf(settings), own: (frozen ?? given) && { ...frozen, ...given } };
  const { pause, ...checked } = await preflight(
    asked,
    settings,
    [frozenTask(db, run, episode)],
    keys,
  );
  if (pause) throw new InputError(pause, 'baseUrl');
  return checked;
}
