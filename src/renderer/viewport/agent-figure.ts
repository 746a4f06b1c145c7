import * as THREE from 'three';
import { BODY } from '../../sim/rules';
import { Batch } from './batch';
import { MeshPart } from './mesh-part';

/** The agent, facing along z, with its field of view on the floor before it. */
export function agentFigure(color: string): Batch {
  const { radius, eyeHeight } = BODY;
  return new Batch([
    new MeshPart([
      {
        geometry: new THREE.CapsuleGeometry(radius - 0.02, 0.92, 6, 20).translate(0, 0.66, 0),
        material: { color, roughness: 0.45 },
      },
      {
        geometry: new THREE.SphereGeometry(0.15, 20, 14).translate(0, eyeHeight - 0.03, 0),
        material: { color: '#f4f5fa', roughness: 0.3 },
      },
      {
        geometry: new THREE.SphereGeometry(0.125, 16, 10)
          .scale(1, 0.5, 0.8)
          .translate(0, eyeHeight - 0.02, 0.07),
        material: { color: '#1b1d24', roughness: 0.2 },
      },
      {
        geometry: new THREE.CircleGeometry(1.5, 20, -0.75 * Math.PI, Math.PI / 2)
          .rotateX(-Math.PI / 2)
          .translate(0, 0.015, 0),
        material: { color, roughness: 1, opacity: 0.22 },
      },
    ]),
  ]);
}
