import { extentOf } from '../geometry/extent';
import type { Polygon } from '../geometry/polygon';

/** In square metres: twice the whole plan, which only rooms that overlap or wind round each other can pass. */
const MOST_FLOOR = 20_000;

export const TOO_MUCH_FLOOR =
  'The rectangles round the rooms may cover 20,000 square metres together, and no more.';

/** The walking grid is laid over the rectangle round each room. */
export function coversTooMuch(rooms: readonly { readonly polygon: Polygon }[]): boolean {
  const sizes = rooms.map(({ polygon }) => extentOf(polygon).size);
  return sizes.reduce((total, [width, depth]) => total + width * depth, 0) > MOST_FLOOR;
}
