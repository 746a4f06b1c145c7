/**
 * Raise this whenever the same actions could give another state, observation or outcome. Stored
 * runs name the version that they ran under, and are only re-executed under the same one.
 */
export const RULES_VERSION = 1;

/** The rules that a run may choose, and freezes. */
export interface Limits {
  readonly maxSteps: number;
  /** How far the agent reaches, in metres on the floor plan. */
  readonly range: number;
}

/** The most steps that an episode can have. */
export const MOST_STEPS = 1000;

/** The paper's Table 12. */
export const DEFAULT_LIMITS: Limits = { maxSteps: 60, range: 1.5 };

/** The agent is an upright cylinder that steps over anything as low as a rug. */
export const BODY = { radius: 0.2, height: 1.7, stepHeight: 0.05, eyeHeight: 1.5 } as const;

/** Degrees, both across and up. Sight does not read it: `Frustum` holds only for 90. */
export const FIELD_OF_VIEW = 90;

/** An object whose longest side is under `size` shows only within `sightRange` on the floor plan. */
export const SMALL_OBJECT = { size: 0.35, sightRange: 3 } as const;
