export const TIERS = ['basic', 'reasoning', 'long_horizon'] as const;
export type Tier = (typeof TIERS)[number];

export const TIER_NAMES: Readonly<Record<Tier, string>> = {
  basic: 'Basic',
  reasoning: 'Reasoning',
  long_horizon: 'Long-horizon',
};

/** The paper's Table 7. A scenario's number is its place here, from 1. */
export const SCENARIOS: readonly { readonly name: string; readonly tier: Tier }[] = [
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
