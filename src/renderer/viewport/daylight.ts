import type { Vector3Tuple } from 'three';
import { LightField } from './light-field';

/** An even sky and a high sun, for what is drawn without an apartment. An apartment's own light takes its place. */
export class Daylight extends LightField {
  /** It is one cell, of `span` metres around `focus`. */
  constructor([x, y, z]: Vector3Tuple, span: number) {
    super({ corner: [x - span / 2, y - span / 2, z - span / 2], cell: span, size: [1, 1, 1] });
    this.fill({
      ambient: Float32Array.of(0.26, 0, 0.06, 0),
      direct: Float32Array.of(-0.2, 0.4, 0.36, 0),
    });
  }
}
