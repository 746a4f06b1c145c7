/** A simulated agent whose chance of success falls with the logarithm of the level. */
import { nextLevels } from '../horizon/climb';
import type { Draw } from '../horizon/curve';

export type Attempt = (level: number) => Draw;

/** It wins half of the time at `half`, and its log-odds fall by `slope` for each doubling. */
export function agentWith(half: number, slope: number, random: () => number): Attempt {
  return (level) => {
    const chance = 1 / (1 + Math.exp(slope * Math.log2(level / half)));
    return { level, wins: Number(random() < chance), trials: 1 };
  };
}

export function playLevels(attempt: Attempt, levels: readonly number[], each: number): Draw[] {
  return levels.flatMap((level) => Array.from({ length: each }, () => attempt(level)));
}

export function climb(attempt: Attempt, budget: number, top?: number): Draw[] {
  const draws: Draw[] = [];
  for (;;) {
    const levels = nextLevels(draws, top).slice(0, budget - draws.length);
    if (levels.length === 0) return draws;
    draws.push(...levels.map(attempt));
  }
}
