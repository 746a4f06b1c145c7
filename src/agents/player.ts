import type { Simulation } from '../sim/simulation';
import { nextAction } from '../sim/solver/solver';
import type { WorldState } from '../sim/world/state';
import type { Decision, Turn } from './agent';
import { llmProbes } from './llm/agent';
import { mapProbes, type LlmSettings } from './llm/settings';
import type { ProbeName } from './model/call';
import type { Endpoint } from './model/endpoint';
import type { AgentName } from './names';
import { probeAgent } from './probes';
import { randomAgent } from './random';
import { sweepAgent } from './sweep';
import { symbolicAgent } from './symbolic/agent';

export type AgentChoice =
  | { readonly agent: Exclude<AgentName, 'llm'> }
  | { readonly agent: 'llm'; readonly llm: LlmSettings };

/** The goal and the whole state. Only the oracle is handed it. */
export interface Truth {
  readonly simulation: Simulation;
  readonly state: WorldState;
}

export type Player = (turn: Turn, truth: Truth) => Decision | Promise<Decision>;

const RULE_AGENTS = { symbolic: symbolicAgent, random: randomAgent, sweep: sweepAgent };

/** `keyFor` gives the key that belongs to an endpoint, or throws an `InputError`. */
export async function createPlayer(
  choice: AgentChoice,
  keyFor: (endpoint: Endpoint, probe: ProbeName) => string | null,
): Promise<Player> {
  if (choice.agent === 'oracle') {
    return (_, { simulation, state }) =>
      nextAction(simulation, state) ?? { action: null, target: null };
  }
  if (choice.agent !== 'llm') {
    const rules = RULE_AGENTS[choice.agent];
    return (turn) => rules.decide(turn);
  }

  // The model client is slow to load, and most commands never need it.
  const { modelClient } = await import('./model/client');
  const models = mapProbes(choice.llm.endpoints, (endpoint, probe) =>
    modelClient(endpoint, keyFor(endpoint, probe)),
  );
  const agent = probeAgent(llmProbes(choice.llm, models));
  return (turn) => agent.decide(turn);
}
