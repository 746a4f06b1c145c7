import * as THREE from 'three';
import { FIELD_OF_VIEW } from '../../sim/rules';
import type { Scene } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';
import { Apartment } from './apartment';
import { MIRROR, seeAsAgent } from './cameras';

/** Square pictures from the agent's eye, with no markers in them. It throws if there is no WebGL. */
export class AgentViewRenderer {
  readonly #renderer = new THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
  readonly #world = new THREE.Scene();
  readonly #camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW, 1, 0.08, 120);
  readonly #built = new Map<Scene, Apartment>();

  constructor(side: number) {
    this.#renderer.setSize(side, side);
    this.#world.background = new THREE.Color('#dfe2e7');
  }

  /** The canvas is drawn over by the next picture. */
  render(scene: Scene, state: WorldState): HTMLCanvasElement {
    const apartment = this.#built.get(scene) ?? new Apartment(scene);
    this.#built.set(scene, apartment);
    apartment.scale.set(...MIRROR);
    apartment.show(state, state, 1, state.pose);
    apartment.building.close();
    seeAsAgent(this.#camera, state.pose);
    this.#renderer.render(this.#world.clear().add(apartment), this.#camera);
    if (this.#renderer.getContext().isContextLost()) throw new Error('the WebGL context was lost');
    return this.#renderer.domElement;
  }
}
