/** A pool of canvases that screens reuse, since a new WebGL context must compile every shader again. */
import { createRoot, extend, type ReconcilerRoot } from '@react-three/fiber';
import { LRUCache } from 'lru-cache';
import type { ReactNode } from 'react';
import {
  DataArrayTexture,
  Group,
  ShaderMaterial,
  type IUniform,
  PerspectiveCamera,
  WebGLRenderer,
  type Object3D,
} from 'three';
import type { Scene } from '../../sim/scene/scene';
import { Apartment } from './apartment';
import { graphics } from './graphics';
import { sampleLines } from './line-segments';
import { AGENT_COLOUR } from './render-state';
import { Robot } from './robot';

/** The number of shipped apartments. */
const APARTMENTS_KEPT = 5;

extend({ Group });

/** A canvas with its renderer, and the apartments that it drew last. */
export class PooledCanvas {
  static readonly #idle: PooledCanvas[] = [];
  static #isWarm = false;

  readonly canvas = document.createElement('canvas');
  readonly #renderer = new WebGLRenderer({
    canvas: this.canvas,
    alpha: true,
    antialias: true,
    powerPreference: 'high-performance',
  });
  readonly #root: ReconcilerRoot<HTMLCanvasElement> = createRoot(this.canvas);
  readonly #apartments = new LRUCache<Scene, Apartment>({
    max: APARTMENTS_KEPT,
    memoMethod: (scene) => new Apartment(scene),
    dispose: (apartment) => apartment.release(),
  });

  /** The graphics process compiles the shaders and takes the textures while the page goes on, if they are asked for before they are needed. */
  constructor() {
    PooledCanvas.#isWarm = true;
    // This sets what the renderer keys its shaders by.
    this.resize(1, 1);
    const compile = (...samples: Object3D[]): void => {
      const materials = this.#renderer.compile(
        new Group().add(...samples),
        new PerspectiveCamera(),
      );
      for (const material of materials)
        if (material instanceof ShaderMaterial)
          for (const { value } of Object.values<IUniform<unknown>>(material.uniforms))
            if (value instanceof DataArrayTexture) this.#renderer.initTexture(value);
      this.#renderer.getContext().flush();
    };
    compile(...sampleLines());
    // The robot has both of an apartment's materials.
    compile(new Robot(AGENT_COLOUR));
  }

  /** Has a canvas ready for the first view. It throws if there is no WebGL. */
  static warmUp(): void {
    if (!PooledCanvas.#isWarm) PooledCanvas.#idle.push(new PooledCanvas());
  }

  /** It throws if there is no WebGL. */
  static acquire(): PooledCanvas {
    const idle = PooledCanvas.#idle.pop();
    if (!idle) return new PooledCanvas();
    if (!idle.#renderer.getContext().isContextLost()) return idle;
    idle.#discard();
    return PooledCanvas.acquire();
  }

  release(): void {
    this.#root.render(null);
    this.canvas.remove();
    delete this.canvas.dataset.drawn;
    PooledCanvas.#idle.push(this);
  }

  /** Call it before the first `show`. */
  resize(width: number, height: number): void {
    void this.#root.configure({
      gl: this.#renderer,
      size: { width, height, top: 0, left: 0 },
      frameloop: 'demand',
      dpr: graphics() === 'gpu' ? [1, 2] : 1,
      onCreated({ camera }) {
        camera.far = 120;
      },
    });
  }

  show(world: ReactNode): void {
    this.#root.render(world);
  }

  apartmentOf(scene: Scene): Apartment {
    return this.#apartments.memo(scene);
  }

  #discard(): void {
    this.#root.unmount();
    this.#apartments.clear();
    this.#renderer.dispose();
  }
}
