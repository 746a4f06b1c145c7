import { turnBetween } from '../../sim/geometry/angles';
import type { Pose } from '../../sim/geometry/pose';
import { planDistance, routeLength, standingPoint, type Point } from '../../sim/geometry/vector';
import type { Shot } from './shot';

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

/** Where the agent is when this share of the step has played. */
export function poseDuring({ before, state, route }: Shot, share: number): Pose {
  const [from, to] = [before.pose, state.pose];
  const [x, z] = along(route, share) ?? standingPoint(to);
  return {
    x,
    z,
    yaw: from.yaw + turnBetween(from.yaw, to.yaw) * share,
    pitch: from.pitch + (to.pitch - from.pitch) * share,
  };
}
