/** What "the same settings" means. Studies and shards store these hashes, so what goes into one never changes. */
import type { AgentSpec } from '../../agents/design';
import { designOf } from '../../agents/registry';
import { hashOf } from '../../base/hash';
import { mapValues, without } from '../../base/objects';
import { storedNames, type Setting } from '../../base/setting';
import { ENDPOINT_SETTINGS, REQUEST_SETTINGS } from '../../models/settings';
import { RULES_VERSION } from '../../sim/rules';
import { storedAgent, type RunSpec } from '../run';
import { agentSpecOf } from './freeze';
import { limitsUnder } from './limits';
import type { RunSettings } from './schema';

/** The agent's stored form, less the settings whose scope is `ignored`. */
function identityOf(spec: AgentSpec, ...ignored: Setting['scope'][]): object {
  const ofEndpoint = storedNames({ ...ENDPOINT_SETTINGS, ...REQUEST_SETTINGS }, ignored);
  const ofProbe = ignored.includes('machine') ? ['file'] : [];
  return storedAgent({
    ...spec,
    options: without(spec.options, storedNames(designOf(spec).settings ?? {}, ignored)),
    endpoints: mapValues(spec.endpoints, (endpoint) => without(endpoint, ofEndpoint)),
    own: spec.own && mapValues(spec.own, (probe) => without(probe, ofProbe)),
  });
}

/** By which a study knows a run of its own again. */
export function cellFingerprint(settings: RunSettings): string {
  const { only, seed, repeats } = settings;
  const { maxSteps, range } = limitsUnder(settings, {});
  const tasks = only === undefined ? settings.tasks : [settings.tasks, only];
  return hashOf([identityOf(agentSpecOf(settings), 'none'), tasks, seed, repeats, maxSteps, range]);
}

/** By which the parts of one run know each other. `tasks` is their content, since a path differs between machines. */
export function shardFingerprint(settings: RunSettings, tasks: unknown, parts: number): string {
  const { name, seed, repeats } = settings;
  const { maxSteps, range } = limitsUnder(settings, {});
  const agent = identityOf(agentSpecOf(settings), 'none', 'machine');
  return hashOf([name, agent, tasks, seed, repeats, maxSteps, range, parts, RULES_VERSION]);
}

/** Equal for runs that differ in nothing but their presets and their models. It is not stored. */
export function ablationFingerprint(spec: RunSpec): string {
  const { roles = {} } = designOf(spec);
  const optional = Object.keys(roles).filter((role) => roles[role]?.usedWith);
  const ofTheModel = ['model', 'profile', 'price', 'contextTokens'];
  const agent = {
    agent: spec.agent,
    options: without(spec.options, ['preset', 'cache']),
    endpoints: mapValues(without(spec.endpoints, optional), (each) => without(each, ofTheModel)),
    templates: without(spec.templates, optional),
  };
  const code = Object.values(spec.own ?? {}).map(({ hash }) => hash);
  return hashOf([identityOf(agent, 'none'), spec.limits, spec.taskLimits, spec.seed, code]);
}
