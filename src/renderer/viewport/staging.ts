import type { Pose } from '../../sim/geometry/pose';
import { aboutAxis, multiply, upright, type Transform } from '../../sim/geometry/transform';
import { atan2, sin, turnBetween } from '../../sim/geometry/angles';
import { heading, onPlan, planDistance, standingPoint } from '../../sim/geometry/vector';
import { BODY } from '../../sim/rules';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';
import { followView, type View } from './follow-camera';
import { gestureDuring, type Gesture } from './gesture';
import { eased, poseDuring } from './motion';
import type { CameraMode, RenderState } from './render-state';

/** The robot's parts, in the simulator's axes. */
export interface Figure {
  readonly body: Transform;
  readonly head: Transform;
  readonly arms: Gesture['arms'];
}

/** Where everything is at one moment of a step. */
export interface Staging {
  readonly pose: Pose;
  /** The state before the step until the gripper has arrived, and then the one after it. */
  readonly state: WorldState;
  /** How far a door or drawer has moved, from 0 to 1. */
  readonly effect: number;
  /** The objects that are not where `state` has them: in the gripper, or on their way. */
  readonly moving: ReadonlyMap<SceneObject, Transform>;
  /** Null from the agent's eye. */
  readonly figure: Figure | null;
  /** The follow camera's, and null for the others. */
  readonly view: View | null;
}

/** The head is this far ahead of the body at the middle of a step, as a share of its time. */
const HEAD_LEAD = 0.05;
const SHAKE_DEGREES = 22;
/** The head tilts by less than the gaze, so that its face stays in sight. */
const TILT = 0.7;

function headDuring(
  renderState: RenderState,
  share: number,
  pose: Pose,
  { aim, extension }: Gesture,
): Transform {
  const bump = 4 * share * (1 - share);
  let { yaw, pitch } = poseDuring(renderState, share + HEAD_LEAD * bump);
  if (aim) {
    const here = standingPoint(pose);
    const down = atan2(BODY.eyeHeight - aim[1], planDistance(here, onPlan(aim)));
    yaw += turnBetween(yaw, heading(here, onPlan(aim))) * extension;
    pitch += (down - pitch) * extension;
  }
  if (renderState.isRefused) yaw += SHAKE_DEGREES * bump * sin(720 * share);
  return {
    position: [pose.x, BODY.eyeHeight, pose.z],
    rotation: multiply(aboutAxis('y', yaw), aboutAxis('x', pitch * TILT)),
  };
}

/** A step ends as the next begins, so steps that are shown in order make one unbroken film. */
export function stagingOf(
  scene: Scene,
  renderState: RenderState,
  share: number,
  mode: CameraMode,
): Staging {
  const pose = poseDuring(renderState, share);
  if (mode === 'eye') {
    const { state } = renderState;
    return { pose, state, effect: eased(share), moving: new Map(), figure: null, view: null };
  }
  const body = upright([pose.x, 0, pose.z], pose.yaw);
  const gesture = gestureDuring(scene, renderState, share, body);
  const { state, effect, moving, arms, aim, extension } = gesture;
  // The camera glances up at a ceiling lamp, which is otherwise above the picture.
  const lift = (extension * Math.max(0, (aim?.[1] ?? 0) - BODY.eyeHeight)) / 2;
  return {
    pose,
    state,
    effect,
    moving,
    figure: { body, head: headDuring(renderState, share, pose, gesture), arms },
    view: mode === 'follow' ? followView(scene, renderState, share, lift) : null,
  };
}
