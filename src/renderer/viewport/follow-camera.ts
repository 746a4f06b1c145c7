/**
 * The follow camera hangs from a boom that turns about the robot, and that is never longer than the
 * way is clear. So it stays inside the rooms, and no wall comes between the two.
 */
import { MathUtils } from 'three';
import { memo } from '../../base/memo';
import { turnBetween } from '../../sim/geometry/angles';
import type { Pose } from '../../sim/geometry/pose';
import {
  ahead,
  routeLength,
  standingPoint,
  type Point,
  type Vec3,
} from '../../sim/geometry/vector';
import type { Scene } from '../../sim/scene/scene';
import { barriersOf, gapTo, roomAround, type Barrier, type RoomAround } from './clearance';
import { eased, poseDuring } from './motion';
import type { RenderState } from './render-state';

/** A camera in the simulator's axes, with its angle of view in degrees. */
export interface View {
  readonly position: Vec3;
  readonly focus: Vec3;
  readonly angle: number;
}

interface Boom {
  /** The heading from the robot to the camera. */
  readonly yaw: number;
  readonly length: number;
}

const LONGEST = 2.3;
/** A boom is planned to keep the first from walls, and held to the second between the plan's samples. Both are less than the body's radius. */
const MARGIN = 0.17;
const LEAST_MARGIN = 0.06;

const HIGHEST = 2.35;
const HEADROOM = 0.18;
/** The camera sinks by this much for each metre towards a lintel. Its line of sight then passes beneath it too. */
const DUCKING = 0.4;

/** From the robot's heading: behind a shoulder, so that the body hides neither the arm nor its target. */
const OVER_THE_SHOULDER = 128;
/** Booms are tried at every multiple of this angle. */
const SPOKE = 10;
const SPOKES = 360 / SPOKE;

/** The robot can stand under a lintel or a plant's leaves, which then do not count. */
function clearOf(barriers: readonly Barrier[], here: Point): Barrier[] {
  return barriers.filter((barrier) => gapTo(barrier, here) > MARGIN);
}

/** The best boom for a robot that stands. It depends on the pose alone, so one step ends where the next begins. */
function boomAtRest(scene: Scene, pose: Pose): Boom {
  const { walls, lintels, furniture } = barriersOf(scene);
  const here = standingPoint(pose);
  // A view through a doorway is mostly wall.
  const barriers = [...walls, ...clearOf([...lintels, ...furniture], here)];
  const room = roomAround(barriers, here, MARGIN, LONGEST);
  const booms = Array.from({ length: SPOKES }, (_, spoke) => {
    const yaw = spoke * SPOKE;
    const length = Math.min(room(yaw - SPOKE / 2), room(yaw), room(yaw + SPOKE / 2));
    const turn = turnBetween(pose.yaw, yaw);
    const awry = (Math.abs(turn) - OVER_THE_SHOULDER) / 42;
    const isLeft = turn < 0;
    return { yaw, length, cost: ((LONGEST - length) / 1.1) ** 2 + awry ** 2 + (isLeft ? 0.2 : 0) };
  });
  return booms.reduce((best, boom) => (boom.cost < best.cost ? boom : best));
}

/** A step is planned in this many spans. In each the boom turns evenly, by at most `FASTEST` spokes. */
const SPANS = 12;
const FASTEST = 6;
/** What it costs to turn by one spoke in a span, and to be a metre too short for a whole one. They grow as the square and the fourth power. */
const TURN_COST = 0.04;
const CRAMP_COST = 0.6;

/** The boom's heading at each sample, by dynamic programming: it turns little, and stays where there is room. */
function cheapestYaws(rooms: readonly RoomAround[], first: number, last: number): number[] {
  const samples = (rooms.length - 1) / SPANS;
  const spokes = Array.from({ length: SPOKES }, (_, spoke) => spoke);
  const wrapped = (spoke: number): number => MathUtils.euclideanModulo(spoke, SPOKES);
  const cramps = rooms.map((room) => spokes.map((spoke) => (LONGEST - room(spoke * SPOKE)) ** 4));
  const costOf = (span: number, from: number, turn: number): number => {
    let cramp = 0;
    for (let sample = 1; sample <= samples; sample++) {
      const [row, spoke] = [cramps[span * samples + sample], from + (turn * sample) / samples];
      cramp += Math.max(
        row?.[wrapped(Math.floor(spoke))] ?? 0,
        row?.[wrapped(Math.ceil(spoke))] ?? 0,
      );
    }
    return TURN_COST * turn * turn + (CRAMP_COST * cramp) / samples;
  };

  // For each spoke, the cheapest way to be there at the end of the spans so far.
  let ways = spokes.map((spoke) => ({
    cost: spoke * SPOKE === first ? 0 : Infinity,
    turns: [] as number[],
  }));
  for (let span = 0; span < SPANS; span++) {
    const earlier = ways;
    ways = spokes.map((spoke) => {
      let best = { cost: Infinity, turns: [] as number[] };
      for (let turn = -FASTEST; turn <= FASTEST; turn++) {
        const way = earlier[wrapped(spoke - turn)] ?? best;
        const cost = way.cost + costOf(span, spoke - turn, turn);
        if (cost < best.cost) best = { cost, turns: [...way.turns, turn] };
      }
      return best;
    });
  }
  const yaws = [first];
  for (const turn of ways[last / SPOKE]?.turns ?? [])
    for (let sample = 0; sample < samples; sample++)
      yaws.push((yaws.at(-1) ?? first) + (turn * SPOKE) / samples);
  return yaws;
}

/** Blurs values over about `width` of their number, and keeps each under its limit. The two ends stay. */
function smoothed(
  values: readonly number[],
  width: number,
  limits: readonly number[] = [],
): number[] {
  let smooth = [...values];
  for (let pass = 0; pass < 2 * (values.length * width) ** 2; pass++)
    smooth = smooth.map((value, index, all) => {
      if (index === 0 || index === all.length - 1) return value;
      const mean = ((all[index - 1] ?? value) + 2 * value + (all[index + 1] ?? value)) / 4;
      return Math.min(limits[index] ?? Infinity, mean);
    });
  return smooth;
}

/** The inverse of `eased`. */
function shareAt(progress: number): number {
  return 0.5 - Math.sin(Math.asin(1 - 2 * progress) / 3);
}

/** Booms at even spaces of `eased(share)`, from the one at rest before the step to the one after it. */
function planBooms(scene: Scene, renderState: RenderState): Boom[] {
  const { walls, furniture } = barriersOf(scene);
  const first = boomAtRest(scene, renderState.before.pose);
  const last = boomAtRest(scene, renderState.state.pose);
  const metres = routeLength(renderState.route);
  const spaces = SPANS * Math.min(20, 4 + Math.ceil(metres / 1.5));
  const rooms = Array.from({ length: spaces + 1 }, (_, index) => {
    const here = standingPoint(poseDuring(renderState, shareAt(index / spaces)));
    return roomAround([...walls, ...clearOf(furniture, here)], here, MARGIN, LONGEST);
  });
  const yaws = smoothed(cheapestYaws(rooms, first.yaw, last.yaw), 0.02);
  const limits = rooms.map((room, index) =>
    Math.min(
      room(yaws[index] ?? 0),
      MathUtils.lerp(first.length, last.length, index / spaces) +
        (metres * Math.min(index, spaces - index)) / spaces,
    ),
  );
  return smoothed(limits, 0.07, limits).map((length, index) => ({ yaw: yaws[index] ?? 0, length }));
}

const plans = memo((scene: Scene) =>
  memo((renderState: RenderState) => planBooms(scene, renderState)),
);

function boomDuring(scene: Scene, renderState: RenderState, share: number): Boom {
  const [from, to] = [renderState.before.pose, renderState.state.pose];
  if (share >= 1 || (from.x === to.x && from.z === to.z && from.yaw === to.yaw))
    return boomAtRest(scene, to);
  const booms = plans(scene)(renderState);
  const place = eased(share) * (booms.length - 1);
  const [earlier, later] = [booms[Math.floor(place)], booms[Math.ceil(place)]];
  if (!earlier || !later) return boomAtRest(scene, to);
  return {
    yaw: MathUtils.lerp(earlier.yaw, later.yaw, place % 1),
    length: MathUtils.lerp(earlier.length, later.length, place % 1),
  };
}

function heightAt(scene: Scene, point: Point): number {
  return barriersOf(scene).lintels.reduce(
    (height, lintel) =>
      Math.min(height, lintel.bottom - HEADROOM + DUCKING * Math.max(0, gapTo(lintel, point))),
    Math.min(HIGHEST, scene.height - HEADROOM),
  );
}

/** `lift` raises the point that it looks at, in metres. */
export function followView(
  scene: Scene,
  renderState: RenderState,
  share: number,
  lift: number,
): View {
  const here = standingPoint(poseDuring(renderState, share));
  const boom = boomDuring(scene, renderState, share);
  const length = roomAround(barriersOf(scene).walls, here, LEAST_MARGIN, boom.length)(boom.yaw);
  const [x, z] = ahead(here, boom.yaw, length);

  // It looks a little ahead of where the robot faces at rest. Its heading on the way would shake the picture.
  const [from, to, progress] = [renderState.before.pose, renderState.state.pose, eased(share)];
  const lead = 0.22 * length;
  const beyond = ahead(here, boom.yaw + 180, 0.25 * (1 - length / LONGEST));
  const [focusX, focusZ] = ahead(
    ahead(beyond, from.yaw, lead * (1 - progress)),
    to.yaw,
    lead * progress,
  );
  const pitch = MathUtils.lerp(from.pitch, to.pitch, progress);
  return {
    position: [x, heightAt(scene, [x, z]), z],
    focus: [focusX, 1.05 - (pitch < 0 ? 0.01 : 0.004) * pitch + lift, focusZ],
    angle: MathUtils.lerp(84, 58, length / LONGEST),
  };
}
