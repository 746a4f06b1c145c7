/** An aid's rescues against the placebo's, pooled over many failures. */
import { PLACEBO, type Aid } from '../../sim/aids';
import { mcNemarExact, mean, pairedInterval, pairedTTest, type Interval } from '../statistics';

export interface AidedRerun {
  readonly failure: string;
  readonly task: string;
  readonly aid: Aid | typeof PLACEBO;
  /** Which repeat this is, from 1. */
  readonly draw: number;
  /** One for each part of the aided task. */
  readonly episodes: readonly string[];
  /** Null until every part is scored. */
  readonly rescued: boolean | null;
}

export interface AidEffect {
  readonly aid: Aid;
  /** The scored reruns that have a scored placebo beside them. An aid that does not apply to a failure has none of it. */
  readonly reruns: number;
  readonly rescues: number;
  readonly placeboRescues: number;
  /** The mean, over tasks, of its share of rescues less the placebo's. */
  readonly gain: number;
  /** The paired 95% interval, as in a comparison of two runs. */
  readonly interval: Interval;
  readonly pValue: number;
}

/** The largest gain first. Reruns of one task are not independent, so each task makes one pair. */
export function effectsOf(reruns: readonly AidedRerun[]): AidEffect[] {
  const keyOf = ({ failure, draw }: AidedRerun): string => `${failure} ${draw}`;
  const scored = reruns.filter(({ rescued }) => rescued !== null);
  const placebos = new Map(
    scored.filter(({ aid }) => aid === PLACEBO).map((each) => [keyOf(each), each.rescued]),
  );
  const paired = scored.filter((each) => placebos.has(keyOf(each)));
  return [...Map.groupBy(paired, ({ aid }) => aid)]
    .flatMap(([aid, own]): AidEffect | [] => {
      if (aid === PLACEBO) return [];
      const differences = [...Map.groupBy(own, ({ task }) => task).values()].map(
        (ofTask) =>
          mean(ofTask.map((each) => Number(each.rescued) - Number(placebos.get(keyOf(each))))) ?? 0,
      );
      const count = (sign: number): number => differences.filter((each) => each === sign).length;
      return {
        aid,
        reruns: own.length,
        rescues: own.filter(({ rescued }) => rescued).length,
        placeboRescues: own.filter((each) => placebos.get(keyOf(each))).length,
        gain: mean(differences) ?? 0,
        interval: pairedInterval(differences),
        pValue:
          own.length > differences.length
            ? pairedTTest(differences)
            : mcNemarExact(count(1), count(-1)),
      };
    })
    .sort((a, b) => b.gain - a.gain);
}

/** Both the interval and the test must rule out chance, since the interval alone is too hopeful for a handful of pairs. */
export function isProved({ interval: [low], pValue }: AidEffect): boolean {
  return low > 0 && pValue < 0.05;
}
