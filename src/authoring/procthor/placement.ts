import { placeBox, upright } from '../../sim/geometry/transform';
import type { Point } from '../../sim/geometry/vector';
import { normalPose } from '../../sim/geometry/pose';
import type { ObjectEntry } from '../../sim/scene/scene-file';
import type { Collider } from '../../sim/scene/shape';
import type { Body, Ledge } from './body';
import { numbering } from './names';
import { planPoint } from './rooms';
import type { Thing } from './things';

export interface Placement {
  readonly thing: Thing;
  /** The thing's own, unless it had to shrink. */
  readonly body: Body;
  readonly at: Point;
  readonly yaw: number;
  /** `offset` is from the middle of the ledge, in its host's frame. */
  readonly on?: { readonly host: Placement; readonly ledge: Ledge; readonly offset: Point };
}

export function levelOf({ on }: Placement): number {
  return on ? levelOf(on.host) + on.ledge.centre[1] : 0;
}

/** One of its body's boxes, in the world. */
export function inWorld(placement: Placement, box: Collider): Collider {
  const { at, yaw } = placement;
  return placeBox(upright([at[0], levelOf(placement), at[1]], yaw), box);
}

/** As a scene file lists them. Each host must come before what rests on it. */
export function entriesOf(placements: readonly Placement[]): ObjectEntry[] {
  const next = numbering();
  const partIds = new Map(
    placements.map((each) => [each, each.body.partClasses.map((name) => `${name}_${next(name)}`)]),
  );
  return placements.map(({ body, at, yaw, on }) => {
    const { id, ...look } = body.look;
    const [x, z] = on?.offset ?? at;
    const part = on?.ledge.part;
    return {
      id,
      ...(on && { on: part === undefined ? on.host.body.look.id : partIds.get(on.host)?.[part] }),
      at: planPoint({ x, z }),
      yaw: normalPose({ x, z, yaw: Math.round(yaw * 10 - (on?.host.yaw ?? 0) * 10) / 10, pitch: 0 })
        .yaw,
      ...look,
    };
  });
}
