import type { GoalClause } from '../../sim/goal/goal';
import type { SceneObject } from '../../sim/scene/scene';
import type { Pursuit } from './pursuit';
import type { Loss, Slip } from './stages';

/** What a rule knows of a slip. The rest follows from its pursuit. */
export type Event = Pick<Slip, 'step'> &
  Partial<Pick<Slip, 'reason' | 'detail' | 'verb' | 'other'>>;

export interface Shortfall {
  readonly clause: GoalClause;
  readonly object: SceneObject;
  readonly loss: Loss;
}

/** How one stage is recognised. */
export interface StageRule {
  /** Every slip of this kind, in order, whether or not the agent recovered from it. */
  events(pursuit: Pursuit): readonly Event[];
  /** The slip that still stands at the end, if the stage fits. */
  standing(pursuit: Pursuit): Event | undefined;
}
