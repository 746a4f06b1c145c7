import type { CAMERA_MODES } from '../../base/camera-modes';
import type { Point } from '../../sim/geometry/vector';
import type { WorldState } from '../../sim/world/state';

export type CameraMode = (typeof CAMERA_MODES)[number];

export const AGENT_COLOUR = '#5b63e6';

/** What there is to draw at one step, in 3D or on the floor plan. */
export interface RenderState {
  readonly episode: string;
  readonly index: number;
  /** How long a step takes to play, when it is reached from the one before. A long walk takes `paceOf` times that. */
  readonly durationMs: number;
  readonly state: WorldState;
  /** The state before the step, from which it is animated. */
  readonly before: WorldState;
  /** This step's walk, and all the walking before it. */
  readonly route: readonly Point[];
  readonly trail: readonly Point[];
  readonly action: string | null;
  /** The action's target, which need not be an object. */
  readonly target: string | null;
  readonly isRefused: boolean;
  readonly targetRoom: string | null;
  /** The objects that the goal still needs. */
  readonly wanted: readonly string[];
  /** The objects in view, and those of them that the agent's perception did not report. */
  readonly visible: readonly string[];
  readonly missed: readonly string[];
  /** Whether all that is in view is outlined. */
  readonly showsSight: boolean;
  /** The agent's colour, where two episodes are shown together. */
  readonly colour?: string;
  /** The object that the user has clicked. */
  readonly picked: string | null;
}
