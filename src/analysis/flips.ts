/** The tasks on which two runs differ, each with the two episodes that show it. */
import type { Tier } from '../sim/task/tiers';
import type { Side, TaskPair } from './comparison';
import type { Outcome } from './outcome';

export interface FlipSide {
  readonly successes: number;
  readonly attempts: number;
  /** A success of the better run, or a failure of the worse. */
  readonly episode: string;
  readonly outcome: Outcome;
  readonly steps: number;
}

export interface Flip {
  readonly task: string;
  readonly tier: Tier;
  readonly instruction: string;
  readonly a: FlipSide;
  readonly b: FlipSide;
  /** Opens the two episodes side by side, with `prism open`. */
  readonly link: string;
}

/** Named as the counts of a comparison are. */
export interface Flips {
  readonly onlyA: readonly Flip[];
  readonly onlyB: readonly Flip[];
}

function sideOf({ episodes }: Side, isBetter: boolean): FlipSide | undefined {
  const shown = episodes.find(({ outcome }) => (outcome === 'success') === isBetter);
  return (
    shown && {
      successes: episodes.filter(({ outcome }) => outcome === 'success').length,
      attempts: episodes.length,
      episode: shown.id,
      outcome: shown.outcome,
      steps: shown.steps,
    }
  );
}

export function pairLink(a: string, b: string): string {
  return `#/pair/${a}/${b}`;
}

function flipOf(pair: TaskPair): Flip[] {
  const { task, tier, instruction } = pair;
  const a = sideOf(pair.a, pair.a.rate > pair.b.rate);
  const b = sideOf(pair.b, pair.b.rate > pair.a.rate);
  return a && b ? [{ task, tier, instruction, a, b, link: pairLink(a.episode, b.episode) }] : [];
}

export function flipsOf(pairs: readonly TaskPair[]): Flips {
  return {
    onlyA: pairs.filter(({ a, b }) => a.rate > b.rate).flatMap(flipOf),
    onlyB: pairs.filter(({ a, b }) => b.rate > a.rate).flatMap(flipOf),
  };
}

/** Such as "solved at step 7", or with repeats "solved 2 of 3". */
export function describeSide({ successes, attempts, steps }: FlipSide): string {
  if (attempts > 1) return `solved ${successes} of ${attempts}`;
  return successes > 0 ? `solved at step ${steps}` : `failed at step ${steps}`;
}
