/** What is checked before a model's run is stored, so that a mistake costs nothing. */
import { PRESET_RULES } from '../../agents/llm/presets';
import { listProbes, mapProbes, type LlmSettings } from '../../agents/llm/settings';
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { formatNumber } from '../../base/format';
import type { ProbeName } from '../../models/call';
import type { Endpoint } from '../../models/endpoint';
import type { Inspection } from '../../models/inspect';
import type { Keyring } from '../../models/keys';
import type { RunRequest } from '../../records/settings';
import type { Connection } from '../../store/connection';
import { addNotice } from '../../store/notices';
import { pauseRun } from '../../store/spending';
import { inspect } from '../endpoints/inspect';
import { rehearse, spread, tokenCounter } from './dry-run';
import { faultField } from './llm-settings';

/** Small models' tokenizers need about a fifth more tokens than `o200k_base`, and a reply needs room too. */
const MARGIN = { share: 1.2, tokens: 100 } as const;

/** No default prompt comes near this, so a larger context is not worth a rehearsal. */
const AMPLE_CONTEXT = 16_384;

export interface Preflight {
  /** With the context, price and kind of server that each endpoint told. */
  readonly settings: LlmSettings;
  readonly warnings: readonly string[];
  /** A fault that lies outside the run, in the server or the key. The run is stored, but paused. */
  readonly pause: string | null;
}

/** Call it within a write. */
export function storeFindings(
  db: Connection,
  run: string,
  { warnings = [], pause }: Partial<Pick<Preflight, 'warnings' | 'pause'>> = {},
): void {
  for (const warning of warnings) addNotice(db, run, warning);
  if (pause) pauseRun(db, run, pause);
}

/** Probes that share an endpoint and a model share one inspection. */
async function inspectAll(
  { endpoints }: LlmSettings,
  look: (endpoint: Endpoint, probe: ProbeName) => Promise<Inspection | undefined>,
): Promise<Map<ProbeName, Inspection | undefined>> {
  const known = new Map<string, Inspection | undefined>();
  const found = new Map<ProbeName, Inspection | undefined>();
  for (const [probe, endpoint] of listProbes(endpoints)) {
    const key = JSON.stringify(endpoint);
    if (!known.has(key)) known.set(key, await look(endpoint, probe));
    found.set(probe, known.get(key));
  }
  return found;
}

/** An endpoint whose key is missing is not asked at all. */
export async function withListedPrices(settings: LlmSettings, keys: Keyring): Promise<LlmSettings> {
  const found = await inspectAll(settings, async (endpoint) => {
    try {
      return endpoint.price ? undefined : await inspect(endpoint, keys.keyFor(endpoint), 'never');
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  });
  return {
    ...settings,
    endpoints: mapProbes(settings.endpoints, (endpoint, probe) => ({
      ...endpoint,
      price: endpoint.price ?? found.get(probe)?.price ?? null,
    })),
  };
}

/** A raw history that outgrows the context later is a result, so only a window's worth of steps must fit. */
async function contextNeeded(
  settings: LlmSettings,
  request: RunRequest,
  tasks: readonly ProvedTask[],
): Promise<Map<ProbeName, number>> {
  const { seed, maxSteps, range } = request;
  const count = await tokenCounter();
  const needed = new Map<ProbeName, number>();
  for (const task of spread(tasks, 10)) {
    for (const exchange of await rehearse(
      { settings, seed, limits: { maxSteps, range } },
      task,
      Math.min(maxSteps, settings.historyWindow + 2),
    )) {
      const { prompt, reply } = count(exchange);
      needed.set(
        exchange.probe,
        Math.max(
          needed.get(exchange.probe) ?? 0,
          Math.ceil((prompt + reply) * MARGIN.share) + MARGIN.tokens,
        ),
      );
    }
  }
  return needed;
}

export async function preflight(
  asked: LlmSettings,
  request: RunRequest,
  tasks: readonly ProvedTask[],
  keys: Keyring,
): Promise<Preflight> {
  const found = await inspectAll(asked, (endpoint, probe) =>
    inspect(
      endpoint,
      keys.keyFor(endpoint, faultField(request, probe, 'apiKeyEnv')),
      'if unlisted',
    ),
  );
  const endpoints = mapProbes(asked.endpoints, (endpoint, probe): Endpoint => {
    const {
      profile = endpoint.profile,
      contextTokens = null,
      price = null,
    } = found.get(probe) ?? {};
    return { ...endpoint, profile, contextTokens, price: endpoint.price ?? price };
  });
  const settings = { ...asked, endpoints };
  const isTight = listProbes(endpoints).some(
    ([, { contextTokens }]) => (contextTokens ?? Infinity) < AMPLE_CONTEXT,
  );
  const needed = isTight ? await contextNeeded(settings, request, tasks) : undefined;

  for (const [probe, { model, contextTokens }] of listProbes(endpoints)) {
    const { problem, takesImages } = found.get(probe) ?? {};
    const refuse = (message: string): never => {
      throw new InputError(message, faultField(request, probe, 'model'));
    };
    const need = needed?.get(probe) ?? 0;
    const getsPictures =
      probe === 'perception' ||
      (probe === 'memory' && PRESET_RULES[asked.preset].adds === 'floorPlan');
    if (problem?.about === 'model') refuse(problem.message);
    if (getsPictures && takesImages === false)
      refuse(`${model} takes no pictures, and the preset ${asked.preset} sends them.`);
    if (contextTokens !== null && contextTokens < need)
      refuse(
        `${model} is served with a context of ${formatNumber(contextTokens)} tokens, and the ${probe} probe needs about ${formatNumber(need)}. Give the server more.`,
      );
  }
  const inspections = [...found.values()];
  return {
    settings,
    warnings: inspections.flatMap((each) => each?.warnings ?? []),
    pause: inspections.find((each) => each?.problem)?.problem?.message ?? null,
  };
}
