import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { z } from 'zod';
import { admit } from '../../authoring/generate/admit';
import { briefFor, type ProposalHints } from '../../authoring/generate/brief';
import { proposalSchema, taskFrom, type Proposal } from '../../authoring/generate/proposal';
import { proposeByRules } from '../../authoring/generate/rules';
import { scenarioOrder } from '../../authoring/generate/scenario-order';
import { loadScene, requireScene, sceneReference } from '../../authoring/load-scene';
import { hashOf } from '../../base/hash';
import { randomStream } from '../../base/seeding';
import { EndpointError, looseCalls } from '../../models/call';
import { endpointFrom } from '../../models/endpoint';
import { askForJson } from '../../models/json-question';
import type { Keyring } from '../../models/keys';
import { sceneGraph } from '../../sim/scene/graph';
import type { Scene } from '../../sim/scene/scene';
import type { Task } from '../../sim/task/task';
import { generateChallenges } from './challenges';
import { prove } from './prove';
import type { GenerationRequest } from './requests';
import type { Generation } from './views';

/** Gives a proposal, or why there is none. */
type Proposer = (scenario: number, hints: ProposalHints) => Promise<Proposal | string>;

/** Proposals tried for each task asked for. A model's cost money. */
const TRIES = { rules: 20, model: 3 } as const;

async function proposerFor(
  scene: Scene,
  { model, baseUrl, apiKeyEnv }: GenerationRequest,
  keys: Keyring,
): Promise<Proposer> {
  if (!model || !baseUrl) {
    return (_, { example }) =>
      yieldToEventLoop(example ?? 'The scene lacks what this scenario needs.');
  }
  const { modelClient } = await import('../../models/client');
  // Unlike an episode, this wants variety.
  const endpoint = endpointFrom({ model, baseUrl, apiKeyEnv, temperature: 0.9 });
  const complete = modelClient(endpoint, keys.keyFor(endpoint));
  // The model is held to the scene's classes. Its reply is read loosely, so that a reject names the wrong one.
  const classes = z.enum([...new Set(scene.objects.map((object) => object.class))]);
  const { $schema: _, ...schema } = z.toJSONSchema(proposalSchema(classes));
  return async (scenario, hints) => {
    const { system, user } = briefFor(sceneGraph(scene), scenario, hints);
    const { value, reply } = await askForJson(
      complete,
      {
        role: 'task',
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: user },
        ],
        schema,
      },
      proposalSchema(z.string()),
      { calls: looseCalls(), signal: new AbortController().signal },
    );
    return value ?? `The reply is not a task: ${reply?.slice(0, 200) ?? ''}`;
  };
}

/** Takes the scenarios in turn, until enough tasks are proved or the tries run out. */
export async function generateTasks(
  request: GenerationRequest,
  keys: Keyring,
): Promise<Generation> {
  if (request.family) return generateChallenges(request.family, request);
  const { scene: name = '' } = request;
  const file = requireScene(name);
  const apartment = sceneReference(name, file);
  const scene = loadScene(file);
  const propose = await proposerFor(scene, request, keys);
  const scenarios = scenarioOrder(request.tier);
  const attempts = request.count * TRIES[request.model ? 'model' : 'rules'];

  const tasks: Task[] = [];
  const rejects: Generation['rejects'][number][] = [];
  let fault: string | undefined;
  for (let attempt = 0; attempt < attempts && tasks.length < request.count; attempt++) {
    const scenario = scenarios[attempt % scenarios.length] ?? 1;
    const example = proposeByRules(scene, scenario, randomStream(request.seed, attempt));
    const kept = tasks.slice(-8).map(({ instruction }) => instruction);
    const proposal = await propose(scenario, { example, kept, fault }).catch((error: unknown) => {
      if (error instanceof EndpointError) return error;
      throw error;
    });
    if (proposal instanceof EndpointError) return { tasks, rejects, error: proposal.message };

    // From the content, so that tasks made at different times can share a folder and the queue.
    const id = `G-${scenario}-${hashOf([scene.id, proposal]).slice(0, 6)}`;
    const result =
      typeof proposal === 'string'
        ? proposal
        : await admit(taskFrom(proposal, { id, scenario, apartment }), tasks, prove);
    const instruction = typeof proposal === 'string' ? null : proposal.instruction;
    if (typeof result === 'string') rejects.push({ scenario, instruction, reason: result });
    else tasks.push(result);
    fault = typeof result === 'string' ? result : undefined;
  }
  return { tasks, rejects, error: null };
}
