import { InputError } from '../base/errors';
import { mapValues } from '../base/objects';
import type { Ask } from '../models/client';
import type { Endpoint } from '../models/endpoint';
import type { AgentSpec, Implementation, Player } from './design';
import type { Replace } from './probes';
import { describeAgent, designOf } from './registry';

export const KEEP_PROBES: Replace = (probes) => probes;

export async function implementationOf(spec: AgentSpec): Promise<Implementation> {
  const implementation = await designOf(spec).load?.();
  if (!implementation) throw new InputError(`${describeAgent(spec)} cannot be played from here.`);
  return implementation;
}

async function modelsOf(
  { endpoints }: AgentSpec,
  keyFor: (endpoint: Endpoint) => string | null,
): Promise<Record<string, Ask>> {
  if (Object.keys(endpoints).length === 0) return {};
  // The model client is slow to load, and most commands never need it.
  const { modelClient } = await import('../models/client');
  return mapValues(endpoints, (endpoint) => modelClient(endpoint, keyFor(endpoint)));
}

/** `keyFor` gives the key that belongs to an endpoint, or throws an `InputError`. A user's probes stay loaded `until` that is aborted. */
export async function createPlayer(
  spec: AgentSpec,
  keyFor: (endpoint: Endpoint) => string | null,
  until: AbortSignal,
): Promise<Player> {
  const replace = spec.own
    ? await (await import('./own/adapt')).loadOwnProbes(spec.own, until)
    : KEEP_PROBES;
  return (await implementationOf(spec)).createPlayer(spec, await modelsOf(spec, keyFor), replace);
}
