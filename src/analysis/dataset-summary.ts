/** What an export of training data or trajectories holds, and what it left out. */
import { plural } from '../base/format';

/** For each reason to leave something out: what is counted, and why. */
const OMISSIONS = {
  unselected: ['episode', 'outside the selection'],
  unscored: ['episode', 'without a score'],
  unstarted: ['episode', 'not yet begun'],
  failed: ['episode', 'that failed, and that the expert was not asked to correct (--corrections)'],
  succeeded: ['episode', 'that succeeded'],
  unreadable_task: ['episode', 'whose task this version cannot read'],
  no_blocker: ['episode', 'with no blocker to start from'],
  unwinnable: ['episode', 'that the expert cannot win from the blocker in the steps left'],
  unplayable: ['episode', 'with an action that this design could not have taken'],
  refused: ['step', 'whose action was refused or unreadable'],
  no_call: ['step', 'with no prompt and reply on record'],
  garbled: ['call', 'from a step at which a probe could not be read'],
  picture: ['call', 'with a picture'],
  unsaved_picture: ['picture', 'that only a folder can hold'],
  aided: ['pair', 'from an aided rerun, which had another task'],
  no_action: ['pair', 'at a step where no action was taken'],
  same: ['pair', 'whose two actions are the same'],
  repeated: ['pair', 'that another pair repeats'],
  no_win: ['pair', 'where the expert cannot win in the steps left'],
  not_better: ['pair', 'whose chosen action is not the better one'],
  unwritable: ['pair', "that this design's replies cannot express"],
} as const;

export type Omission = keyof typeof OMISSIONS;

export interface DatasetSummary {
  /** Lines, or trajectories, and the episodes that they came from. */
  readonly rows: number;
  readonly episodes: number;
  readonly leftOut: Readonly<Partial<Record<Omission, number>>>;
  readonly warnings: readonly string[];
}

/** Empty if nothing was. */
export function describeLeftOut({ leftOut }: Pick<DatasetSummary, 'leftOut'>): string {
  const parts = Object.entries(OMISSIONS).flatMap(([omission, [noun, why]]) => {
    const count = leftOut[omission as Omission];
    return count ? `${plural(count, noun)} ${why}` : [];
  });
  return parts.length > 0 ? `Left out: ${parts.join('; ')}.` : '';
}

export function describeDataset(summary: DatasetSummary): string {
  const { rows, episodes } = summary;
  return `${plural(rows, 'row')} from ${plural(episodes, 'episode')}. ${describeLeftOut(summary)}`.trim();
}
