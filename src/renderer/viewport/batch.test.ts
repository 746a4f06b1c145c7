import { BoxGeometry, type Mesh } from 'three';
import { expect, it, vi } from 'vitest';
import { Batch } from './batch';
import { MeshPart } from './mesh-part';

vi.mock('./materials', () => ({ finishOf: () => [1, 0, 0, 0], sharedMaterial: () => undefined }));

it('leaves out a speck from afar, keeps a thin leg, and draws both again from near', () => {
  const material = { color: '#ffffff', roughness: 1 };
  const geometries = [new BoxGeometry(0.02, 0.02, 0.02), new BoxGeometry(0.02, 0.7, 0.02)];
  const batch = new Batch([new MeshPart(geometries.map((geometry) => ({ geometry, material })))]);
  const triangles = [false, true, false].map((isFar) => {
    batch.setFar(isFar);
    batch.updateMatrixWorld();
    return (batch.children[0] as Mesh).geometry.drawRange.count / 3;
  });
  expect(triangles).toEqual([24, 12, 24]);
});
