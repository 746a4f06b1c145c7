import { clamp, turnBetween } from '../../sim/geometry/angles';
import type { Pose } from '../../sim/geometry/pose';
import {
  heading,
  planDistance,
  routeLength,
  standingPoint,
  type Point,
} from '../../sim/geometry/vector';
import type { RenderState } from './render-state';

/** Rises smoothly from 0 to 1 while `share` goes from `start` to `end`. */
export function eased(share: number, start = 0, end = 1): number {
  const linear = clamp((share - start) / (end - start), 0, 1);
  return linear * linear * (3 - 2 * linear);
}

function along(route: readonly Point[], metres: number): Point | undefined {
  let left = Math.max(0, metres);
  for (const [index, from] of route.entries()) {
    const to = route[index + 1] ?? from;
    const length = planDistance(from, to);
    if (left < length)
      return [
        from[0] + ((to[0] - from[0]) * left) / length,
        from[1] + ((to[1] - from[1]) * left) / length,
      ];
    left -= length;
  }
  return undefined;
}

/** A step's usual time covers this many metres, and each further `METRES_A_PACE` take as long again. */
const USUAL_METRES = 1;
const METRES_A_PACE = 3;
const SLOWEST_PACE = 6;

/** How many times the usual time a step's motion takes, so that a long walk is no blur. */
export function paceOf(route: readonly Point[] = []): number {
  return clamp(1 + (routeLength(route) - USUAL_METRES) / METRES_A_PACE, 1, SLOWEST_PACE);
}

/** The most of a walk's time that is spent turning from the old heading, and again turning to the new. */
const TURNING = 0.25;
/** A shorter walk, in metres, is not worth two turns. */
const SHORTEST_DRIVE = 0.8;
/** The heading swings round from this many metres before a corner to as many after it. */
const CORNERING = 0.35;

/** Where the agent is when this share of the step's time has passed. It faces the way that it drives, except in a sidestep. */
export function poseDuring({ before, state, route }: RenderState, share: number): Pose {
  const [from, to] = [before.pose, state.pose];
  if (share <= 0) return from;
  if (share >= 1) return to;
  const [end, length] = [standingPoint(to), routeLength(route)];
  const at = (metres: number): Point => along(route, metres) ?? end;
  const pitch = from.pitch + (to.pitch - from.pitch) * eased(share);
  if (length < SHORTEST_DRIVE || (route.length === 2 && from.yaw === to.yaw)) {
    const [x, z] = at(length * eased(share));
    return { x, z, yaw: from.yaw + turnBetween(from.yaw, to.yaw) * eased(share), pitch };
  }

  const course = (metres: number): number =>
    heading(at(metres - CORNERING), at(metres + CORNERING));
  const turning = TURNING * Math.min(1, 2.5 / paceOf(route));
  const driven = length * eased(share, turning / 4, 1 - turning / 2);
  const [leaving, arriving] = [1 - eased(share, 0, turning), eased(share, 1 - turning, 1)];
  const [x, z] = at(driven);
  return {
    x,
    z,
    yaw:
      course(driven) +
      turnBetween(course(0), from.yaw) * leaving +
      turnBetween(course(length), to.yaw) * arriving,
    pitch: from.pitch * leaving + to.pitch * arriving,
  };
}

/** How much of the current step's time has passed. Only a single step forward is animated. */
export class StepAnimation {
  #shot: RenderState | undefined;
  #began = -Infinity;

  show(renderState: RenderState): void {
    const moved =
      renderState.episode === this.#shot?.episode ? renderState.index - this.#shot.index : NaN;
    if (moved !== 0)
      this.#began =
        moved === 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches
          ? performance.now()
          : -Infinity;
    this.#shot = renderState;
  }

  get share(): number {
    const durationMs = (this.#shot?.durationMs ?? 0) * paceOf(this.#shot?.route);
    return Math.min(1, (performance.now() - this.#began) / Math.max(1, durationMs));
  }
}
