import { turnBetween } from '../../sim/geometry/angles';
import { toWorld } from '../../sim/geometry/transform';
import { heading, onPlan, planDistance, standingPoint } from '../../sim/geometry/vector';
import { BODY, FIELD_OF_VIEW, SMALL_OBJECT } from '../../sim/rules';
import { centreOf, sizeOf } from '../../sim/scene/bounds';
import { frameOf } from '../../sim/world/frames';
import type { Position, Pursuit } from './pursuit';
import type { Detail } from './stages';

const HALF_VIEW = FIELD_OF_VIEW / 2;

/** From the furthest from seeing it to the nearest. */
const MISSES = ['not_faced', 'too_far', 'too_high', 'too_low', 'hidden'] as const;

function missFrom({ trace, object }: Pursuit, { state }: Position): (typeof MISSES)[number] {
  const frame = frameOf(trace.simulation.scene, state.objects, object);
  if (!frame) return 'hidden';
  const centre = toWorld(frame, centreOf(object.bounds));
  const [here, there] = [standingPoint(state.pose), onPlan(centre)];
  const distance = planDistance(here, there);
  const isSmall = Math.max(...sizeOf(object.bounds)) < SMALL_OBJECT.size;
  if (Math.abs(turnBetween(state.pose.yaw, heading(here, there))) > HALF_VIEW) return 'not_faced';
  if (isSmall && distance > SMALL_OBJECT.sightRange) return 'too_far';
  const below =
    (Math.atan2(BODY.eyeHeight - centre[1], distance) * 180) / Math.PI - state.pose.pitch;
  if (Math.abs(below) <= HALF_VIEW) return 'hidden';
  return below > 0 ? 'too_low' : 'too_high';
}

/** Why an object's centre stayed out of view, at the position that came nearest to showing it. */
export function sightDetail(pursuit: Pursuit, positions: readonly Position[]): Detail {
  const misses = new Set(positions.map((position) => missFrom(pursuit, position)));
  return MISSES.findLast((miss) => misses.has(miss)) ?? 'not_faced';
}
