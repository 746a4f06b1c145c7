/** The one shader, in the frame of the light field. It has no loop over lights, so a software renderer can afford all of it. */
import { layerOf } from './textures';

const [OUTDOORS, INDOORS] = [layerOf('outdoors'), layerOf('indoors')];

const SHARED = `
  uniform vec3 eye;
  varying vec3 vPosition;
  varying vec3 vNormal;
  varying vec2 vUv;
  varying vec4 vPaint;
  flat varying vec4 vFinish;`;

export const VERTEX_SHADER = `${SHARED}
  uniform mat4 toField;
  attribute vec4 paint;
  attribute vec4 finish;

  void main() {
    vPosition = (toField * vec4(position, 1.0)).xyz;
    vNormal = mat3(toField) * normal;
    vUv = uv;
    vPaint = paint;
    vFinish = finish;
    if (finish.w == ${OUTDOORS.layer}.0) {
      // The view lies some metres behind the pane, and so shifts as the eye moves.
      vec3 ray = vPosition - eye;
      vec3 far = vPosition + ray * 7.0 / max(abs(dot(ray, vNormal)), 0.6);
      vUv = vec2(dot(far.xz, vec2(vNormal.z, -vNormal.x)), far.y) / ${OUTDOORS.metres}.0;
    }
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

export const FRAGMENT_SHADER = `${SHARED}
  uniform sampler2DArray textures;
  uniform sampler3D ambientLight;
  uniform sampler3D directLight;
  uniform vec3 corner;
  uniform vec3 extent;
  uniform float cell;
  uniform float leastLight;
  uniform vec3 lampColour;

  const vec3 DAY_COLOUR = vec3(1.0, 0.99, 1.0);

  // A room of no particular plan, a few metres off, and the more blurred the rougher the surface is.
  vec3 surroundings(vec3 ray, float roughness) {
    vec3 far = vPosition + ray * 2.5 / max(length(ray.xz), 0.4);
    vec2 place = vec2(far.x + far.z, clamp(far.y, -2.0, 4.0) + 3.0) / ${INDOORS.metres}.0;
    vec2 seen = 2.0 * textureLod(textures, vec3(place, ${INDOORS.layer}.0), 2.0 + 9.0 * roughness).rg;
    return seen.x * mix(vec3(1.0), vec3(1.15, 0.9, 0.7), seen.y);
  }

  // Like a camera's curve, with a short toe and a long shoulder.
  vec3 toneMapped(vec3 light) {
    light *= 1.4 * (light + 0.02) / (light + 0.07);
    return light * inversesqrt(1.0 + light * light);
  }

  void main() {
    vec3 view = normalize(eye - vPosition);
    vec3 normal = normalize(vNormal);
    #ifdef CLEAR
      normal = faceforward(normal, -view, normal);
    #endif
    float facing = clamp(dot(normal, view), 0.0, 1.0);
    bool isPane = vFinish.w == ${OUTDOORS.layer}.0;
    vec2 place = isPane ? vec2(vUv.x, 0.5 + vUv.y / (1.0 + 2.0 * abs(vUv.y))) : vUv;
    vec2 texel = 2.0 * texture(textures, vec3(place, vFinish.w), -0.6).rg;
    // Grain and grout are warmer as they are darker.
    vec3 albedo = vPaint.rgb * texel.x * (1.0 + (texel.x - 1.0) * vec3(0.0, 0.12, 0.3));
    // An edge narrower than a pixel counts as rough, or it would sparkle.
    float roughness = min(max(vFinish.x * texel.y, 0.5 * length(fwidth(vNormal))), 1.0);
    float metalness = min(vFinish.y * 1.4, 1.0);

    // The light is read a little off the surface, whose own cell is solid.
    vec3 at = (vPosition + normal * cell * 1.2 - corner) / extent;
    vec4 ambient = textureLod(ambientLight, at, 0.0);
    vec4 direct = textureLod(directLight, at, 0.0);
    float strength = length(direct.xyz) + 1e-4;
    float around = leastLight + max(ambient.x + dot(ambient.yzw, normal), 0.0);
    // Bounce light is stronger from above, and from below it has the colour of a floor.
    vec3 bounce = 1.0 + normal.y * vec3(0.16, 0.2, 0.25) + dot(normal.xz, vec2(0.13, 0.06));
    vec3 diffuse = albedo * (1.0 - metalness) * (around * bounce + max(dot(direct.xyz, normal), 0.0));

    vec3 ray = reflect(-view, normal);
    float grazing = (1.0 - facing) * (1.0 - facing);
    grazing *= grazing * (1.0 - facing);
    vec3 headOn = mix(vec3(0.045 - 0.03 * roughness), albedo, metalness);
    vec3 fresnel = headOn + max(1.0 - roughness - headOn, 0.0) * grazing;
    float width = 0.014 + 1.2 * roughness * roughness * roughness * roughness;
    float offPeak = width + 1.0 - dot(ray, direct.xyz) / strength;
    vec3 reflected = vec3(around + 0.3 * strength);
    if (roughness < 0.4) reflected *= surroundings(ray, roughness);
    reflected += strength * 0.5 * width / (offPeak * offPeak) * (1.0 - 0.6 * metalness);
    vec3 specular = fresnel * reflected;

    vec3 light = (diffuse + specular) * mix(DAY_COLOUR, lampColour, direct.w);
    light += vPaint.rgb * vFinish.z * (0.6 + 0.7 * facing);
    if (isPane) light = texel.x * mix(vec3(1.2, 1.55, 2.2), vec3(0.3, 0.42, 0.24), texel.y);
    float alpha = 1.0;
    #ifdef CLEAR
      // Glass shows most at its rim and in its highlights. What is wholly rough is a flat tint, as a shadow is.
      float shine = 1.0 - vFinish.x;
      alpha = clamp(vPaint.a * (1.0 + shine * (0.7 - facing)) + shine * specular.g, 0.0, 1.0);
      light += shine * specular * 2.0;
    #endif
    gl_FragColor = vec4(toneMapped(light), alpha);
    #include <colorspace_fragment>
  }`;
