import { SCENARIOS, type Tier } from '../../sim/task/tiers';

/** The scenarios' numbers, with the tiers alternating so that a few tasks already cover all three. */
export function scenarioOrder(only?: Tier): number[] {
  return SCENARIOS.map(({ tier }, index) => ({
    tier,
    number: index + 1,
    round: SCENARIOS.slice(0, index).filter((earlier) => earlier.tier === tier).length,
  }))
    .filter(({ tier }) => tier === (only ?? tier))
    .sort((a, b) => a.round - b.round)
    .map(({ number }) => number);
}
