/** Tries a prompt at a stored step: the probe gets just what it got then, in other words. */
import { llmProbes } from '../../agents/llm/agent';
import { mapProbes } from '../../agents/llm/settings';
import { probeAgent } from '../../agents/probes';
import { InputError } from '../../base/errors';
import { EndpointError, looseCalls, type ModelCall, type ProbeName } from '../../models/call';
import type { Ask } from '../../models/client';
import { checkedEndpoint, type EndpointChoice } from '../../models/endpoint';
import { configOf } from '../../records/run';
import { stateAfter } from '../../sim/world/state';
import { listCalls } from '../../store/calls';
import { getEpisode, getRun } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { interactiveClient } from '../endpoints/interactive-client';
import { frozenSimulation } from '../execution/frozen';
import { requireSameRules } from '../execution/rules-version';
import { requireTrusted } from '../execution/trust';
import { turnOf } from '../execution/turn';
import { picturesOf } from '../pictures/pictures';
import { checkedTemplate } from '../runs/llm-settings';
import type { Workspace } from '../workspace/workspace';
import type { PromptTest } from './views';

interface PromptTestRequest {
  readonly episode: string;
  readonly step: number;
  readonly probe: ProbeName;
  readonly prompt: string;
  /** In the place of the run's own. */
  readonly endpoint?: EndpointChoice | undefined;
}

export async function tryPrompt(
  { db, keys, runner }: Workspace,
  request: PromptTestRequest,
): Promise<PromptTest> {
  const { step, probe } = request;
  const episode = getEpisode(db, request.episode);
  const run = getRun(db, episode.run);
  const config = configOf(run);
  const frozen = config.agent === 'llm' ? config.llm.endpoints[probe] : undefined;
  if (config.agent !== 'llm' || !frozen)
    throw new InputError(`No model was the ${probe} probe of "${run.name}".`);
  if (episode.parent !== null)
    throw new InputError(
      'A prompt is tried on an episode that is no fork. Fork it with the prompt instead.',
    );
  if (step > episode.steps)
    throw new InputError(
      `The episode has ${episode.steps} steps, so there is no step ${step}.`,
      'step',
    );
  if (config.own)
    throw new InputError(
      'This run has a probe of your own. Fork the episode with the prompt instead.',
    );
  requireSameRules(run);
  requireTrusted(run, !!request.endpoint);

  const settings = {
    ...config.llm,
    templates: {
      ...config.llm.templates,
      [probe]: checkedTemplate(request.prompt, probe, config.llm.preset),
    },
  };
  const endpoint = request.endpoint
    ? checkedEndpoint({ temperature: frozen.temperature, ...request.endpoint })
    : frozen;
  const ask = await interactiveClient(endpoint, keys);
  const stored = (name: ProbeName): ModelCall | undefined =>
    listCalls(db, episode.id, step).findLast((call) => call.probe === name && call.error === null);
  const models = mapProbes(settings.endpoints, (_, name): Ask =>
    name === probe ? ask : () => Promise.resolve(stored(name)?.reply ?? null),
  );

  const simulation = frozenSimulation(db, run, episode);
  const history = listSteps(db, episode.id).slice(0, step - 1);
  const state = stateAfter(simulation.start, history);
  const drawn = picturesOf(
    {
      take: (...shot) =>
        Promise.resolve(stored('perception')?.image ?? runner.camera.take(...shot)),
    },
    simulation.scene,
    state,
  );
  const calls = looseCalls();
  try {
    await probeAgent(llmProbes(settings, models)).decide({
      ...turnOf(
        { ...episode, seed: config.seed ?? 0 },
        { observation: simulation.observe(state, step - 1), history, state: null },
      ),
      pictures: drawn,
      calls,
      signal: new AbortController().signal,
    });
  } catch (error) {
    // The failed call is in the log, and is the answer.
    if (!(error instanceof EndpointError)) throw error;
  }
  const tried = calls.made.at(-1);
  if (!tried) throw new Error('The probe made no call.');
  return { stored: stored(probe) ?? null, tried };
}
