/**
 * Puts a room's things as near as can be to where the house has them. Our walls are thicker, our shapes
 * differ and every object must be within the agent's reach, so some have to give way.
 */
import { ContentError } from '../../base/errors';
import { planDistance } from '../../sim/geometry/vector';
import { isUsable, outOfReach, roomScene } from './access';
import type { Placement } from './placement';
import type { Site } from './site';
import { isFree } from './space';
import { floorSpots, looseSpots, wallSpots } from './spots';
import type { Thing } from './things';

/** How often a thing is tried elsewhere for being in the way or out of reach. */
const TRIES = 10;
/** The limit for one surface, so that one that is wholly out of reach does not use up all the tries. */
const TRIES_ON_A_LEDGE = 3;
/** A new try is at least this far from each that failed. */
const ELSEWHERE = { fixed: 0.25, loose: 0.12 } as const;
/** Dropping a thing costs thousands of tries, so a room that drops more than this many is refused. */
const MOST_DROPPED = 20;

const MOUNTS: readonly Thing['mount'][] = ['door', 'floor', 'wall', 'ceiling', 'loose'];

/** The order of placing: usable things before scenery, and large before small. Earlier things get their own place. */
function byPrecedence(a: Thing, b: Thing): number {
  const rank = ({ mount, body }: Thing): number =>
    MOUNTS.indexOf(mount) * 3 + (body.look.scenery ? 2 : Number(body.portable));
  const area = ({ body: { size } }: Thing): number => size[0] * size[2];
  return rank(a) - rank(b) || area(b) - area(a);
}

function spotsFor(site: Site, thing: Thing, placed: readonly Placement[]): Iterable<Placement> {
  if (thing.mount === 'loose') return looseSpots(site, thing, placed);
  return thing.mount === 'wall' || thing.mount === 'door'
    ? wallSpots(site, thing)
    : floorSpots(site, thing);
}

function firstFree(
  site: Site,
  thing: Thing,
  placed: readonly Placement[],
  failed: readonly Placement[] = [],
): Placement | undefined {
  const gap = ELSEWHERE[thing.mount === 'loose' ? 'loose' : 'fixed'];
  for (const spot of spotsFor(site, thing, placed)) {
    const hasFailed = failed.some(
      ({ at, body, on }) =>
        on?.ledge === spot.on?.ledge &&
        body.size[0] === spot.body.size[0] &&
        planDistance(at, spot.at) < gap,
    );
    const failuresThere = failed.filter(({ on }) => on && on.ledge === spot.on?.ledge).length;
    if (!hasFailed && failuresThere < TRIES_ON_A_LEDGE && isFree(site, placed, spot)) return spot;
  }
  return undefined;
}

function placeEach(
  { room }: Site,
  things: readonly Thing[],
  before: readonly Placement[],
  choose: (thing: Thing, placed: readonly Placement[]) => Placement | undefined,
): Placement[] {
  const placed = [...before];
  let dropped = 0;
  for (const thing of things) {
    const spot = choose(thing, placed);
    if (spot) placed.push(spot);
    else if (++dropped > MOST_DROPPED) {
      const message = `The ${room.id} is overcrowded: more than ${MOST_DROPPED} of its objects find no place.`;
      throw new ContentError([{ path: ['objects'], message }]);
    }
  }
  return placed;
}

/** Most rooms are usable at the first go. Only the others pay for a check after each piece. */
function arrangeFixed(site: Site, things: readonly Thing[]): Placement[] {
  const hopeful = placeEach(site, things, [], (thing, placed) => firstFree(site, thing, placed));
  if (isUsable(site, hopeful)) return hopeful;
  return placeEach(site, things, [], (thing, placed) => {
    const failed: Placement[] = [];
    while (failed.length < TRIES) {
      const spot = firstFree(site, thing, placed, failed);
      if (!spot || isUsable(site, [...placed, spot])) return spot;
      failed.push(spot);
    }
    return undefined;
  });
}

/** Loose things block no way, so all are placed at once, and those out of reach are tried again. */
function arrangeLoose(
  site: Site,
  things: readonly Thing[],
  fixed: readonly Placement[],
): Placement[] {
  const failed: Placement[] = [];
  for (;;) {
    const placed = placeEach(site, things, fixed, (thing, others) => {
      const own = failed.filter((spot) => spot.thing === thing);
      return own.length < TRIES ? firstFree(site, thing, others, own) : undefined;
    });
    const lost = outOfReach(roomScene(site, placed));
    const hidden = placed.slice(fixed.length).filter(({ body }) => lost.has(body.look.id));
    if (hidden.length === 0) return placed;
    failed.push(...hidden);
  }
}

/** A thing for which there is no place is missing from the result. Throws a `ContentError` if there are many. */
export function arrange(site: Site, things: readonly Thing[]): Placement[] {
  const ordered = things.toSorted(byPrecedence);
  const fixed = arrangeFixed(
    site,
    ordered.filter(({ mount }) => mount !== 'loose'),
  );
  return arrangeLoose(
    site,
    ordered.filter(({ mount }) => mount === 'loose'),
    fixed,
  );
}
