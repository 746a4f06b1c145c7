/** Which findings a change mended, and which it brought. */
import {
  failuresIn,
  findingsFor,
  occurrencesIn,
  ranked,
  sortedInto,
  type Finding,
  type StagedEpisode,
} from './findings';
import { matches, patternsOf } from './patterns';

/** Over the tasks that both runs have a score for. */
export interface FindingChange {
  /** The number of tasks that have the finding in the other run, and in this one. */
  readonly before: number;
  readonly after: number;
  /** The tasks that had it, and no longer do. */
  readonly mended: readonly string[];
  /** Those of `mended` that this run always solves. The others now fail in another way. */
  readonly solved: readonly string[];
  /** The tasks that have it, and did not before. */
  readonly brought: readonly string[];
  /** The other run's failures that have it. */
  readonly episodes: readonly string[];
}

export interface ComparedFinding extends Finding {
  readonly against: FindingChange;
}

/** The run's own findings under their own numbers, and then those that only the other run has. */
export function findingsAgainst(
  own: readonly StagedEpisode[],
  other: readonly StagedEpisode[],
): ComparedFinding[] {
  const hashesOf = (episodes: readonly StagedEpisode[]): Set<string> =>
    new Set(episodes.map(({ taskHash }) => taskHash));
  const shared = hashesOf(own).intersection(hashesOf(other));
  const [after = [], before = []] = [own, other].map((episodes) =>
    failuresIn(episodes).filter(({ taskHash }) => shared.has(taskHash)),
  );
  const present = patternsOf(occurrencesIn(failuresIn(own)));
  const gone = occurrencesIn(before).filter(
    ({ slip }) => !present.some((pattern) => matches(pattern, slip)),
  );
  const patterns = [...present, ...patternsOf(gone)];
  const [had, has] = [sortedInto(patterns, before), sortedInto(patterns, after)];
  const stillFailing = new Set(after.map(({ task }) => task));
  return ranked(
    findingsFor(patterns, own).map((finding, place) => {
      const [was = new Set<string>(), is = new Set<string>()] = [had, has].map(
        (sorted) => new Set(sorted[place]?.map(({ source }) => source.task)),
      );
      const mended = was.difference(is);
      const against: FindingChange = {
        before: was.size,
        after: is.size,
        mended: [...mended],
        solved: [...mended.difference(stillFailing)],
        brought: [...is.difference(was)],
        episodes: had[place]?.map(({ episode }) => episode) ?? [],
      };
      return { ...finding, against };
    }),
  );
}

/** Those that changed, from the most mended to the most brought. */
export function changedFindings(findings: readonly ComparedFinding[]): ComparedFinding[] {
  const net = ({ against }: ComparedFinding): number => against.after - against.before;
  return findings
    .filter(({ against }) => against.mended.length + against.brought.length > 0)
    .sort((a, b) => net(a) - net(b));
}
