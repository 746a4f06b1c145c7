import * as THREE from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { graphics } from './graphics';

/** An even sky, and a high sun that only the furniture shades, as in an architect's model. */
export class Daylight extends THREE.Group {
  readonly #sun = new THREE.DirectionalLight('#fff5e6', 1.05);

  /** Shadows are drawn over a square of about `span` metres around `focus`. */
  constructor([x, , z]: THREE.Vector3Tuple, span: number) {
    super();
    const sun = this.#sun;
    const reach = span * 0.72;
    sun.position.set(x - 3.5, 12, z - 2.2);
    sun.target.position.set(x, 0, z);
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(2048);
    Object.assign(sun.shadow, { radius: 3, normalBias: 0.02, bias: -0.0004 });
    Object.assign(sun.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: 20 + span,
    });

    // Level fills of unequal strength, so that no two walls of a room are the same shade.
    const [cool, warm] = [
      new THREE.DirectionalLight('#f2f6ff', 0.85),
      new THREE.DirectionalLight('#fff8ee', 0.5),
    ];
    cool.position.set(2, 0, 6);
    warm.position.set(-6, 0, -2.5);
    const sky = new THREE.HemisphereLight('#ffffff', '#f1e9df', graphics() === 'gpu' ? 1.25 : 1.95);
    this.add(sky, sun, sun.target, cool, warm);
  }

  release(): void {
    this.#sun.dispose();
  }
}

/** Gives metal and glaze something to reflect, where there is a GPU. Returns a cleanup function. */
export function addReflections(
  renderer: THREE.WebGLRenderer,
  scene: THREE.Scene,
): (() => void) | undefined {
  if (graphics() !== 'gpu') return undefined;
  const [generator, room] = [new THREE.PMREMGenerator(renderer), new RoomEnvironment()];
  const target = generator.fromScene(room, 0.04);
  Object.assign(scene, { environment: target.texture, environmentIntensity: 0.3 });
  return () => {
    for (const resource of [target, generator, room]) resource.dispose();
  };
}
