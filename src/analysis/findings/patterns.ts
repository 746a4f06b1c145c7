/** Sorts a run's slips into a few patterns. */
import { isEnding, type Slip, type Stage } from '../stages/stages';

export const FACETS = ['detail', 'verb', 'container', 'class', 'room'] as const;
export type Facet = (typeof FACETS)[number];

/** A facet that is null may be anything. */
export type Pattern = Pick<Slip, 'stage' | 'reason' | Facet>;

/** A slip, with the episode that made it. */
export interface Occurrence {
  readonly episode: string;
  readonly slip: Slip;
}

/** What each stage is split by, the most telling first. */
const SPLITS: Readonly<Record<Stage, readonly Facet[]>> = {
  never_reached: ['detail', 'class', 'room'],
  never_uncovered: ['container', 'detail', 'class', 'room'],
  never_seen: ['detail', 'class', 'room'],
  never_tried: ['detail', 'verb', 'class'],
  wrong_object: ['detail', 'verb', 'class'],
  refused: ['verb', 'detail', 'class'],
  not_delivered: ['detail', 'class'],
  wrong_place: ['detail', 'class'],
  wrong_order: ['verb', 'class'],
  undone: ['verb', 'class'],
  unreadable: [],
  out_of_steps: [],
  false_done: [],
  false_cannot: [],
  rule_broken: ['verb'],
  never_ended: [],
};

/** No split is made that would leave the first six patterns with less than 80% of the failures. */
const COVERAGE = { patterns: 6, share: 0.8 } as const;

/** A pattern is split off, or named by its class or place, from this many failures on. */
const FEWEST = 3;

/** Of the failures. A smaller part is left with the rest of its stage. */
const MINOR_SHARE = 0.05;

/** Of its group. A class or a room is no explanation unless it stands out. */
const LEAST_SHARE: Readonly<Record<Facet, number>> = {
  detail: 0,
  verb: 0.2,
  container: 0.4,
  class: 0.4,
  room: 0.6,
};

interface Group {
  readonly pattern: Pattern;
  readonly members: readonly Occurrence[];
  readonly episodes: ReadonlySet<string>;
}

function groupOf(pattern: Pattern, members: readonly Occurrence[]): Group {
  return { pattern, members, episodes: new Set(members.map(({ episode }) => episode)) };
}

function bySize(a: Group, b: Group): number {
  return b.episodes.size - a.episodes.size;
}

function covered(groups: readonly Group[]): number {
  const largest = groups.toSorted(bySize).slice(0, COVERAGE.patterns);
  return new Set(largest.flatMap(({ episodes }) => [...episodes])).size;
}

/** The largest part that has one value of the facet, and the rest. */
function split({ pattern, members, episodes }: Group, facet: Facet): [Group, Group] | null {
  const [part] = [...Map.groupBy(members, ({ slip }) => slip[facet])]
    .flatMap(([value, own]) => (value === null ? [] : groupOf({ ...pattern, [facet]: value }, own)))
    .sort(bySize);
  if (!part || part.episodes.size < Math.max(FEWEST, LEAST_SHARE[facet] * episodes.size))
    return null;
  const rest = members.filter(({ slip }) => slip[facet] !== part.pattern[facet]);
  return rest.length > 0 ? [part, groupOf(pattern, rest)] : null;
}

/** Facets that hold the same slips say the same, and so make one pattern. */
function merged({ pattern, members, episodes }: Group): Pattern {
  const shared = SPLITS[pattern.stage].flatMap((facet) => {
    const [value, other] = new Set(members.map(({ slip }) => slip[facet]));
    const isTelling = episodes.size >= FEWEST || facet === 'detail' || facet === 'verb';
    return isTelling && other === undefined ? [[facet, value ?? null] as const] : [];
  });
  return { ...pattern, ...Object.fromEntries(shared) };
}

export function matches(pattern: Pattern, slip: Slip): boolean {
  return (
    pattern.stage === slip.stage &&
    pattern.reason === slip.reason &&
    FACETS.every((facet) => pattern[facet] === null || pattern[facet] === slip[facet])
  );
}

/** A slip belongs to the first pattern that it matches. Every one of these matches some. */
export function patternsOf(occurrences: readonly Occurrence[]): Pattern[] {
  const open = { verb: null, container: null, class: null, room: null };
  // That an agent stopped says more than anything else about what it left undone. An ending's details are different faults.
  const rootDetail = ({ stage, detail }: Slip): Slip['detail'] =>
    detail === 'stopped' || detail === 'by_event' || isEnding(stage) ? detail : null;
  const rootOf = (slip: Slip): Pattern => ({
    stage: slip.stage,
    reason: slip.reason,
    detail: rootDetail(slip),
    ...open,
  });
  let groups = [
    ...Map.groupBy(
      occurrences,
      ({ slip }) => `${slip.stage} ${slip.reason ?? ''} ${rootDetail(slip) ?? ''}`,
    ).values(),
  ]
    .flatMap((members) => members.slice(0, 1).map(({ slip }) => groupOf(rootOf(slip), members)))
    .sort((a, b) => Number(b.pattern.detail !== null) - Number(a.pattern.detail !== null));
  const failures = new Set(occurrences.map(({ episode }) => episode)).size;
  const least = Math.min(COVERAGE.share * failures, covered(groups));

  for (let depth = 0; depth < FACETS.length; depth++) {
    for (const whole of groups.toSorted(bySize)) {
      const facet = SPLITS[whole.pattern.stage][depth];
      let rest = whole;
      for (let parts = facet && split(rest, facet); facet && parts; parts = split(rest, facet)) {
        const next = groups.toSpliced(groups.indexOf(rest), 1, ...parts);
        // Each wrong verb is a fault of its own, however small.
        const isMinor =
          parts[0].episodes.size < MINOR_SHARE * failures && rest.pattern.stage !== 'refused';
        if (isMinor || covered(next) < least) break;
        [groups, rest] = [next, parts[1]];
      }
    }
  }
  return groups.map(merged);
}
