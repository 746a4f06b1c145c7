/** One shader draws every material. A material's properties are vertex attributes. */
import * as THREE from 'three';
import { graphics } from './graphics';
import { LightField } from './light-field';
import type { DrawnMaterial } from './mesh-part';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shader';
import { layerOf, paintTextures } from './textures';

/** The shader's `finish`. */
export function finishOf({
  roughness,
  metalness = 0,
  glow = 0,
  texture,
}: DrawnMaterial): THREE.Vector4Tuple {
  return [roughness, metalness, glow, layerOf(texture).layer];
}

const uniforms = {
  textures: new THREE.Uniform<THREE.Texture | null>(null),
  ambientLight: new THREE.Uniform<THREE.Texture | null>(null),
  directLight: new THREE.Uniform<THREE.Texture | null>(null),
  toField: new THREE.Uniform(new THREE.Matrix4()),
  eye: new THREE.Uniform(new THREE.Vector3()),
  corner: new THREE.Uniform(new THREE.Vector3()),
  extent: new THREE.Uniform(new THREE.Vector3()),
  cell: new THREE.Uniform(1),
  leastLight: new THREE.Uniform(0),
  lampColour: new THREE.Uniform(new THREE.Color()),
};

class SurfaceMaterial extends THREE.ShaderMaterial {
  constructor(parameters: THREE.ShaderMaterialParameters) {
    super({
      uniforms,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      toneMapped: false,
      ...parameters,
    });
  }

  /** The material is shared among apartments, so it finds its light anew for each mesh. */
  override onBeforeRender(
    _renderer: THREE.WebGLRenderer,
    world: THREE.Scene,
    camera: THREE.Camera,
    _geometry: THREE.BufferGeometry,
    mesh: THREE.Object3D,
  ): void {
    const field = LightField.within(world);
    if (!field) return;
    const { corner, cell, size } = field.grid;
    const toField = uniforms.toField.value.copy(field.matrixWorld).invert();
    uniforms.eye.value.setFromMatrixPosition(camera.matrixWorld).applyMatrix4(toField);
    toField.multiply(mesh.matrixWorld);
    uniforms.corner.value.set(...corner);
    uniforms.extent.value.set(...size).multiplyScalar(cell);
    uniforms.cell.value = cell;
    uniforms.leastLight.value = field.leastLight;
    uniforms.ambientLight.value = field.ambient;
    uniforms.directLight.value = field.direct;
    uniforms.lampColour.value = field.lampColour;
    this.uniformsNeedUpdate = true;
  }
}

function makeMaterials(): Record<'solid' | 'clear', THREE.Material> {
  uniforms.textures.value = Object.assign(paintTextures(), {
    anisotropy: graphics() === 'gpu' ? 8 : 1,
  });
  return {
    solid: new SurfaceMaterial({}),
    clear: new SurfaceMaterial({
      defines: { CLEAR: '' },
      transparent: true,
      depthWrite: false,
      side: THREE.DoubleSide,
      forceSinglePass: true,
    }),
  };
}

let made: ReturnType<typeof makeMaterials> | undefined;

/** Never disposed of, so that a context compiles each just once. */
export function sharedMaterial(kind: 'solid' | 'clear'): THREE.Material {
  return (made ??= makeMaterials())[kind];
}
