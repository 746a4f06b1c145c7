import { turnBetween } from '../../sim/geometry/angles';
import type { Pose } from '../../sim/geometry/pose';
import {
  heading,
  planDistance,
  routeLength,
  standingPoint,
  type Point,
} from '../../sim/geometry/vector';
import type { RenderState } from './render-state';

function along(route: readonly Point[], share: number): Point | undefined {
  let left = routeLength(route) * share;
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

/** The share of a walk that is spent turning from the old heading, and again turning to the new. */
const TURNING = 0.2;

function turned(from: number, to: number, share: number): number {
  return from + turnBetween(from, to) * Math.min(1, Math.max(0, share));
}

/** Where the agent is when this share of the step has played. On a long walk it faces the way that it goes. */
export function poseDuring({ before, state, route }: RenderState, share: number): Pose {
  const [from, to] = [before.pose, state.pose];
  if (share >= 1) return to;
  const end = standingPoint(to);
  const [x, z] = along(route, share) ?? end;
  const travelYaw = heading(
    along(route, Math.max(0, share - 0.05)) ?? end,
    along(route, share + 0.05) ?? end,
  );
  const yaw =
    routeLength(route) > 1.5
      ? turned(turned(from.yaw, travelYaw, share / TURNING), to.yaw, 1 - (1 - share) / TURNING)
      : turned(from.yaw, to.yaw, share);
  return { x, z, yaw, pitch: from.pitch + (to.pitch - from.pitch) * share };
}

/** How far the current step's animation has played. Only a single step forward is animated. */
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
    const linear = Math.min(
      1,
      (performance.now() - this.#began) / Math.max(1, this.#shot?.durationMs ?? 0),
    );
    return linear * linear * (3 - 2 * linear);
  }
}
