import type { Transform } from '../geometry/transform';
import { quantiseVector, type Vec3 } from '../geometry/vector';
import type { Collider } from '../scene/shape';
import { describeBox, RAPIER, rotation } from './rapier';

/** Two seconds, at Rapier's sixty ticks a second. */
const TICKS = 120;

/** `world.step` without its search for bodies that the step made or removed, which takes a third of its time. */
function advance(world: RAPIER.World): void {
  world.physicsPipeline.step(
    world.gravity,
    world.integrationParameters,
    world.islands,
    world.broadPhase,
    world.narrowPhase,
    world.bodies,
    world.colliders,
    world.softBodies,
    world.impulseJoints,
    world.multibodyJoints,
    world.ccdSolver,
  );
}

/**
 * Lets a box fall upright among the obstacles, and gives where its frame comes to rest. The world is
 * made for this one fall, so nothing carries over to the next action.
 */
export function settle(box: Collider, release: Transform, obstacles: readonly Collider[]): Vec3 {
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  try {
    const [x, , z] = release.position;
    world.createCollider(RAPIER.ColliderDesc.cuboid(5, 0.5, 5).setTranslation(x, -0.5, z));
    for (const obstacle of obstacles) world.createCollider(describeBox(obstacle));
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(...release.position)
        .setRotation(rotation(release.rotation))
        .lockRotations()
        .setSoftCcdPrediction(0.2),
    );
    world.createCollider(describeBox(box), body);
    for (let tick = 0; tick < TICKS && !body.isSleeping(); tick++) advance(world);
    const rest = body.translation();
    return quantiseVector([rest.x, Math.max(0, rest.y), rest.z]);
  } finally {
    world.free();
  }
}
