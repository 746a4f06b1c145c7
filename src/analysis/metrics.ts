import type { Family, PaperTier, Tier } from '../sim/task/tiers';
import { isFailure, isScored, OUTCOME_KINDS, type Outcome, type OutcomeKind } from './outcome';
import { mean, sum, wilsonInterval, type Interval } from './statistics';
import { clustersOf, effectiveTasks } from './twins';

/** What the metrics need to know of an episode. */
export interface EpisodeResult {
  readonly id: string;
  readonly task: string;
  /** Equal only for tasks with the same content in the same scene. */
  readonly taskHash: string;
  readonly tier: Tier;
  readonly instruction: string;
  readonly outcome: Outcome;
  readonly steps: number;
  readonly tokens: number | null;
  readonly scenario: number;
  /** Null but for a challenge task. Twins share a pair. */
  readonly family: Family | null;
  readonly level: number | null;
  readonly pair: string | null;
  readonly apartment: string;
  readonly crossRoom: 0 | 1;
  readonly planSteps: number;
  readonly refusals: number;
  readonly goalShare: number | null;
  readonly sideEffects: number | null;
  readonly cost: number | null;
}

/** Repeats are averaged within a task, and then tasks weigh equally. A metric with no data is null. */
export interface Metrics {
  /** The scored episodes: successes and failures. */
  readonly episodes: number;
  /** The different tasks among them, which is the n of the interval. There, twins count once. */
  readonly tasks: number;
  readonly successes: number;
  readonly errors: number;
  readonly unfinished: number;
  readonly sr: number | null;
  readonly srInterval: Interval | null;
  /** SR if every episode that is not scored failed, and if every one succeeded. */
  readonly srBounds: Interval | null;
  /** Mean steps of the successes, as the paper defines it. */
  readonly steps: number | null;
  /** Mean steps of all scored episodes, which is what the paper's Table 2 fits. */
  readonly stepsAll: number | null;
  /** Mean tokens an episode, over the scored episodes whose count is known. */
  readonly tc: number | null;
  readonly tokensPerStep: number | null;
  /** The scored episodes that `tc` leaves out. */
  readonly unknownTokens: number;
  /** SR, counting only successes that left no needless change of state. */
  readonly cleanSr: number | null;
  /** The share of the goal that was met at the end. */
  readonly goalShare: number | null;
  /** Success, weighted by the plan's length over the episode's if that is longer. */
  readonly spl: number | null;
  /** The share of steps that were refused. */
  readonly refusalRate: number | null;
  /** Mean US dollars an episode, over those whose cost is known. */
  readonly cost: number | null;
  /** Present only where both twins of some pair have a score. */
  readonly twins?: TwinScore;
}

export interface TwinScore {
  readonly pairs: number;
  /** The share of the pairs in which both twins were won. */
  readonly sr: number;
  readonly srInterval: Interval;
}

export interface Report {
  readonly overall: Metrics;
  /** `challenge` is there only where some episode is of that tier. */
  readonly byTier: Readonly<Record<PaperTier, Metrics> & { challenge?: Metrics }>;
}

type Measure = (episode: EpisodeResult) => number;

export function byTask(episodes: readonly EpisodeResult[]): Map<string, EpisodeResult[]> {
  return Map.groupBy(episodes, (episode) => episode.taskHash);
}

/** One value for each task: the mean of its repeats. */
function taskMeans(episodes: readonly EpisodeResult[], measure: Measure): number[] {
  return [...byTask(episodes).values()].map(
    (repeats) => sum(repeats.map(measure)) / repeats.length,
  );
}

function meanOverTasks(episodes: readonly EpisodeResult[], measure: Measure): number | null {
  return mean(taskMeans(episodes, measure));
}

function having(kind: OutcomeKind, episodes: readonly EpisodeResult[]): EpisodeResult[] {
  return episodes.filter((episode) => OUTCOME_KINDS[episode.outcome] === kind);
}

/** For each task among these scored episodes, the share of its repeats that succeeded. */
export function taskRates(scored: readonly EpisodeResult[]): number[] {
  return taskMeans(scored, ({ outcome }) => Number(outcome === 'success'));
}

/** With repeats, it is the chance that one episode of each task succeeds. */
export function allWon(rates: readonly number[]): number {
  return rates.reduce((product, rate) => product * rate, 1);
}

function twinScore(scored: readonly EpisodeResult[]): TwinScore | undefined {
  const pairs = clustersOf(scored.filter(({ pair }) => pair !== null))
    .map(taskRates)
    .filter(({ length }) => length > 1);
  const sr = mean(pairs.map(allWon));
  return sr === null
    ? undefined
    : { pairs: pairs.length, sr, srInterval: wilsonInterval(sr, pairs.length) };
}

export function measure(episodes: readonly EpisodeResult[]): Metrics {
  const succeeded: Measure = (episode) => Number(episode.outcome === 'success');
  const steps: Measure = (episode) => episode.steps;
  const tokens: Measure = (episode) => episode.tokens ?? 0;

  const scored = episodes.filter((episode) => isScored(episode.outcome));
  // An outside agent reports tokens with its steps, so one that gave up before the first has reported none.
  const counted = scored.filter(
    ({ tokens, steps, outcome }) => tokens !== null && (steps > 0 || outcome !== 'abandoned'),
  );
  const tasks = byTask(scored).size;
  const sr = meanOverTasks(scored, succeeded);
  const twins = twinScore(scored);
  const worst = meanOverTasks(episodes, succeeded);
  const best = meanOverTasks(episodes, ({ outcome }) => Number(!isFailure(outcome)));
  const tc = meanOverTasks(counted, tokens);
  const countedSteps = meanOverTasks(counted, steps);
  const stepsAll = meanOverTasks(scored, steps);
  const whereKnown = (value: (episode: EpisodeResult) => number | null): number | null =>
    meanOverTasks(
      scored.filter((episode) => value(episode) !== null),
      (episode) => value(episode) ?? 0,
    );
  const isJudged = scored.every((episode) => !succeeded(episode) || episode.sideEffects !== null);

  return {
    episodes: scored.length,
    tasks,
    successes: having('success', episodes).length,
    errors: having('error', episodes).length,
    unfinished: having('unfinished', episodes).length,
    sr,
    srInterval: sr === null ? null : wilsonInterval(sr, twins ? effectiveTasks(scored) : tasks),
    srBounds: worst === null || best === null ? null : [worst, best],
    steps: meanOverTasks(having('success', episodes), steps),
    stepsAll,
    tc,
    tokensPerStep: tc !== null && countedSteps ? tc / countedSteps : null,
    unknownTokens: scored.length - counted.length,
    cleanSr: isJudged
      ? whereKnown((episode) => succeeded(episode) * Number(episode.sideEffects === 0))
      : null,
    goalShare: whereKnown((episode) => (episode.steps === 0 ? 0 : episode.goalShare)),
    spl: whereKnown(
      (episode) => succeeded(episode) && Math.min(1, episode.planSteps / episode.steps),
    ),
    refusalRate: stepsAll ? (whereKnown(({ refusals }) => refusals) ?? 0) / stepsAll : null,
    cost: whereKnown(({ cost }) => cost),
    ...(twins && { twins }),
  };
}

export function report(episodes: readonly EpisodeResult[]): Report {
  const of = (tier: Tier): Metrics => measure(episodes.filter((episode) => episode.tier === tier));
  return {
    overall: measure(episodes),
    byTier: {
      basic: of('basic'),
      reasoning: of('reasoning'),
      long_horizon: of('long_horizon'),
      ...(episodes.some(({ tier }) => tier === 'challenge') && { challenge: of('challenge') }),
    },
  };
}

/** SR if episodes had ended after 0, 1, … `maxSteps` steps. Empty if none is scored. */
export function successWithin(episodes: readonly EpisodeResult[], maxSteps: number): number[] {
  const scored = episodes.filter(({ outcome }) => isScored(outcome));
  const tasks = byTask(scored);
  const rates = Array<number>(scored.length > 0 ? maxSteps + 1 : 0).fill(0);
  for (const { taskHash, steps } of having('success', scored)) {
    const weight = 1 / (tasks.get(taskHash)?.length ?? 1) / tasks.size;
    for (let budget = steps; budget <= maxSteps; budget++)
      rates[budget] = Math.min(1, (rates[budget] ?? 0) + weight);
  }
  return rates;
}
