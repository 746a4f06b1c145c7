import { InputError } from '../base/errors';
import type { Endpoint } from '../models/endpoint';
import type { AgentSpec, Design, RepairEffects } from './design';
import * as designs from './designs';

export type Designs = typeof designs;
export type DesignName = keyof Designs;

/** The designs that the workbench plays by itself. */
export type AgentName = {
  [Name in DesignName]: Designs[Name] extends { outside: object } ? never : Name;
}[DesignName];

const DESIGNS: Readonly<Record<string, Design | undefined>> = designs;

export function designOf({ agent }: { readonly agent: string }): Design {
  const design = Object.hasOwn(DESIGNS, agent) ? DESIGNS[agent] : undefined;
  if (!design)
    throw new InputError(
      `This version has no agent "${agent}". A newer one may have stored the run.`,
    );
  return design;
}

/** Those that call a model come first, then those that can be diagnosed, and the privileged last. */
function rankOf(agent: string): number {
  const design = designOf({ agent });
  return [
    design.isPaid,
    'repairs' in design,
    !design.isPrivileged && !design.outside,
    !design.outside,
    true,
  ].indexOf(true);
}

export const DESIGN_NAMES = (Object.keys(designs) as DesignName[])
  .sort()
  .sort((a, b) => rankOf(a) - rankOf(b));

export const AGENT_NAMES = DESIGN_NAMES.filter(
  (agent): agent is AgentName => !designOf({ agent }).outside,
);

/** What plays when a model is named and no design is. */
export const DEFAULT_AGENT = 'llm' satisfies AgentName;

/** Whose prompts training data is written in, when no model played and no design is named. */
export const DEFAULT_FORM = 'react' satisfies AgentName;

/** Who corrects a failure in training data, and who gives a second opinion on an action. */
export const EXPERT = 'expert' satisfies AgentName;
export const SOLVER = 'oracle' satisfies AgentName;

/** What a run is stored as when its actions come from the window, or through the agent protocol. */
export const HUMAN = 'human' satisfies DesignName;
export const EXTERNAL = 'external' satisfies DesignName;

export function isPlayedByHand(run: { readonly agent: string }): boolean {
  return designOf(run).outside?.through === 'window';
}

export function isPlayedByProtocol(run: { readonly agent: string }): boolean {
  return designOf(run).outside?.through === 'protocol';
}

/** The subject of a sentence. */
export function describeAgent(run: { readonly agent: string }): string {
  return designOf(run).outside?.who ?? `The ${run.agent} agent`;
}

/** Whether a step may call a model or a user's code, and so should never be taken twice. */
export function isCostly(spec: AgentSpec): boolean {
  return designOf(spec).isPaid || spec.own !== undefined;
}

/** A user's own code may be random, or call a model. */
export function isDeterministic(spec: AgentSpec): boolean {
  return designOf(spec).isDeterministic && !spec.own;
}

/** Null for an agent that no repair can reach. */
export function repairsReaching(spec: AgentSpec): RepairEffects | null {
  return designOf(spec).repairs?.(spec) ?? null;
}

/** The roles whose models are sent pictures. */
export function rolesWithPictures(spec: AgentSpec): string[] {
  const { roles } = designOf(spec);
  return Object.keys(spec.endpoints).filter((role) => roles?.[role]?.getsPictures?.(spec.options));
}

/** The endpoint of the role that chooses the action. */
export function mainEndpoint({ endpoints }: AgentSpec): Endpoint | undefined {
  return Object.values(endpoints).at(-1);
}
