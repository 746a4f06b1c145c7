/** From a request's flat fields to what a run freezes. */
import type { Preset } from '../../agents/llm/presets';
import {
  DEFAULT_PROMPTS,
  DEFAULT_WINDOW,
  freezeTemplate,
  mapProbes,
  type ByProbe,
  type LlmSettings,
} from '../../agents/llm/settings';
import { templateFaults, type Template } from '../../agents/llm/template';
import { locateProbe } from '../../agents/own/locate';
import type { OwnProbes } from '../../agents/own/own-probes';
import type { AgentChoice } from '../../agents/player';
import { InputError } from '../../base/errors';
import { givenIn } from '../../base/objects';
import { PROBE_NAMES, probeField, type ProbeName } from '../../models/call';
import {
  checkedEndpoint,
  PROFILES,
  tidyAddress,
  type Endpoint,
  type EndpointChoice,
} from '../../models/endpoint';
import { ENDPOINT_FIELDS, type EndpointField, type RunRequest } from '../../records/settings';

/** The field that a fault of a probe's endpoint is told under: its own, if that was given. */
export function faultField(
  request: Partial<RunRequest>,
  probe: ProbeName,
  field: EndpointField,
): string {
  const own = probeField(probe, field);
  return request[own] === undefined ? field : own;
}

/** A probe at an address of its own inherits no key, and with a model of its own no price or provider. */
function endpointOf(request: RunRequest, probe: ProbeName): Endpoint {
  const own: EndpointChoice = givenIn(
    Object.fromEntries(
      ENDPOINT_FIELDS.map((field) => [field, request[probeField(probe, field)]] as const),
    ),
  );
  const addressOf = ({ baseUrl, profile }: EndpointChoice): string | undefined => {
    const address = baseUrl ?? (profile && PROFILES[profile].baseUrl);
    return address ? tidyAddress(address) : undefined;
  };
  const isElsewhere =
    (own.baseUrl ?? own.profile) !== undefined &&
    addressOf(own) !== (addressOf(request) ?? PROFILES.openrouter.baseUrl);
  const isSameModel = !isElsewhere && (own.model ?? request.model) === request.model;
  const {
    model,
    profile,
    baseUrl,
    apiKeyEnv,
    provider,
    price,
    temperature,
    maxTokens,
    reasoningEffort,
    replyFormat,
    attempts,
  } = request;
  return checkedEndpoint(
    {
      model,
      temperature,
      maxTokens,
      reasoningEffort,
      replyFormat,
      attempts,
      timeoutSeconds: request.timeout,
      ...(!isElsewhere && { profile, baseUrl, apiKeyEnv }),
      ...(isSameModel && { provider, price }),
      ...own,
    },
    (field) => (isElsewhere ? probeField(probe, field) : faultField(request, probe, field)),
  );
}

export function checkedTemplate(text: string, probe: ProbeName, preset: Preset): Template {
  const template = freezeTemplate(text);
  const faults = templateFaults(template, probe, preset);
  if (faults.length > 0) throw new InputError(faults.join('\n'), probeField(probe, 'prompt'));
  return template;
}

export function llmSettingsOf(request: RunRequest): LlmSettings {
  const { preset = 'full', window = DEFAULT_WINDOW, cache = false } = request;
  const probes: ByProbe<true> = {
    memory: true,
    planning: true,
    ...(preset === 'vlm' && { perception: true }),
  };
  return {
    preset,
    historyWindow: window,
    cache,
    endpoints: mapProbes(probes, (_, probe) => endpointOf(request, probe)),
    templates: mapProbes(probes, (_, probe) =>
      checkedTemplate(
        request[probeField(probe, 'prompt')] ?? DEFAULT_PROMPTS[probe],
        probe,
        preset,
      ),
    ),
  };
}

export function ownProbesOf(request: Partial<RunRequest>): OwnProbes | undefined {
  const given = PROBE_NAMES.flatMap((probe) => {
    const field = probeField(probe, 'probe');
    const reference = request[field];
    return reference ? [[probe, locateProbe(reference, field)] as const] : [];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

export function choiceOf(request: RunRequest): AgentChoice {
  const own = ownProbesOf(request);
  return request.agent === 'llm'
    ? { agent: 'llm', llm: llmSettingsOf(request), own }
    : { agent: request.agent, own };
}
