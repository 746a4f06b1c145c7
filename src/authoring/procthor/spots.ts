/** Where a thing might go, from the most faithful place to the least. None is yet known to be free. */
import { clamp, turnBetween } from '../../sim/geometry/angles';
import { nearestOnSegment } from '../../sim/geometry/polygon';
import { toLocal, toWorld, upright } from '../../sim/geometry/transform';
import {
  add,
  ahead,
  distance,
  heading,
  onPlan,
  planDistance,
  scale,
  subtract,
  type Point,
  type Vec3,
} from '../../sim/geometry/vector';
import { boundsAround, cornersOf } from '../../sim/scene/bounds';
import { HALF_WALL } from '../../sim/scene/walls';
import { bodyOf, type Body, type Ledge } from './body';
import type { Item } from './items';
import { levelOf, type Placement } from './placement';
import type { Site } from './site';
import { allowedSize, type Thing } from './things';

/** The points of a square grid within `radius` of its middle, nearest first. */
function around(radius: number, spacing: number): Point[] {
  const steps = Math.round(radius / spacing);
  const marks = Array.from({ length: 2 * steps + 1 }, (_, index) => (index - steps) * spacing);
  return marks
    .flatMap((x) => marks.map((z): Point => [x, z]))
    .filter((point) => planDistance(point, [0, 0]) <= radius)
    .sort((a, b) => planDistance(a, [0, 0]) - planDistance(b, [0, 0]));
}

const NUDGES = around(0.32, 0.02);
const MOVES = around(2.5, 0.1);
const SHRINKINGS = [0.9, 0.8];

/** Furniture keeps its height, and a loose thing its proportions. */
function shrunk({ body, mount }: Thing, factor: number, ceiling: number): Body {
  const [width, height, depth] = scale(body.size, factor);
  const size = allowedSize([width, mount === 'loose' ? height : body.size[1], depth]);
  return bodyOf({ ...body.look, size }, ceiling);
}

/** A little smaller in its own place is truer to the house than full size in another. */
export function* floorSpots({ file }: Site, thing: Thing): Generator<Placement> {
  function* shifted(body: Body, shifts: readonly Point[]): Generator<Placement> {
    for (const [x, z] of shifts) {
      yield { thing, body, at: [thing.at[0] + x, thing.at[1] + z], yaw: thing.yaw };
    }
  }
  yield* shifted(thing.body, NUDGES);
  for (const factor of thing.mount === 'floor' ? SHRINKINGS : []) {
    yield* shifted(shrunk(thing, factor, file.height), NUDGES);
  }
  yield* shifted(thing.body, MOVES);
}

/** With its back to a wall, by choice one that faces the same way. */
export function wallSpots({ faces }: Site, thing: Thing): Placement[] {
  const { body } = thing;
  const standOff = HALF_WALL + body.size[2] / 2 - body.outline.position[2] + 0.001;
  const remoteness = ({ at, yaw }: Placement): number =>
    planDistance(at, thing.at) +
    (thing.mount === 'wall' ? Math.abs(turnBetween(yaw, thing.yaw)) / 180 : 0);
  return faces
    .flatMap(({ edge: [from, to], inwards }) => {
      const steps = Math.floor((planDistance(from, to) - body.size[0]) / 0.05);
      const along = Array.from({ length: Math.max(0, steps + 1) }, (_, index) =>
        ahead(from, heading(from, to), body.size[0] / 2 + index * 0.05),
      );
      return [nearestOnSegment(from, to, thing.at), ...along].map((point): Placement => ({
        thing,
        body,
        at: ahead(point, inwards, standOff),
        yaw: inwards,
      }));
    })
    .sort((a, b) => remoteness(a) - remoteness(b));
}

/** A television may be this much wider than its stand. What can be picked up must lie wholly on it. */
const OVERHANG = 1.5;
const LEDGE_SPACING = 0.03;

interface LedgeCandidate {
  readonly host: Placement;
  readonly ledge: Ledge;
  readonly wanted: Vec3;
}

function* ledgeSpots(
  thing: Thing,
  body: Body,
  { host, ledge, wanted }: LedgeCandidate,
): Generator<Placement> {
  const frame = upright([host.at[0], 0, host.at[1]], host.yaw);
  const [x, , z] = subtract(toLocal(frame, wanted), ledge.centre);
  const isDevice = !body.portable && !body.look.scenery;
  // ProcTHOR turns small things at random, and a microwave with its door to the wall is of no use.
  const yaws = body.partClasses.length > 0 ? [host.yaw, thing.yaw] : [thing.yaw, host.yaw];
  for (const yaw of isDevice ? yaws : [...yaws, host.yaw + 90]) {
    const turned = { ...body.outline, ...upright([0, 0, 0], yaw - host.yaw) };
    const { max } = boundsAround(cornersOf(turned));
    const fitting = body.portable ? 1 : OVERHANG;
    if (2 * max[0] > ledge.size[0] * fitting || 2 * max[2] > ledge.size[1] * fitting) continue;

    const marks = (side: number, half: number, first: number): number[] => {
      const play = Math.max(0, side / 2 - half);
      const gaps = Math.ceil((2 * play) / LEDGE_SPACING);
      const grid = Array.from({ length: gaps }, (_, index) => play * ((2 * index + 1) / gaps - 1));
      return [clamp(first, -play, play), -play, play, ...grid];
    };
    const depths = marks(ledge.size[1], max[2], z);
    const offsets = marks(ledge.size[0], max[0], x)
      .flatMap((across) => depths.map((deep): Point => [across, deep]))
      .sort((a, b) => planDistance(a, [x, z]) - planDistance(b, [x, z]));
    for (const offset of offsets) {
      const at = onPlan(toWorld(frame, add(ledge.centre, [offset[0], 0, offset[1]])));
      yield { thing, body, at, yaw, on: { host, ledge, offset } };
    }
  }
}

function isAncestor(candidate: Item | undefined, item: Item | undefined): boolean {
  return !!item?.parent && (item.parent === candidate || isAncestor(candidate, item.parent));
}

/** Where the thing would be on its support as that now stands, at the same share of its height. */
function carriedWith(host: Placement, { at, item }: Thing): Vec3 {
  const share = (item?.underside ?? 0) / (host.thing.item?.extent[1] ?? 1);
  return [
    at[0] + host.at[0] - host.thing.at[0],
    share * host.body.size[1],
    at[1] + host.at[1] - host.thing.at[1],
  ];
}

function gapTo({ host, ledge: { centre, size }, wanted }: LedgeCandidate): number {
  const frame = upright([host.at[0], levelOf(host), host.at[1]], host.yaw);
  const [x, y, z] = subtract(toLocal(frame, wanted), centre);
  const beyond = (offset: number, side: number): number => Math.max(0, Math.abs(offset) - side / 2);
  return distance([beyond(x, size[0]), y, beyond(z, size[1])], [0, 0, 0]);
}

/** On or in its own support, then on the room's other open surfaces, and last on the floor. */
export function* looseSpots(
  site: Site,
  thing: Thing,
  placed: readonly Placement[],
): Generator<Placement> {
  const { item, body } = thing;
  if (!item?.parent && (item?.underside ?? 0) < 0.3) yield* floorSpots(site, thing);

  const mayBeShutIn = body.portable || body.look.scenery;
  const choicesOn = (hosts: readonly Placement[], isOwn: boolean): LedgeCandidate[] =>
    hosts
      .flatMap((host) => {
        const wanted: Vec3 = isOwn ? carriedWith(host, thing) : [thing.at[0], 0.8, thing.at[1]];
        return host.body.ledges
          .filter(({ shutBy }) => !shutBy || (isOwn && mayBeShutIn))
          .map((ledge) => ({ host, ledge, wanted }));
      })
      .sort((a, b) => gapTo(a) - gapTo(b));

  const supports = placed.filter((host) => isAncestor(host.thing.item, item));
  const own = choicesOn(supports, true);
  for (const choice of own) yield* ledgeSpots(thing, body, choice);
  for (const factor of SHRINKINGS) {
    const smaller = shrunk(thing, factor, site.file.height);
    for (const choice of own) yield* ledgeSpots(thing, smaller, choice);
  }
  const others = placed.filter((host) => !supports.includes(host));
  for (const choice of choicesOn(others, false)) yield* ledgeSpots(thing, body, choice);
  if (body.portable) yield* floorSpots(site, thing);
}
