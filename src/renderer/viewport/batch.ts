import * as THREE from 'three';
import type { Transform } from '../../sim/geometry/transform';
import { matrixOf } from './geometry';
import { finishOf, sharedMaterial } from './materials';
import { FADE, TINT, type MeshPart, type MeshSurface } from './mesh-part';
import { layerOf } from './textures';

/** In square metres. From afar, a surface that shows less than this covers two or three pixels at most. */
const SPECK = 0.002;

function isSpeck(geometry: THREE.BufferGeometry): boolean {
  const bounds = new THREE.Box3().setFromArray(geometry.getAttribute('position').array);
  const { x, y, z } = bounds.getSize(new THREE.Vector3());
  return Math.max(x * y, y * z, z * x) < SPECK;
}

/** One surface's place in the merged buffers, and its current transform and visibility. */
interface VertexRange {
  readonly part: MeshPart;
  readonly isShown: MeshSurface['isShown'];
  readonly isSpeck: boolean;
  readonly first: number;
  readonly count: number;
  readonly indexes: Uint32Array;
  /** Its positions and normals in the part's own frame, kept from its first move on. */
  rest?: readonly [THREE.BufferAttribute, THREE.BufferAttribute];
  frame?: Transform;
  isDrawn: boolean;
}

function isSame(a: Transform, b: Transform | undefined): boolean {
  return (
    a.position.every((value, axis) => value === b?.position[axis]) &&
    a.rotation.every((value, axis) => value === b?.rotation[axis])
  );
}

/** Surfaces in one draw call. A part moves by having its vertices rewritten, and hides by leaving the index. */
class MergedMesh extends THREE.Mesh {
  isFar = false;
  readonly #ranges: VertexRange[] = [];
  readonly #positions: THREE.BufferAttribute;
  readonly #normals: THREE.BufferAttribute;
  readonly #index: THREE.BufferAttribute;

  constructor(surfaces: readonly (MeshSurface & { part: MeshPart })[], material: THREE.Material) {
    super(new THREE.BufferGeometry(), material);
    const total = surfaces.reduce(
      (sum, { geometry }) => sum + geometry.getAttribute('uv').count,
      0,
    );
    const attribute = (name: string, size: number): THREE.BufferAttribute => {
      const made = new THREE.BufferAttribute(new Float32Array(total * size), size);
      this.geometry.setAttribute(name, made);
      return made;
    };
    this.#positions = attribute('position', 3);
    this.#normals = attribute('normal', 3);
    const [uvs, colours, finishes] = [
      attribute('uv', 2),
      attribute('paint', 4),
      attribute('finish', 4),
    ];

    let first = 0;
    for (const { part, geometry, material: look, isShown } of surfaces) {
      const uv = geometry.getAttribute('uv');
      const { count } = uv;
      this.#positions.set(geometry.getAttribute('position').array, first * 3);
      this.#normals.set(geometry.getAttribute('normal').array, first * 3);
      const { r, g, b } = new THREE.Color(look.color);
      const [finish, { metres }] = [finishOf(look), layerOf(look.texture)];
      const { [FADE]: fades, [TINT]: tints } = geometry.attributes;
      for (let vertex = 0; vertex < count; vertex++) {
        uvs.setXY(first + vertex, uv.getX(vertex) / metres, uv.getY(vertex) / metres);
        colours.setXYZW(
          first + vertex,
          r * (tints?.getX(vertex) ?? 1),
          g * (tints?.getY(vertex) ?? 1),
          b * (tints?.getZ(vertex) ?? 1),
          (look.opacity ?? 1) * (fades?.getX(vertex) ?? 1),
        );
        finishes.setXYZW(first + vertex, ...finish);
      }
      const indexes = new Uint32Array(geometry.index?.array ?? []).map((index) => index + first);
      this.#ranges.push({
        part,
        isShown,
        isSpeck: isSpeck(geometry),
        first,
        count,
        indexes,
        isDrawn: false,
      });
      first += count;
    }
    const most = this.#ranges.reduce((sum, { indexes }) => sum + indexes.length, 0);
    this.#index = new THREE.BufferAttribute(new Uint32Array(most), 1);
    this.geometry.setIndex(this.#index).setDrawRange(0, 0);
  }

  /** A renderer calls this before it culls or draws anything, so the parts' changes are applied here. */
  override updateMatrixWorld(force?: boolean): void {
    let [hasMoved, hasToggled] = [false, false];
    for (const range of this.#ranges) {
      const { visible, flags, frame } = range.part;
      const isDrawn = visible && !(this.isFar && range.isSpeck) && (range.isShown?.(flags) ?? true);
      hasToggled ||= isDrawn !== range.isDrawn;
      range.isDrawn = isDrawn;
      if (!frame || isSame(frame, range.frame)) continue;
      this.#move(range, frame);
      hasMoved = true;
    }
    if (hasMoved) {
      this.#positions.needsUpdate = this.#normals.needsUpdate = true;
      this.geometry.computeBoundingSphere();
    }
    if (hasToggled) this.#listDrawn();
    super.updateMatrixWorld(force);
  }

  #move(range: VertexRange, frame: Transform): void {
    const copy = ({ array }: THREE.BufferAttribute): THREE.BufferAttribute =>
      new THREE.BufferAttribute(array.slice(range.first * 3, (range.first + range.count) * 3), 3);
    const [positions, normals] = (range.rest ??= [copy(this.#positions), copy(this.#normals)]);
    const matrix = matrixOf(frame);
    this.#positions.set(positions.clone().applyMatrix4(matrix).array, range.first * 3);
    this.#normals.set(normals.clone().transformDirection(matrix).array, range.first * 3);
    range.frame = frame;
  }

  #listDrawn(): void {
    let length = 0;
    for (const { indexes } of this.#ranges.filter(({ isDrawn }) => isDrawn)) {
      this.#index.set(indexes, length);
      length += indexes.length;
    }
    this.#index.needsUpdate = true;
    this.geometry.setDrawRange(0, length);
    this.visible = length > 0;
  }
}

/** Any number of parts in two draw calls: one for what is solid, and one for glass, water and shadows. */
export class Batch extends THREE.Group {
  readonly #meshes: MergedMesh[];

  constructor(parts: readonly MeshPart[]) {
    super();
    const opacityOf = ({ material }: MeshSurface): number => material.opacity ?? 1;
    const surfaces = parts
      .flatMap((part) => part.takeSurfaces().map((surface) => ({ ...surface, part })))
      // Water is drawn after the glass around it, or the glass's four faces would wash it out.
      .sort((a, b) => opacityOf(a) - opacityOf(b));
    this.#meshes = [...Map.groupBy(surfaces, (surface) => opacityOf(surface) < 1)].map(
      ([isClear, own]) => new MergedMesh(own, sharedMaterial(isClear ? 'clear' : 'solid')),
    );
    for (const mesh of this.#meshes) this.add(mesh).updateMatrixWorld();
  }

  /** From afar, specks are left out. */
  setFar(isFar: boolean): void {
    for (const mesh of this.#meshes) mesh.isFar = isFar;
  }

  release(): void {
    for (const { geometry } of this.#meshes) geometry.dispose();
  }
}
