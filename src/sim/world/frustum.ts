/** The field of view: 90° both ways, so nothing in it is further aside or above than ahead. */
import { rotate, toLocal, type Transform } from '../geometry/transform';
import type { Vec3 } from '../geometry/vector';

/** Far above the rounding difference between `#depthOf` and `toLocal`. */
const TOLERANCE = 1e-9;

export class Frustum {
  readonly #camera: Transform;
  readonly #right: Vec3;
  readonly #up: Vec3;
  readonly #ahead: Vec3;

  constructor(camera: Transform) {
    this.#camera = camera;
    this.#right = rotate(camera.rotation, [1, 0, 0]);
    this.#up = rotate(camera.rotation, [0, 1, 0]);
    this.#ahead = rotate(camera.rotation, [0, 0, 1]);
  }

  holds(point: Vec3): boolean {
    const depth = this.#depthOf(point);
    if (Math.abs(depth) > TOLERANCE) return depth > 0;
    // Within rounding error of the edge, `toLocal` decides, so that results match those of stored runs.
    const [x, y, z] = toLocal(this.#camera, point);
    return z > 0 && Math.abs(x) <= z && Math.abs(y) <= z;
  }

  /** A conservative test: false only if the sphere is wholly out of view. */
  nears(centre: Vec3, radius: number): boolean {
    return this.#depthOf(centre) > -1.5 * radius - TOLERANCE;
  }

  /** How much further ahead a point is than aside or above. */
  #depthOf(point: Vec3): number {
    const { position } = this.#camera;
    const x = point[0] - position[0];
    const y = point[1] - position[1];
    const z = point[2] - position[2];
    const right = this.#right;
    const up = this.#up;
    const ahead = this.#ahead;
    const aside = Math.abs(x * right[0] + y * right[1] + z * right[2]);
    const above = Math.abs(x * up[0] + y * up[1] + z * up[2]);
    return x * ahead[0] + y * ahead[1] + z * ahead[2] - (aside > above ? aside : above);
  }
}
