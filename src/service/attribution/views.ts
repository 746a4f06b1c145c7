import type { Arm, Cause } from '../../analysis/attribution/arms';
import { scheduleOf } from '../../analysis/attribution/schedule';
import { armResults, verdictOf, type ArmResult } from '../../analysis/attribution/verdict';
import type { Interval } from '../../analysis/statistics';
import type { AttributionRow } from '../../store/attributions';
import type { Connection } from '../../store/connection';
import { getEpisode } from '../lookup';
import { rerunsOf, storedDesign, type StoredRerun } from './reruns';

/** What is still to be paid for. Each interval runs from every rerun succeeding at once to none ever doing so. */
export interface AttributionEstimate {
  readonly failures: number;
  /** Those whose cause is known as they are. */
  readonly withoutReruns: number;
  /** From the start, with those that are done. The search for the decisive step adds shorter ones. */
  readonly reruns: number;
  readonly steps: Interval;
  /** Null if the failures' own is unknown. */
  readonly tokens: Interval | null;
  readonly cost: Interval | null;
}

export interface Attribution {
  readonly episode: string;
  readonly task: string;
  /** Null until every arm has all its reruns. */
  readonly cause: Cause | null;
  /** The arm that rescues it, if one is named. */
  readonly arm: Arm | null;
  /** The latest step from which that arm still rescues it. */
  readonly decisiveStep: number | null;
  readonly isFinished: boolean;
  readonly repeats: number;
  /** Empty if the cause needed no rerun. */
  readonly arms: readonly ArmResult[];
  readonly reruns: readonly StoredRerun[];
}

export function attributionView(db: Connection, row: AttributionRow): Attribution {
  const design = storedDesign(row);
  const reruns = rerunsOf(db, row.episode);
  const { cause = null, arm = null } = verdictOf(design, reruns) ?? {};
  const { step, next } = scheduleOf(design, reruns);
  return {
    episode: row.episode,
    task: getEpisode(db, row.episode).task,
    cause,
    arm,
    decisiveStep: step,
    isFinished: next.length === 0 && reruns.every(({ rescued }) => rescued !== null),
    repeats: design.repeats,
    arms: design.known ? [] : armResults(design, reruns),
    reruns,
  };
}
