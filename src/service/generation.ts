import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { readReply } from '../agents/llm/reply';
import { ENDPOINT_DEFAULTS } from '../agents/llm/settings';
import { EndpointError } from '../agents/model/call';
import { randomStream } from '../agents/seeding';
import { admit } from '../authoring/generate/admit';
import { briefFor } from '../authoring/generate/brief';
import { proposalSchema, taskFrom, type Proposal } from '../authoring/generate/proposal';
import { proposeByRules } from '../authoring/generate/rules';
import { loadScene, requireScene, sceneReference } from '../authoring/load-scene';
import { hashOf } from '../sim/hash';
import { sceneGraph } from '../sim/scene/graph';
import type { Scene } from '../sim/scene/scene';
import type { Task } from '../sim/task/task';
import { SCENARIOS } from '../sim/task/tiers';
import type { GenerationRequest } from './generation-request';
import { readKey } from './keys';
import type { Generation } from './views';

/** Gives a proposal, or why there is none. */
type Proposer = (
  scenario: number,
  attempt: number,
  earlier: readonly string[],
) => Promise<Proposal | string>;

/** Proposals tried for each task asked for. A model's cost money. */
const PATIENCE = { rules: 20, model: 3 } as const;

async function proposerFor(
  scene: Scene,
  { seed, model, baseUrl, apiKeyEnv }: GenerationRequest,
): Promise<Proposer> {
  if (!model || !baseUrl) {
    return (scenario, attempt) =>
      breathe(
        proposeByRules(scene, scenario, randomStream(seed, attempt)) ??
          'The scene lacks what this scenario needs.',
      );
  }
  const { modelClient } = await import('../agents/model/client');
  // Unlike an episode, this wants variety.
  const complete = modelClient(
    { ...ENDPOINT_DEFAULTS, model, baseUrl, temperature: 0.9 },
    readKey(apiKeyEnv ?? null),
  );
  const { $schema: _, ...schema } = z.toJSONSchema(proposalSchema);
  return async (scenario, __, earlier) => {
    const { system, user } = briefFor(sceneGraph(scene), scenario, earlier);
    const reply = await complete({
      probe: 'planning',
      messages: [
        { role: 'system', content: system },
        { role: 'user', content: user },
      ],
      schema,
      calls: { stored: () => [], record: () => undefined },
      signal: new AbortController().signal,
    });
    return (
      readReply(reply, proposalSchema) ?? `The reply is not a task: ${reply?.slice(0, 200) ?? ''}`
    );
  };
}

/** Takes the scenarios in turn, until enough tasks are proved or patience runs out. */
export async function generateTasks(request: GenerationRequest): Promise<Generation> {
  const file = requireScene(request.scene);
  const apartment = sceneReference(request.scene, file);
  const scene = loadScene(file);
  const propose = await proposerFor(scene, request);
  const scenarios = SCENARIOS.flatMap(({ tier }, index) =>
    (request.tier ?? tier) === tier ? index + 1 : [],
  );
  const attempts = request.count * PATIENCE[request.model ? 'model' : 'rules'];

  const tasks: Task[] = [];
  const rejects: Generation['rejects'][number][] = [];
  const earlier: string[] = [];
  for (let attempt = 0; attempt < attempts && tasks.length < request.count; attempt++) {
    const scenario = scenarios[attempt % scenarios.length] ?? 1;
    const proposal = await propose(scenario, attempt, earlier.slice(-8)).catch((error: unknown) => {
      if (error instanceof EndpointError) return error;
      throw error;
    });
    if (proposal instanceof EndpointError) return { tasks, rejects, error: proposal.message };

    // From the content, so that tasks made at different times can share a folder and the queue.
    const id = `G-${scenario}-${hashOf([scene.id, proposal]).slice(0, 6)}`;
    const result =
      typeof proposal === 'string'
        ? proposal
        : admit(taskFrom(proposal, { id, scenario, apartment }), tasks);
    const instruction = typeof proposal === 'string' ? null : proposal.instruction;
    if (typeof result === 'string') rejects.push({ scenario, instruction, reason: result });
    else tasks.push(result);
    if (instruction)
      earlier.push(
        typeof result === 'string'
          ? `${instruction} (rejected: ${result.slice(0, 160)})`
          : instruction,
      );
  }
  return { tasks, rejects, error: null };
}
