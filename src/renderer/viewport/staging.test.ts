import * as fc from 'fast-check';
import { Box3, PerspectiveCamera, Quaternion, Ray, Vector3 } from 'three';
import { beforeAll, describe, expect, it } from 'vitest';
import { proveTask } from '../../authoring/prove-task';
import { shippedTask } from '../../authoring/select-tasks';
import type { Command } from '../../sim/actions/command';
import { turnBetween } from '../../sim/geometry/angles';
import { contains } from '../../sim/geometry/polygon';
import { toLocal, toWorld, type Transform } from '../../sim/geometry/transform';
import {
  distance,
  heading,
  onPlan,
  planDistance,
  routeLength,
  standingPoint,
  type Vec3,
} from '../../sim/geometry/vector';
import { loadPhysics } from '../../sim/physics/rapier';
import { centreOf } from '../../sim/scene/bounds';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import type { Simulation, Transition } from '../../sim/simulation';
import { choices, walk } from '../../sim/testing/walks';
import { frameOf, getObject } from '../../sim/world/frames';
import type { WorldState } from '../../sim/world/state';
import { MIRROR, seeFrom } from './cameras';
import { CONTACT } from './gesture';
import type { RenderState } from './render-state';
import { stagingOf } from './staging';

/** In all five apartments, and with every kind of handling between them. */
const TASKS = ['L-10-04', 'L-10-12', 'L-9-17', 'L-10-20', 'L-9-30'];

function renderStateOf(before: WorldState, command: Command, result: Transition): RenderState {
  return {
    episode: '',
    index: 1,
    durationMs: 0,
    before,
    state: result.state,
    route: result.route,
    trail: [],
    action: command.action,
    target: typeof command.target === 'string' ? command.target : null,
    isRefused: !result.ok,
    targetRoom: null,
    wanted: [],
    visible: [],
    missed: [],
    showsSight: false,
    picked: null,
  };
}

function play(simulation: Simulation, commands: readonly Command[]): RenderState[] {
  let before = simulation.start;
  return commands.map((command) => {
    const step = renderStateOf(before, command, simulation.step(before, command));
    before = step.state;
    return step;
  });
}

interface Played {
  readonly scene: Scene;
  readonly step: RenderState;
  readonly next: RenderState | undefined;
}

/** The steps of each task's plan, and of a random walk from its start. */
let played: Played[];
beforeAll(async () => {
  await loadPhysics();
  const picks = await fc.sample(choices(30), { seed: 1, numRuns: TASKS.length });
  played = TASKS.flatMap((id, index) => {
    const source = shippedTask(id);
    if (!source) throw new Error(`There is no task ${id}.`);
    const { task, simulation } = proveTask(source);
    const plan = task.requiredActions.map(({ action, target = null }) => ({ action, target }));
    const walked = walk(simulation, picks[index] ?? []);
    return [
      play(simulation, plan),
      walked.map(({ before, command, result }) => renderStateOf(before, command, result)),
    ].flatMap((steps) =>
      steps.map((step, index) => ({ scene: simulation.scene, step, next: steps[index + 1] })),
    );
  });
});

function at({ scene, step }: Pick<Played, 'scene' | 'step'>, share: number) {
  const { view, figure, ...staging } = stagingOf(scene, step, share, 'follow');
  if (!view || !figure) throw new Error('The follow view has a camera and a robot.');
  const frameFor = (object: SceneObject): Transform => {
    const frame = staging.moving.get(object) ?? frameOf(scene, staging.state.objects, object);
    if (!frame) throw new Error(`${object.id} is nowhere.`);
    return frame;
  };
  return { ...staging, ...figure, view, frameFor };
}

const sharesOf = (spaces: number) =>
  Array.from({ length: spaces + 1 }, (_, index) => index / spaces);
const nameOf = ({ scene, step }: Played) => `${scene.id}: ${step.action} ${step.target}`;
const doing = (...actions: string[]) =>
  played.filter(({ step }) => !step.isRefused && actions.includes(step.action ?? ''));

/** The names of the steps that break a rule. */
function breaking(steps: readonly Played[], holds: (each: Played) => boolean): string[] {
  expect(steps.length).toBeGreaterThan(0);
  return steps.filter((each) => !holds(each)).map(nameOf);
}

function isWallBetween({ walls }: Scene, from: Vec3, to: Vec3, margin = 0.03): boolean {
  return walls.some(({ colliders }) =>
    colliders.some((box) => {
      if (distance(box.position, from) > distance(from, to) + Math.hypot(...box.halfSize))
        return false;
      const [start, end] = [new Vector3(...toLocal(box, from)), new Vector3(...toLocal(box, to))];
      const half = new Vector3(...box.halfSize).addScalar(margin);
      const solid = new Box3(half.clone().negate(), half);
      const hit = new Ray(start, end.clone().sub(start).normalize()).intersectBox(
        solid,
        new Vector3(),
      );
      return (
        solid.containsPoint(start) || (!!hit && hit.distanceTo(start) <= start.distanceTo(end))
      );
    }),
  );
}

function gapBetween(point: Vec3, { bounds }: SceneObject, frame: Transform): number {
  const box = new Box3(new Vector3(...bounds.min), new Vector3(...bounds.max));
  return box.distanceToPoint(new Vector3(...toLocal(frame, point)));
}

/** The points of a moment that must move without a jump. */
function pointsAt(
  each: Pick<Played, 'scene' | 'step'>,
  share: number,
  loads: (string | null)[],
): Vec3[] {
  const { view, body, head, arms, frameFor } = at(each, share);
  const objects = loads.flatMap((id) => (id === null ? [] : getObject(each.scene, id)));
  return [
    view.position,
    view.focus,
    ...[body, head, ...objects.map(frameFor)].map((frame) => toWorld(frame, [0, 0, 0.2])),
    ...arms.flatMap(({ elbow, gripper }) => [elbow, gripper.position]),
  ];
}

const furthest = (a: readonly Vec3[], b: readonly Vec3[]) =>
  Math.max(...a.map((point, index) => distance(point, b[index] ?? [NaN, NaN, NaN])));

it('is tried in all five apartments', () => {
  expect(new Set(played.map(({ scene }) => scene.id)).size).toBe(5);
});

it('ends a step exactly as the next begins', () => {
  expect(
    breaking(played, ({ scene, step, next }) => {
      const loads = [step.state.holding];
      return (
        !next ||
        furthest(pointsAt({ scene, step }, 1, loads), pointsAt({ scene, step: next }, 0, loads)) <
          1e-6
      );
    }),
  ).toEqual([]);
});

it('moves nothing by a jump within a step', () => {
  expect(
    breaking(played, (each) => {
      const { before, state, route } = each.step;
      const moments = sharesOf(100).map((share) =>
        pointsAt(each, share, [before.holding, state.holding]),
      );
      const most = 0.3 + 0.03 * routeLength(route);
      return moments.every(
        (points, index) => furthest(points, moments[index - 1] ?? points) < most,
      );
    }),
  ).toEqual([]);
});

describe('the follow camera', () => {
  it('stays in the rooms, with no wall between it and the robot', () => {
    expect(
      breaking(played, (each) =>
        sharesOf(each.step.route.length > 0 ? 61 : 13).every((share) => {
          const { view, head } = at(each, share);
          const { rooms, height } = each.scene;
          return (
            rooms.some(({ polygon }) => contains(polygon, onPlan(view.position))) &&
            view.position[1] < height - 0.1 &&
            !isWallBetween(each.scene, view.position, head.position)
          );
        }),
      ),
    ).toEqual([]);
  });

  it('keeps the robot’s head in the picture', () => {
    const camera = new PerspectiveCamera();
    expect(
      breaking(played, (each) =>
        sharesOf(10).every((share) => {
          const { view, head } = at(each, share);
          seeFrom(camera, view);
          camera.updateMatrixWorld();
          const seen = new Vector3(...head.position).multiply(new Vector3(...MIRROR));
          return seen
            .project(camera)
            .toArray()
            .every((offset) => Math.abs(offset) < 1);
        }),
      ),
    ).toEqual([]);
  });

  it('stands well back from a robot that has gone to a room or an object', () => {
    expect(
      breaking(doing('move_to', 'move_to_room'), (each) => {
        const { view, pose } = at(each, 1);
        return planDistance(onPlan(view.position), standingPoint(pose)) > 0.7;
      }),
    ).toEqual([]);
  });
});

describe('the robot', () => {
  it('faces the way that it drives', () => {
    const drives = doing('move_to_room').filter(({ step }) => step.route.length > 2);
    expect(
      breaking(drives, (each) =>
        [0.3, 0.4, 0.5, 0.6, 0.7].every((share) => {
          const [{ pose }, later] = [at(each, share), at(each, share + 0.001)];
          const course = heading(standingPoint(pose), standingPoint(later.pose));
          return Math.abs(turnBetween(pose.yaw, course)) < 60;
        }),
      ),
    ).toEqual([]);
  });

  it('keeps its arms out of the walls as it drives', () => {
    expect(
      breaking(doing('move_to_room'), (each) =>
        sharesOf(20).every((share) =>
          at(each, share).arms.every(
            ({ elbow, wrist }) => !isWallBetween(each.scene, elbow, wrist, 0),
          ),
        ),
      ),
    ).toEqual([]);
  });

  it.each(['pick_up', 'open', 'turn_on', 'turn_off', 'highlight'])(
    'touches the target of %s',
    (action) => {
      expect(
        breaking(doing(action), (each) => {
          const { arms, frameFor } = at(each, CONTACT[0]);
          const target = getObject(each.scene, each.step.target ?? '');
          return arms.some(
            ({ shoulder, wrist, gripper }) =>
              gapBetween(gripper.position, target, frameFor(target)) < 0.1 ||
              distance(shoulder, wrist) > 1.5,
          );
        }),
      ).toEqual([]);
    },
  );

  it('brings what it puts down to its place, and only then lets go', () => {
    expect(
      breaking(doing('place_on', 'drop_held'), (each) => {
        const { scene, step } = each;
        const object = getObject(scene, step.before.holding ?? '');
        const [arriving, resting] = [at(each, CONTACT[0]), at(each, 1).frameFor(object)];
        const { position, rotation } = arriving.frameFor(object);
        return (
          arriving.state.holding === object.id &&
          distance(position, resting.position) < 1e-6 &&
          new Quaternion(...rotation).angleTo(new Quaternion(...resting.rotation)) < 1e-3
        );
      }),
    ).toEqual([]);
  });

  it('carries what it holds in its gripper', () => {
    const carrying = doing('move_to', 'move_to_room').filter(({ step }) => step.state.holding);
    expect(
      breaking(carrying, (each) =>
        sharesOf(4).every((share) => {
          const { arms, frameFor } = at(each, share);
          const object = getObject(each.scene, each.step.state.holding ?? '');
          return gapBetween(arms[1].gripper.position, object, frameFor(object)) === 0;
        }),
      ),
    ).toEqual([]);
  });

  it('brings a cup to the source to fill it, and over the target to pour', () => {
    expect(
      breaking(
        doing('fill', 'pour').filter(
          ({ step }) => step.action === 'pour' || step.target === step.before.holding,
        ),
        (each) => {
          const { scene, step } = each;
          const { frameFor } = at(each, 0.5);
          const held = getObject(scene, step.before.holding ?? '');
          const [x, , z] = toWorld(frameFor(held), centreOf(held.bounds));
          return scene.objects
            .filter(({ id, affordance }) =>
              step.action === 'pour'
                ? id === step.target
                : affordance === 'fluid_source' && id !== held.id,
            )
            .some(
              (other) =>
                planDistance([x, z], onPlan(toWorld(frameFor(other), centreOf(other.bounds)))) <
                0.3,
            );
        },
      ),
    ).toEqual([]);
  });

  it('gives up a refused reach after a short way', () => {
    const refused = played.filter(({ step }) => step.isRefused && step.action === 'open');
    expect(
      breaking(refused, (each) => {
        const grippers = (share: number) =>
          at(each, share).arms.map(({ gripper }) => gripper.position);
        const way = furthest(grippers(0), grippers(0.5));
        return way > 0.1 && way < 0.45;
      }),
    ).toEqual([]);
  });
});
