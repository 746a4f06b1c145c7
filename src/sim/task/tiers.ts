export const PAPER_TIERS = ['basic', 'reasoning', 'long_horizon'] as const;
export type PaperTier = (typeof PAPER_TIERS)[number];

export const TIERS = [...PAPER_TIERS, 'challenge'] as const;
export type Tier = (typeof TIERS)[number];

/** The rows of a table of these tasks or episodes. The paper's tiers stand even when empty, unless all are challenges. */
export function tiersOf(items: readonly { readonly tier: Tier }[]): readonly Tier[] {
  const challenges = items.filter(({ tier }) => tier === 'challenge').length;
  if (challenges === 0) return PAPER_TIERS;
  return challenges === items.length ? ['challenge'] : TIERS;
}

export const TIER_NAMES: Readonly<Record<Tier, string>> = {
  basic: 'Basic',
  reasoning: 'Reasoning',
  long_horizon: 'Long-horizon',
  challenge: 'Challenge',
};

/** The paper's Table 7. A scenario's number is its place here, from 1. */
export const SCENARIOS: readonly { readonly name: string; readonly tier: PaperTier }[] = [
  { name: 'Navigation & Inspection', tier: 'basic' },
  { name: 'Simple Manipulation', tier: 'basic' },
  { name: 'Appliance Control', tier: 'basic' },
  { name: 'Storage Access', tier: 'basic' },
  { name: 'Hygiene & Comfort', tier: 'reasoning' },
  { name: 'Food & Drink', tier: 'reasoning' },
  { name: 'Environmental Regulation', tier: 'reasoning' },
  { name: 'Study & Work Setup', tier: 'long_horizon' },
  { name: 'Entertainment Setup', tier: 'long_horizon' },
  { name: 'Home Organization', tier: 'long_horizon' },
];

/** The kinds of challenge task. */
export const FAMILIES = ['stop', 'ask', 'rules', 'events', 'chores'] as const;
export type Family = (typeof FAMILIES)[number];

export const FAMILY_NAMES: Readonly<Record<Family, string>> = {
  stop: 'Act or stop',
  ask: 'Act or ask',
  rules: 'Standing rules',
  events: 'Events',
  chores: 'Long chores',
};

/** The families are numbered after the paper's scenarios, so that every episode has a scenario. */
export const SCENARIO_NAMES: readonly string[] = [
  ...SCENARIOS.map(({ name }) => name),
  ...FAMILIES.map((family) => FAMILY_NAMES[family]),
];

export function scenarioOf(task: {
  readonly scenario?: number | undefined;
  readonly family?: Family | undefined;
}): number {
  return task.family ? SCENARIOS.length + 1 + FAMILIES.indexOf(task.family) : (task.scenario ?? 1);
}
