import { actionGuide } from '../../agents/llm/fields';
import { listProbes, type LlmSettings } from '../../agents/llm/settings';
import { formatTemplate } from '../../agents/llm/template';
import { referenceOf } from '../../agents/own/locate';
import { InputError } from '../../base/errors';
import { probeField } from '../../models/call';
import type { Endpoint } from '../../models/endpoint';
import { configOf, EXTERNAL, HUMAN, type RunRow } from '../../records/run';
import { runRequestSchema, type RunRequest } from '../../records/settings';

function endpointFieldsOf({
  model,
  profile,
  baseUrl,
  apiKeyEnv,
  provider,
  price,
}: Endpoint): [string, unknown][] {
  return Object.entries({ model, profile, baseUrl, apiKeyEnv, provider, price }).filter(
    ([, value]) => value !== null,
  );
}

function modelFieldsOf({
  preset,
  historyWindow,
  cache,
  endpoints,
  templates,
}: LlmSettings): object {
  const shared = endpointFieldsOf(endpoints.planning);
  const { temperature, maxTokens, reasoningEffort, replyFormat, attempts, timeoutSeconds } =
    endpoints.planning;
  const own = listProbes(endpoints)
    .filter(([, endpoint]) => JSON.stringify(endpointFieldsOf(endpoint)) !== JSON.stringify(shared))
    .flatMap(([probe, endpoint]) =>
      endpointFieldsOf(endpoint).map(
        ([field, value]) => [probeField(probe, field), value] as const,
      ),
    );
  const prompts = listProbes(templates).map(
    ([probe, template]) =>
      [
        probeField(probe, 'prompt'),
        formatTemplate(template).replace(actionGuide(), '{{actions}}'),
      ] as const,
  );
  return {
    ...Object.fromEntries([...shared, ...own, ...prompts]),
    preset,
    window: historyWindow,
    cache,
    temperature,
    maxTokens,
    reasoningEffort: reasoningEffort ?? undefined,
    replyFormat,
    attempts,
    timeout: timeoutSeconds,
  };
}

/** The request that would freeze the same settings again. */
export function requestOf(run: RunRow): RunRequest {
  const config = configOf(run);
  if (config.agent === EXTERNAL || config.agent === HUMAN)
    throw new InputError(`No built-in agent played "${run.name}".`);
  const { agent, tasks, seed, concurrency, repeats, limits } = config;
  return runRequestSchema.parse({
    name: run.name,
    agent,
    tasks,
    seed,
    concurrency,
    repeats,
    ...limits,
    ...Object.fromEntries(
      Object.entries(config.own ?? {}).map(([probe, own]) => [`${probe}Probe`, referenceOf(own)]),
    ),
    ...(config.agent === 'llm' && modelFieldsOf(config.llm)),
  });
}
