/** Tries a prompt at a stored step: the role gets just what it got then, in other words. */
import { implementationOf, KEEP_PROBES } from '../../agents/player';
import { InputError } from '../../base/errors';
import { mapValues } from '../../base/objects';
import { EndpointError, looseCalls, textAnswer, type ModelCall } from '../../models/call';
import type { Ask } from '../../models/client';
import { checkedEndpoint, type Endpoint } from '../../models/endpoint';
import type { EndpointSettings } from '../../models/settings';
import { specOf, type RunRow } from '../../records/run';
import {
  checkedTemplate,
  freezeTemplate,
  promptFaults,
  settingsOf,
} from '../../records/settings/freeze';
import { roleSetting } from '../../records/settings/role-setting';
import { ROLE_NAMES } from '../../records/settings/table';
import { stateAfter } from '../../sim/world/state';
import { listCalls } from '../../store/calls';
import { getEpisode, getRun } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { interactiveClient } from '../endpoints/interactive-client';
import { frozenSimulation } from '../execution/frozen';
import { requireSameRules } from '../execution/rules-version';
import { requireTrusted } from '../execution/trust';
import { turnOf } from '../execution/turn';
import type { Camera } from '../pictures/camera';
import { picturesOf } from '../pictures/pictures';
import type { Workspace } from '../workspace/workspace';
import type { PromptTest } from './views';

interface PromptTestRequest {
  readonly episode: string;
  readonly step: number;
  readonly probe: string;
  readonly prompt: string;
  /** In the place of the run's own. */
  readonly endpoint?: EndpointSettings | undefined;
}

function endpointOfRole(run: RunRow, role: string): Endpoint {
  const endpoint = specOf(run).endpoints[role];
  if (!endpoint) throw new InputError(`No model was the ${role} probe of "${run.name}".`);
  return endpoint;
}

export function promptsOf(run: RunRow): Record<string, string> {
  const settings: Readonly<Record<string, unknown>> = settingsOf(run);
  return Object.fromEntries(
    ROLE_NAMES.flatMap((role) => {
      const prompt = settings[roleSetting(role, 'prompt')];
      return typeof prompt === 'string' ? [[role, prompt]] : [];
    }),
  );
}

/** What would keep a run like this one from taking the prompt, a line for each fault. */
export function checkPrompt(run: RunRow, role: string, prompt: string): string[] {
  endpointOfRole(run, role);
  return promptFaults(specOf(run), role, freezeTemplate(prompt));
}

export async function tryPrompt(
  { db, keys, runner }: Workspace,
  request: PromptTestRequest,
  signal = new AbortController().signal,
): Promise<PromptTest> {
  const { step, probe: role } = request;
  const episode = getEpisode(db, request.episode);
  const run = getRun(db, episode.run);
  const frozen = specOf(run);
  const own = endpointOfRole(run, role);
  if (episode.parent !== null)
    throw new InputError(
      'A prompt is tried on an episode that is no fork. Fork it with the prompt instead.',
    );
  if (step > episode.steps)
    throw new InputError(
      `The episode has ${episode.steps} steps, so there is no step ${step}.`,
      'step',
    );
  if (frozen.own)
    throw new InputError(
      'This run has a probe of your own. Fork the episode with the prompt instead.',
    );
  requireSameRules(run);
  requireTrusted(run, !!request.endpoint);

  const spec = {
    ...frozen,
    templates: { ...frozen.templates, [role]: checkedTemplate(frozen, role, request.prompt) },
  };
  const { temperature, topP, extraBody } = own;
  const endpoint = request.endpoint
    ? checkedEndpoint({ temperature, topP, extraBody, ...request.endpoint })
    : own;
  const ask = await interactiveClient(endpoint, keys);
  const answered = listCalls(db, episode.id, step).filter(({ error }) => error === null);
  const stored = (name: string): ModelCall | undefined =>
    answered.findLast(({ probe }) => probe === name);
  const models = mapValues(spec.endpoints, (_, name): Ask =>
    name === role ? ask : () => Promise.resolve(stored(name) ?? textAnswer(null)),
  );

  const simulation = frozenSimulation(db, run, episode);
  const history = listSteps(db, episode.id, step);
  const state = stateAfter(simulation.start, history);
  const camera: Pick<Camera, 'take'> = {
    take: (...shot) =>
      Promise.resolve(answered.find(({ image }) => image)?.image ?? runner.camera.take(...shot)),
  };
  const calls = looseCalls();
  const player = (await implementationOf(spec)).createPlayer(spec, models, KEEP_PROBES);
  try {
    await player(
      {
        ...turnOf(
          { ...episode, seed: spec.seed ?? 0 },
          simulation.observe(state, step - 1),
          history,
        ),
        pictures: picturesOf(camera, simulation.scene, state),
        calls,
        signal,
      },
      { simulation, state, steps: history },
      {},
    );
  } catch (error) {
    // The failed call is in the log, and is the answer.
    if (!(error instanceof EndpointError)) throw error;
  }
  const tried = calls.made.at(-1);
  if (!tried) throw new Error('The role made no call.');
  return { stored: stored(role) ?? null, tried };
}
