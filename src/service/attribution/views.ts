import type { Arm, Cause } from '../../analysis/attribution/arms';
import { scheduleOf } from '../../analysis/attribution/schedule';
import { armResults, verdictOf, type ArmResult } from '../../analysis/attribution/verdict';
import type { AttributionRow } from '../../store/attributions';
import type { Connection } from '../../store/connection';
import { getEpisode } from '../lookup';
import { rerunsOf, storedPlan, type StoredRerun } from './reruns';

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
  const design = storedPlan(row);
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
