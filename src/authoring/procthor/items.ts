/** A house's objects as one list, with what the asset database knows of each. */
import { aboutAxis, multiply, toLocal, upright } from '../../sim/geometry/transform';
import { scale, type Point, type Vec3 } from '../../sim/geometry/vector';
import { boundsAround, cornersOf, sizeOf } from '../../sim/scene/bounds';
import type { AssetDatabase, HouseObject } from './house-file';
import { planPoint } from './rooms';

export interface Item {
  readonly id: string;
  readonly assetId: string;
  readonly type: string;
  readonly at: Point;
  readonly yaw: number;
  /** Its size when it stands upright. */
  readonly size: Vec3;
  /** Its size standing or lying, whichever is nearer to how it leans, in the frame of its yaw. */
  readonly extent: Vec3;
  readonly underside: number;
  /** What it rests on or in. */
  readonly parent: Item | undefined;
}

/** Unity turns about z, then x, then y. */
function extentOf(size: Vec3, { x, z }: HouseObject['rotation']): Vec3 {
  const rotation = multiply(aboutAxis('x', x), aboutAxis('z', z));
  return sizeOf(
    boundsAround(cornersOf({ position: [0, 0, 0], rotation, halfSize: scale(size, 0.5) })),
  );
}

function squared({ x, y, z }: HouseObject['rotation']): HouseObject['rotation'] {
  return { x: Math.round(x / 90) * 90, y, z: Math.round(z / 90) * 90 };
}

function topOf({ underside, extent }: Item): number {
  return underside + extent[1];
}

export function isOnGround({ underside }: Item): boolean {
  return underside < 0.06;
}

function bears(support: Item, item: Item): boolean {
  const [x, , z] = toLocal(upright([support.at[0], 0, support.at[1]], support.yaw), [
    item.at[0],
    0,
    item.at[1],
  ]);
  return (
    isOnGround(support) &&
    Math.abs(x) < support.extent[0] / 2 &&
    Math.abs(z) < support.extent[2] / 2 &&
    item.underside < topOf(support) + 0.05
  );
}

/** The items, and the objects whose asset the database lacks. */
export function itemsOf(
  objects: readonly HouseObject[],
  assets: AssetDatabase,
): { items: Item[]; unknown: HouseObject[] } {
  const items: { -readonly [field in keyof Item]: Item[field] }[] = [];
  const unknown: HouseObject[] = [];
  function add(object: HouseObject, parent: Item | undefined): void {
    const { id, assetId, position, rotation, children } = object;
    const asset = assets.get(assetId);
    const item = asset && {
      ...asset,
      id,
      assetId,
      at: planPoint(position),
      yaw: rotation.y,
      extent: extentOf(asset.size, squared(rotation)),
      underside: position.y - extentOf(asset.size, rotation)[1] / 2,
      parent,
    };
    if (item) items.push(item);
    else unknown.push(object);
    for (const child of children ?? []) add(child, item ?? parent);
  }
  for (const object of objects) add(object, undefined);

  // Some houses list a thing beside its support, and not among its children.
  for (const item of items.filter((each) => !each.parent && !isOnGround(each))) {
    item.parent = items.find((support) => !support.parent && bears(support, item));
  }
  return { items, unknown };
}
