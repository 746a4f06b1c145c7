import { Color } from 'three';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';
import { BakedLight } from './baked-light';
import { LightField } from './light-field';

const WHITE = new Color('white');

/** A scene's daylight and lamplight. It is baked again only when a lamp is switched. */
export class IndoorLight extends LightField {
  readonly #baked: BakedLight;
  readonly #lamps: readonly SceneObject[];
  #litIds: string | undefined;

  constructor(scene: Scene) {
    const baked = new BakedLight(scene);
    super(baked.voxels);
    this.#baked = baked;
    this.#lamps = scene.objects.filter(({ light }) => light);
  }

  show({ objects }: WorldState): void {
    const lit = this.#lamps.filter(({ id }) => objects[id]?.is_on);
    const ids = lit.map(({ id }) => id).join();
    if (ids === this.#litIds) return;
    this.#litIds = ids;
    this.fill(this.#baked.under(lit));
    // A camera's white balance takes out part of a lamp's colour.
    this.lampColour.set(lit[0]?.light?.color ?? WHITE).lerp(WHITE, 0.35);
  }
}
