import type { Simulation } from '../sim/simulation';
import { nextAction } from '../sim/solver/solver';
import type { WorldState } from '../sim/world/state';
import type { Agent, Decision, Turn } from './agent';
import type { LlmSettings } from './llm/settings';
import type { AgentName } from './names';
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

export async function createPlayer(choice: AgentChoice, apiKey: string | null): Promise<Player> {
  if (choice.agent === 'oracle') {
    return (_, { simulation, state }) =>
      nextAction(simulation, state) ?? { action: null, target: null };
  }
  // The model client is slow to load, and most commands never need it.
  const agent: Agent =
    choice.agent === 'llm'
      ? (await import('./llm/agent')).llmAgent(choice.llm, apiKey)
      : RULE_AGENTS[choice.agent];
  return (turn) => agent.decide(turn);
}
