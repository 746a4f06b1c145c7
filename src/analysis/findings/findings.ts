/** The patterns in a run's failures, largest first. */
import type { Outcome } from '../outcome';
import type { EpisodeStages, Slip } from '../stages/stages';
import { FACETS, matches, patternsOf, type Occurrence, type Pattern } from './patterns';
import { describePattern } from './wording';

export interface StagedEpisode extends EpisodeStages {
  readonly id: string;
  readonly task: string;
  readonly taskHash: string;
  readonly instruction: string;
  readonly outcome: Outcome;
  readonly planSteps: number;
}

export interface Example extends Pick<Slip, 'step' | 'object' | 'other' | 'cueText'> {
  readonly episode: string;
  readonly task: string;
  readonly instruction: string;
}

/** Episodes, each with the step at which to open it. */
export interface Sites {
  readonly episodes: readonly string[];
  readonly steps: readonly number[];
}

export interface Finding extends Pattern, Sites {
  /** Its place among the run's findings, from 1. */
  readonly number: number;
  /** Names the pattern, whatever its place. */
  readonly key: string;
  /** It completes "31 failures …". */
  readonly title: string;
  readonly advice: string;
  /** Of the run's failures. An episode may be in several findings. */
  readonly share: number;
  /** The share of the successes that made the same slip, and recovered. Null if there is no success. */
  readonly successShare: number | null;
  /** The classes that its failures needed, commonest first. */
  readonly classes: readonly { readonly class: string; readonly failures: number }[];
  readonly examples: readonly Example[];
}

const EXAMPLES = 3;
const CLASSES = 5;

interface Member extends Occurrence {
  readonly source: StagedEpisode;
}

export function occurrencesIn(episodes: readonly StagedEpisode[]): Member[] {
  return episodes.flatMap((source) =>
    source.slips.map((slip) => ({ episode: source.id, slip, source })),
  );
}

/** For each pattern, its episodes' first slips of that kind. */
export function sortedInto(
  patterns: readonly Pattern[],
  episodes: readonly StagedEpisode[],
): Member[][] {
  const byPattern = Map.groupBy(occurrencesIn(episodes), ({ slip }) =>
    patterns.findIndex((each) => matches(each, slip)),
  );
  return patterns.map((_, place) =>
    [...Map.groupBy(byPattern.get(place) ?? [], ({ episode }) => episode).values()].flatMap(
      ([first]) => first ?? [],
    ),
  );
}

export function failuresIn(episodes: readonly StagedEpisode[]): StagedEpisode[] {
  return episodes.filter(({ blocker }) => blocker !== null);
}

/** The clearest first: the slip is its episode's blocker, little else went wrong, and the task is short. */
function byClarity(a: Member, b: Member): number {
  const isBlocker = ({ slip, source }: Member): number => Number(source.slips[0] === slip);
  return (
    isBlocker(b) - isBlocker(a) ||
    a.source.unmet.length - b.source.unmet.length ||
    a.source.planSteps - b.source.planSteps ||
    Number(a.source.task > b.source.task) - Number(a.source.task < b.source.task)
  );
}

/** Each of another class, as far as there are any. */
function examplesOf(members: readonly Member[]): Example[] {
  const varied = [...Map.groupBy(members, ({ slip }) => slip.class).values()].flatMap(
    ([first]) => first ?? [],
  );
  return [...new Set([...varied, ...members])]
    .slice(0, EXAMPLES)
    .map(({ episode, slip, source }) => ({
      episode,
      task: source.task,
      instruction: source.instruction,
      step: slip.step,
      object: slip.object,
      other: slip.other,
      ...(slip.cueText && { cueText: slip.cueText }),
    }));
}

function classesOf(members: readonly Member[]): Finding['classes'] {
  return [...Map.groupBy(members, ({ slip }) => slip.class)]
    .flatMap(([name, { length }]) => (name ? { class: name, failures: length } : []))
    .sort((a, b) => b.failures - a.failures)
    .slice(0, CLASSES);
}

function keyOf(pattern: Pattern): string {
  return [pattern.stage, pattern.reason, ...FACETS.map((facet) => pattern[facet])]
    .filter(Boolean)
    .join('.');
}

/** A pattern from which a narrower one was split off holds only what is left. */
function isRemainder(pattern: Pattern, earlier: readonly Pattern[]): boolean {
  const { title } = describePattern(pattern);
  return earlier.some(
    (other) =>
      describePattern(other).title === title ||
      (other.stage === pattern.stage &&
        other.detail !== 'stopped' &&
        other.reason === pattern.reason &&
        FACETS.every((facet) => pattern[facet] === null || pattern[facet] === other[facet])),
  );
}

/** In the order of `patterns`, and not yet numbered. */
export function findingsFor(
  patterns: readonly Pattern[],
  episodes: readonly StagedEpisode[],
): Omit<Finding, 'number'>[] {
  const failures = failuresIn(episodes);
  const successes = episodes.filter(({ outcome }) => outcome === 'success');
  const [failed, recovered] = [sortedInto(patterns, failures), sortedInto(patterns, successes)];
  return patterns.map((pattern, place) => {
    const members = (failed[place] ?? []).toSorted(byClarity);
    const { title, advice } = describePattern(pattern);
    return {
      key: keyOf(pattern),
      ...pattern,
      title: isRemainder(pattern, patterns.slice(0, place)) ? `${title} (other cases)` : title,
      advice,
      share: members.length / (failures.length || 1),
      successShare:
        successes.length > 0 ? (recovered[place]?.length ?? 0) / successes.length : null,
      classes: classesOf(members),
      examples: examplesOf(members),
      episodes: members.map(({ episode }) => episode),
      steps: members.map(({ slip }) => slip.step),
    };
  });
}

export function ranked<Found extends Pick<Sites, 'episodes'>>(
  findings: readonly Found[],
): (Found & { number: number })[] {
  return findings
    .toSorted((a, b) => b.episodes.length - a.episodes.length)
    .map((finding, place) => ({ number: place + 1, ...finding }));
}

export function findingsOf(episodes: readonly StagedEpisode[]): Finding[] {
  return ranked(findingsFor(patternsOf(occurrencesIn(failuresIn(episodes))), episodes));
}

/** By failure, the numbers of the findings that it is in. It is quicker than `findingsOf`, since it words nothing. */
export function findingNumbers(episodes: readonly StagedEpisode[]): Map<string, number[]> {
  const failures = failuresIn(episodes);
  const sorted = sortedInto(patternsOf(occurrencesIn(failures)), failures);
  const numbers = new Map(failures.map(({ id }): [string, number[]] => [id, []]));
  for (const { number, episodes: ids } of ranked(
    sorted.map((members) => ({ episodes: members.map(({ episode }) => episode) })),
  ))
    for (const id of ids) numbers.get(id)?.push(number);
  return numbers;
}
