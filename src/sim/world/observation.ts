import type { Pose } from '../geometry/pose';
import type { Flags } from '../scene/scene';

export interface VisibleObject {
  readonly id: string;
  readonly class: string;
  readonly near: boolean;
  /** Its flags and, if it is portable and rests on a surface, that surface's id. */
  readonly state: Flags & { readonly on_top_of?: string };
}

/** All that an agent is told. It never holds the goal. */
export interface Observation {
  readonly instruction: string;
  /** The number of steps taken so far. */
  readonly step: number;
  readonly stepsLeft: number;
  readonly room: string;
  readonly adjacentRooms: readonly string[];
  /** Each room's classes at the start. */
  readonly inventory: Readonly<Record<string, readonly string[]>>;
  readonly visible: readonly VisibleObject[];
  readonly holding: string | null;
  readonly highlighted: string | null;
  readonly pose: Pose;
  /** Challenge tasks only: what was said to the agent since its last step. */
  readonly messages?: readonly string[];
  /** Challenge tasks only. */
  readonly questionsLeft?: number;
}

export function isChallenge({ questionsLeft }: Observation): boolean {
  return questionsLeft !== undefined;
}
