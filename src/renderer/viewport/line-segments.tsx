import { useEffect, useMemo, type ReactNode } from 'react';
import type { Vector3Tuple } from 'three';
import { LineMaterial, type LineMaterialParameters } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';

/** Never disposed of: when the last material of a shader is disposed of, the next step must compile it again. */
const materials = new Map<string, LineMaterial>();

function materialOf(style: LineMaterialParameters): LineMaterial {
  const key = JSON.stringify(style);
  const material =
    materials.get(key) ?? new LineMaterial({ transparent: true, toneMapped: false, ...style });
  materials.set(key, material);
  return material;
}

/** One line for each shader that lines use. */
export function sampleLines(): LineSegments2[] {
  return [false, true].map(
    (dashed) =>
      new LineSegments2(
        new LineSegmentsGeometry().setPositions([0, 0, 0, 0, 1, 0]),
        materialOf({ dashed }),
      ),
  );
}

interface Props extends LineMaterialParameters {
  /** Two for each segment. */
  readonly ends: readonly Vector3Tuple[];
}

/** Straight lines whose width is in pixels, in one draw call. */
export function LineSegments({ ends, ...style }: Props): ReactNode {
  const material = materialOf(style);
  const strokes = useMemo(() => {
    const geometry = new LineSegmentsGeometry().setPositions(ends.flat());
    const made = new LineSegments2(geometry, material).computeLineDistances();
    return Object.assign(made, { renderOrder: material.depthTest ? 0 : 1 });
  }, [ends, material]);
  useEffect(() => () => strokes.geometry.dispose(), [strokes]);
  return <primitive object={strokes} />;
}
