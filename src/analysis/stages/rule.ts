import type { Pursuit } from './pursuit';
import type { Slip } from './stages';

/** What a rule knows of a slip. The rest follows from its pursuit. */
export type Event = Pick<Slip, 'step'> &
  Partial<Pick<Slip, 'reason' | 'detail' | 'verb' | 'other'>>;

/** How one stage is recognised. */
export interface StageRule {
  /** Every slip of this kind, in order, whether or not the agent recovered from it. */
  events(pursuit: Pursuit): readonly Event[];
  /** The slip that still stands at the end, if the stage fits. */
  standing(pursuit: Pursuit): Event | undefined;
}
