import * as THREE from 'three';
import type { Pose } from '../../sim/geometry/pose';
import { onPlan } from '../../sim/geometry/vector';
import type { Scene } from '../../sim/scene/scene';
import type { Apartment } from './apartment';
import {
  MIRROR,
  OVERVIEW_ANGLE,
  OVERVIEW_ASPECT,
  seeAsAgent,
  seeFrom,
  seeOverview,
  setAngle,
} from './cameras';
import { AGENT_COLOUR, type CameraMode, type RenderState } from './render-state';
import { Robot } from './robot';
import { stagingOf } from './staging';

/** In metres. From higher up, a pixel of the replay is about 2 cm wide. */
const FAR_HEIGHT = 14;

/**
 * An apartment and the robot, at any moment of any step. It needs no React and no
 * clock: add it to a `THREE.Scene`, call `show`, and render with the same camera.
 */
export class Stage extends THREE.Group {
  readonly #scene: Scene;
  readonly #apartment: Apartment;
  readonly #mirrored = new THREE.Group();
  #robot: Robot | undefined;

  /** The apartment stays its caller's to release, since it is slow to build and may outlive a stage. */
  constructor(scene: Scene, apartment: Apartment) {
    super();
    this.#scene = scene;
    this.#apartment = apartment;
    this.#mirrored.scale.set(...MIRROR);
    this.add(this.#mirrored);
  }

  /**
   * Arranges everything, and the camera, whose aspect must be set. `share` is how much of the step's
   * time has passed, from 0 to 1, with no easing. A doll's-house camera that `isOrbited` stays where
   * it is. Returns the agent's pose at that moment.
   */
  show(
    renderState: RenderState,
    share: number,
    mode: CameraMode,
    camera: THREE.PerspectiveCamera,
    isOrbited = false,
  ): Pose {
    const apartment = this.#apartment;
    const { pose, state, effect, moving, figure, view } = stagingOf(
      this.#scene,
      renderState,
      share,
      mode,
    );
    if (apartment.parent !== this.#mirrored) this.#mirrored.add(apartment);
    apartment.show(renderState.before, state, effect, pose);
    apartment.lightFor(mode);
    for (const [object, frame] of moving) apartment.place(object, frame);

    const robot = this.#robotIn(renderState.colour ?? AGENT_COLOUR);
    robot.visible = figure !== null;
    if (figure) robot.show(figure);

    if (mode === 'dollhouse') {
      if (!isOrbited) seeOverview(camera, this.#scene);
      setAngle(camera, OVERVIEW_ANGLE, OVERVIEW_ASPECT);
      apartment.building.cutAway([camera.position.x, -camera.position.z], null);
    } else {
      if (view) seeFrom(camera, view);
      else seeAsAgent(camera, pose);
      apartment.building.close();
    }
    const isFar = camera.position.y > FAR_HEIGHT;
    apartment.cull(view && onPlan(view.position), isFar, [renderState.before, state]);
    return pose;
  }

  release(): void {
    this.#mirrored.remove(this.#apartment);
    this.#robot?.release();
  }

  #robotIn(colour: string): Robot {
    if (this.#robot?.colour === colour) return this.#robot;
    this.#robot?.removeFromParent().release();
    this.#robot = new Robot(colour);
    this.#mirrored.add(this.#robot);
    return this.#robot;
  }
}
