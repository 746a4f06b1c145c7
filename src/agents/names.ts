export const AGENT_NAMES = ['llm', 'symbolic', 'random', 'sweep', 'oracle'] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

export const AGENT_DESCRIPTIONS: Readonly<Record<AgentName, string>> = {
  llm: 'Perception, Memory and Planning probes on an OpenAI-compatible endpoint. Two calls a step.',
  symbolic: 'The same three probes as rules. It reads only the instruction and its observations.',
  random: 'Picks at random among the actions that its observation allows.',
  sweep: 'Ignores the instruction, and visits and toggles everything in turn.',
  oracle: 'The solver. It is privileged: it reads the goal and the whole state.',
};

/** A privileged agent reads the goal, so its scores are a ceiling and not a result. */
export function isPrivileged(agent: string): boolean {
  return agent === 'oracle';
}
