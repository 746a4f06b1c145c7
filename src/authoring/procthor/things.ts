/** What is to be placed: each object in our terms, and where the house wants it. */
import { clamp } from '../../sim/geometry/angles';
import { quantise, type Point, type Vec3 } from '../../sim/geometry/vector';
import type { Appearance } from '../../sim/scene/model-of';
import { bodyOf, type Body } from './body';
import { counterUnits } from './counter-units';
import { kindOf } from './counterparts';
import { isOnGround, type Item } from './items';
import type { RoomFile } from './rooms';

export interface Thing {
  /** What it stands for. A counter has several things, and a ceiling lamp has no item. */
  readonly item: Item | undefined;
  readonly body: Body;
  readonly at: Point;
  readonly yaw: number;
  /** What is `loose` is placed last, on the furniture or among it. */
  readonly mount: 'door' | 'floor' | 'wall' | 'ceiling' | 'loose';
}

/** Furniture keeps its footprint, but a bed as tall as a bunk would be no bed. */
const HEIGHTS = { least: 0.85, most: 1.2 } as const;
/** How much more a small thing may be stretched one way than another, and still be recognised. */
const DISTORTION = 1.5;

export function allowedSize(size: Vec3): [number, number, number] {
  const side = (axis: 0 | 1 | 2): number => quantise(clamp(size[axis], 0.004, 10));
  return [side(0), side(1), side(2)];
}

function furnitureSize([width, height, depth]: Vec3, [, natural]: Vec3): Vec3 {
  return [width, clamp(height, natural * HEIGHTS.least, natural * HEIGHTS.most), depth];
}

function proportionateSize(wanted: Vec3, natural: Vec3): Vec3 {
  const longest = wanted.indexOf(Math.max(...wanted));
  const factor = Math.max(...wanted) / (natural[longest] ?? 1);
  const side = (axis: 0 | 1 | 2): number =>
    clamp(wanted[axis], (natural[axis] * factor) / DISTORTION, natural[axis] * factor * DISTORTION);
  return [side(0), side(1), side(2)];
}

/** A knife lies along z in ProcTHOR, and along x here. */
function liesCrosswise(wanted: Vec3, natural: Vec3): boolean {
  const [theirs, ours] = [wanted[0] / wanted[2], natural[0] / natural[2]];
  return Math.max(theirs, ours) > 1.3 && Math.min(theirs, ours) < 1 / 1.3;
}

function mountOf(item: Item, natural: Body): Thing['mount'] {
  const isFurniture = natural.ledges.length > 0 && natural.size[1] > 0.3;
  if (natural.portable) return 'loose';
  // A chair may be listed as its table's child, and a basin hangs where our sink stands.
  if (isFurniture) return 'floor';
  if (natural.outline.position[1] > natural.size[1]) return 'wall';
  if (isOnGround(item) && (!item.parent || item.extent[1] > 0.3)) return 'floor';
  return item.parent ? 'loose' : 'wall';
}

/** `idFor` gives the next free id of a class. */
export function thingsOf(
  item: Item,
  room: RoomFile,
  ceiling: number,
  idFor: (name: string) => string,
): Thing[] {
  const { name, ...kind } = kindOf(item, room.id);
  if (item.type === 'CounterTop') {
    return counterUnits(item).map(({ at, yaw, size, isCorner }) => {
      const look = { id: idFor(name), ...kind, ...(isCorner && { style: 'corner' }) };
      return {
        item,
        at,
        yaw,
        mount: 'floor',
        body: bodyOf({ ...look, size: allowedSize(size) }, ceiling),
      };
    });
  }

  // A stand-in is drawn with its length along z.
  const [across, tall, along] = item.extent;
  const liesAlongX = kind.style === 'tool' && across > Math.max(tall, along);
  const look: Appearance = {
    id: idFor(name),
    ...kind,
    ...(kind.scenery && { size: allowedSize(liesAlongX ? [along, tall, across] : item.extent) }),
  };
  const natural = bodyOf(look, ceiling);
  const mount = mountOf(item, natural);
  const isTurned = liesAlongX || (natural.portable && liesCrosswise(item.size, natural.size));
  const [width, height, depth] = item.size;
  const fit = natural.ledges.length > 0 ? furnitureSize : proportionateSize;
  const size =
    look.size ?? allowedSize(fit(isTurned ? [depth, height, width] : item.size, natural.size));
  const elevation = quantise(Math.max(0.1, Math.min(item.underside, ceiling - size[1] - 0.1)));
  const body = bodyOf({ ...look, size, ...(mount === 'wall' && { elevation }) }, ceiling);
  return [{ item, body, mount, at: item.at, yaw: item.yaw + (isTurned ? 90 : 0) }];
}
