/** One shader draws every material. A material's properties are vertex attributes. */
import * as THREE from 'three';
import type { Material } from '../../sim/scene/shape';
import { graphics } from './graphics';
import { layerOf, paintTextures } from './textures';

/** The name of the attribute that `finishOf` fills. */
export const FINISH = 'finish';

export function finishOf({
  roughness,
  metalness = 0,
  glow = 0,
  texture,
}: Material): THREE.Vector4Tuple {
  return [roughness, metalness, glow, layerOf(texture).layer];
}

const VARYINGS = 'flat varying vec4 vFinish; varying vec2 vTextureUv;';

/**
 * A cheap stand-in for highlights: the sun's alone, with no shadow. The constant is what every surface
 * reflects, which the tone mapping takes off again.
 */
const SOFTWARE_HIGHLIGHT = `
  float facing = saturate(dot(normal, normalize(directionalLights[0].direction + normalize(vViewPosition))));
  float spread = pow4(max(vFinish.x, 0.3));
  float peak = spread / pow2(pow2(facing) * (spread - 1.0) + 1.0);
  totalEmissiveRadiance += 0.018 + 0.004 * min(peak, 25.0) * directionalLights[0].color;`;

/** What takes the place of these chunks of the library's fragment shader. */
const CHUNKS = {
  map_fragment: 'diffuseColor *= texture(textures, vec3(vTextureUv, vFinish.w));',
  roughnessmap_fragment: 'float roughnessFactor = vFinish.x;',
  metalnessmap_fragment: 'float metalnessFactor = vFinish.y;',
  emissivemap_fragment: `totalEmissiveRadiance = vColor.rgb * vFinish.z;
    #ifndef STANDARD
      ${SOFTWARE_HIGHLIGHT}
    #endif`,
};

function makeMaterials(): Record<'solid' | 'clear', THREE.Material> {
  const hasGpu = graphics() === 'gpu';
  const textures = Object.assign(paintTextures(), { anisotropy: hasGpu ? 8 : 1 });
  const make = (parameters: THREE.MaterialParameters): THREE.Material => {
    // Exact highlights are most of what a pixel costs a software renderer.
    const material = new (hasGpu ? THREE.MeshStandardMaterial : THREE.MeshLambertMaterial)({
      vertexColors: true,
      ...parameters,
    });
    material.onBeforeCompile = (shader) => {
      shader.uniforms.textures = { value: textures };
      shader.vertexShader = shader.vertexShader.replace(
        'void main() {',
        `attribute vec4 ${FINISH}; ${VARYINGS} void main() { vFinish = ${FINISH}; vTextureUv = uv;`,
      );
      shader.fragmentShader = Object.entries(CHUNKS).reduce(
        (source, [chunk, code]) => source.replace(`#include <${chunk}>`, code),
        `uniform sampler2DArray textures; ${VARYINGS}\n${shader.fragmentShader}`,
      );
    };
    return material;
  };
  return {
    solid: make({}),
    clear: make({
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
