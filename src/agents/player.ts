import type { Ask } from '../models/client';
import type { Endpoint } from '../models/endpoint';
import type { Repair } from '../sim/repairs';
import { nextAction } from '../sim/solver/solver';
import type { Decision, Turn } from './agent';
import { intervene } from './intervention/intervene';
import type { Intervention, Truth } from './intervention/intervention';
import { reworded } from './intervention/rewording';
import { llmProbes } from './llm/agent';
import { mapProbes, type ByProbe, type LlmSettings } from './llm/settings';
import { usesVariable } from './llm/template';
import type { AgentName } from './names';
import type { Replace } from './own/adapt';
import type { OwnProbes } from './own/own-probes';
import { randomAgent } from './random';
import { sweepAgent } from './sweep';
import { symbolicProbes } from './symbolic/agent';

export type AgentChoice = (
  | { readonly agent: Exclude<AgentName, 'llm'> }
  | { readonly agent: 'llm'; readonly llm: LlmSettings }
) & {
  /** In the place of the `llm` or `symbolic` agent's. */
  readonly own?: OwnProbes | undefined;
};

export type Player = (
  turn: Turn,
  truth: Truth,
  intervention: Intervention,
) => Decision | Promise<Decision>;

/** The variable through which each repair reaches Planning. */
const CARRIERS: Partial<Record<Repair, string>> = { memory: 'summary', room: 'targetRoom' };

/** Which of Memory's answers its Planning could read. Null for an agent that has no probes. */
export function plannerInputs(
  choice: AgentChoice,
): { readonly summary: boolean; readonly targetRoom: boolean } | null {
  if (choice.own?.planning) return { summary: true, targetRoom: true };
  if (choice.agent === 'symbolic') return { summary: false, targetRoom: true };
  if (choice.agent !== 'llm') return null;
  const { planning } = choice.llm.templates;
  return {
    summary: usesVariable(planning, 'summary'),
    targetRoom: usesVariable(planning, 'targetRoom'),
  };
}

const UNCHANGED: Replace = (probes) => probes;

/** A repair or an edit reaches Planning even where the preset withholds Memory's own answer. */
export function modelPlayer(
  settings: LlmSettings,
  models: ByProbe<Ask>,
  replace = UNCHANGED,
): Player {
  return (turn, truth, intervention) => {
    const { wording, repairs = [] } = intervention;
    const templates = wording
      ? mapProbes(settings.templates, (template) => reworded(template, wording))
      : settings.templates;
    const edited = (['summary', 'targetRoom'] as const).filter(
      (name) => intervention[name] !== undefined,
    );
    const restored = [...edited, ...repairs.flatMap((repair) => CARRIERS[repair] ?? [])];
    const probes = llmProbes({ ...settings, templates }, models, restored);
    return intervene(replace(probes, wording ?? 0, false), turn, truth, intervention);
  };
}

const RULE_PLAYERS: Readonly<Record<Exclude<AgentName, 'llm' | 'symbolic'>, Player>> = {
  random: (turn, _, { command }) => command ?? randomAgent.decide(turn),
  sweep: (turn, _, { command }) => command ?? sweepAgent.decide(turn),
  oracle: (_, { simulation, state }, { command }) =>
    command ?? nextAction(simulation, state) ?? { action: null, target: null },
};

/** `keyFor` gives the key that belongs to an endpoint, or throws an `InputError`. A user's probes stay loaded `until` that is aborted. */
export async function createPlayer(
  choice: AgentChoice,
  keyFor: (endpoint: Endpoint) => string | null,
  until: AbortSignal,
): Promise<Player> {
  const replace = choice.own
    ? await (await import('./own/adapt')).loadOwnProbes(choice.own, until)
    : UNCHANGED;
  if (choice.agent === 'symbolic')
    return (turn, truth, intervention) =>
      intervene(
        replace(symbolicProbes, intervention.wording ?? 0, !choice.own?.planning),
        turn,
        truth,
        intervention,
      );
  if (choice.agent !== 'llm') return RULE_PLAYERS[choice.agent];
  // The model client is slow to load, and most commands never need it.
  const { modelClient } = await import('../models/client');
  return modelPlayer(
    choice.llm,
    mapProbes(choice.llm.endpoints, (endpoint) => modelClient(endpoint, keyFor(endpoint))),
    replace,
  );
}
