/** A pool of canvases that screens reuse, since a new WebGL context must compile every shader again. */
import { createRoot, extend, type ReconcilerRoot } from '@react-three/fiber';
import { LRUCache } from 'lru-cache';
import type { ReactNode } from 'react';
import { Group, WebGLRenderer } from 'three';
import type { Scene } from '../../sim/scene/scene';
import { Apartment } from './apartment';
import { graphics } from './graphics';

/** The number of shipped apartments. */
const APARTMENTS_KEPT = 5;

extend({ Group });

/** A canvas with its renderer, and the apartments that it drew last. */
export class PooledCanvas {
  static readonly #idle: PooledCanvas[] = [];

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
