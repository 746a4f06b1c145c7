/** What is checked before a model's run is stored, so that a mistake costs nothing. */
import type { AgentSpec } from '../../agents/design';
import { designOf, rolesWithPictures } from '../../agents/registry';
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { sortedJson } from '../../base/hash';
import { mapValues } from '../../base/objects';
import type { Endpoint } from '../../models/endpoint';
import type { Inspection } from '../../models/inspect';
import type { Keyring } from '../../models/keys';
import { IGNORES_SCHEMA } from '../../models/notices';
import { settingAtFault } from '../../records/settings/freeze';
import type { RunSettings } from '../../records/settings/schema';
import type { Connection } from '../../store/connection';
import { addNotice } from '../../store/notices';
import { pauseRun } from '../../store/spending';
import { inspect } from '../endpoints/inspect';
import { checkContext } from './context-check';

/** The endpoint answers, but not for this model. */
export class UnservedModel extends InputError {
  readonly model: string;

  constructor(model: string, message: string, field: string) {
    super(message, field);
    this.model = model;
  }
}

export interface Preflight {
  /** With the context, price and kind of server that each endpoint told. */
  readonly spec: AgentSpec;
  readonly warnings: readonly string[];
  /** A fault that lies outside the run, in the server or the key. The run is stored, but paused. */
  readonly pause: string | null;
}

/** Call it within a write. */
export function storePreflight(
  db: Connection,
  run: string,
  { warnings = [], pause }: Partial<Pick<Preflight, 'warnings' | 'pause'>> = {},
): void {
  for (const warning of warnings) addNotice(db, run, warning);
  if (pause) pauseRun(db, run, pause);
}

/** Roles that share an endpoint and a model share one inspection. */
async function inspectAll(
  { endpoints }: AgentSpec,
  look: (endpoint: Endpoint, role: string) => Promise<Inspection | undefined>,
): Promise<Map<string, Inspection | undefined>> {
  const known = new Map<string, Inspection | undefined>();
  const found = new Map<string, Inspection | undefined>();
  for (const [role, endpoint] of Object.entries(endpoints)) {
    const key = sortedJson(endpoint);
    if (!known.has(key)) known.set(key, await look(endpoint, role));
    found.set(role, known.get(key));
  }
  return found;
}

/** An endpoint whose key is missing is not asked at all. */
export async function withListedPrices(spec: AgentSpec, keys: Keyring): Promise<AgentSpec> {
  const found = await inspectAll(spec, async (endpoint) => {
    try {
      return endpoint.price ? undefined : await inspect(endpoint, keys.keyFor(endpoint), 'never');
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  });
  return {
    ...spec,
    endpoints: mapValues(spec.endpoints, (endpoint, role) => ({
      ...endpoint,
      price: endpoint.price ?? found.get(role)?.price ?? null,
    })),
  };
}

/** An agent that calls no model passes as it is. */
export async function preflight(
  asked: AgentSpec,
  settings: RunSettings,
  tasks: readonly ProvedTask[],
  keys: Keyring,
): Promise<Preflight> {
  const found = await inspectAll(asked, (endpoint, role) =>
    inspect(
      endpoint,
      keys.keyFor(endpoint, settingAtFault(settings, role, 'apiKeyEnv')),
      'if in doubt',
    ),
  );
  const endpoints = mapValues(asked.endpoints, (endpoint, role): Endpoint => {
    const {
      profile = endpoint.profile,
      contextTokens = null,
      price = null,
    } = found.get(role) ?? {};
    return { ...endpoint, profile, contextTokens, price: endpoint.price ?? price };
  });
  const spec = { ...asked, endpoints };

  for (const [role, { model }] of Object.entries(endpoints)) {
    const { problem, takesImages } = found.get(role) ?? {};
    const field = settingAtFault(settings, role, 'model');
    if (problem?.about === 'address')
      throw new InputError(problem.message, settingAtFault(settings, role, 'baseUrl'));
    if (problem?.about === 'model') throw new UnservedModel(model, problem.message, field);
    if (takesImages === false && rolesWithPictures(spec).includes(role)) {
      const sender = spec.options.preset ? `the preset ${spec.options.preset}` : 'this agent';
      throw new InputError(`${model} takes no pictures, and ${sender} sends them.`, field);
    }
  }
  const inspections = [...found.values()];
  const unheld = Object.entries(endpoints).filter(
    ([role, { replyFormat }]) =>
      found.get(role)?.takesSchema === false &&
      replyFormat === 'json_schema' &&
      !designOf(spec).isConversation,
  );
  return {
    spec,
    warnings: [
      ...inspections.flatMap((each) => each?.warnings ?? []),
      ...unheld.map(([, { model }]) => `${model} ${IGNORES_SCHEMA}`),
      ...(await checkContext(spec, settings, tasks)),
    ],
    pause: inspections.find((each) => each?.problem)?.problem?.message ?? null,
  };
}
