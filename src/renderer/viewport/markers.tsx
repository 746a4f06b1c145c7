/** What is drawn over the apartment: the agent, its walk, and boxes around the objects that matter. */
import { Line } from '@react-three/drei';
import type { ReactNode, Ref } from 'react';
import type { Group, Vector3Tuple } from 'three';
import type { Point } from '../../sim/geometry/vector';
import { BODY } from '../../sim/rules';
import { boxOf, cornersOf } from '../../sim/scene/bounds';
import { placeBox } from '../../sim/geometry/transform';
import type { Scene } from '../../sim/scene/scene';
import { findObject, frameOf } from '../../sim/world/frames';
import type { Shot } from './shot';

const COLOURS = {
  agent: '#5b63e6',
  wanted: '#f0b400',
  refused: '#e5483d',
  seen: '#19b5c9',
  missed: '#d445c8',
  picked: '#ffffff',
};

/** The twelve edges of a box, as pairs of indexes into `cornersOf`. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];
const PADDING = 0.02;

export function Figure({
  ref,
  colour = COLOURS.agent,
}: {
  readonly ref: Ref<Group>;
  readonly colour: string | undefined;
}): ReactNode {
  return (
    <group ref={ref}>
      <mesh position={[0, 0.66, 0]} castShadow>
        <capsuleGeometry args={[BODY.radius - 0.02, 0.92, 6, 20]} />
        <meshStandardMaterial color={colour} roughness={0.45} />
      </mesh>
      <mesh position={[0, BODY.eyeHeight - 0.03, 0]} castShadow>
        <sphereGeometry args={[0.15, 20, 14]} />
        <meshStandardMaterial color="#f4f5fa" roughness={0.3} />
      </mesh>
      <mesh position={[0, BODY.eyeHeight - 0.02, 0.07]} scale={[1, 0.5, 0.8]}>
        <sphereGeometry args={[0.125, 16, 10]} />
        <meshStandardMaterial color="#1b1d24" roughness={0.2} />
      </mesh>
      <mesh position={[0, 0.015, 0]} rotation={[-Math.PI / 2, 0, 0]}>
        <circleGeometry args={[1.5, 20, -0.75 * Math.PI, Math.PI / 2]} />
        <meshBasicMaterial color={colour} transparent opacity={0.22} depthWrite={false} />
      </mesh>
    </group>
  );
}

function Walk({
  line,
  width,
  opacity,
  colour = COLOURS.agent,
}: {
  readonly colour: string | undefined;
  readonly line: readonly Point[];
  readonly width: number;
  readonly opacity: number;
}): ReactNode {
  const points = line.map(([x, z]): Vector3Tuple => [x, 0.03, -z]);
  return (
    points.length > 1 && (
      <Line points={points} color={colour} lineWidth={width} transparent opacity={opacity} />
    )
  );
}

/** Lines are drawn in screen space, so these stand outside the mirrored world, and mirror z themselves. */
export function Markers({
  scene,
  shot,
}: {
  readonly scene: Scene;
  readonly shot: Shot;
}): ReactNode {
  const outline = (
    ids: readonly (string | null)[],
    color: string,
    width: number,
    isDashed = false,
  ): ReactNode => {
    const points = ids.flatMap((id) => {
      const object = findObject(scene, id);
      const frame = object && frameOf(scene, shot.state.objects, object);
      if (!frame) return [];
      const box = boxOf(object.bounds);
      const [x, y, z] = box.halfSize;
      const corners = cornersOf(
        placeBox(frame, { ...box, halfSize: [x + PADDING, y + PADDING, z + PADDING] }),
      );
      return EDGES.flatMap((index) => corners.slice(index, index + 1)).map(
        ([a, b, c]): Vector3Tuple => [a, b, -c],
      );
    });
    return (
      points.length > 0 && (
        <Line
          segments
          points={points}
          color={color}
          lineWidth={width}
          dashed={isDashed}
          dashSize={0.05}
          gapSize={0.06}
          depthTest={false}
          transparent
          renderOrder={1}
          toneMapped={false}
        />
      )
    );
  };
  const wanted = shot.wanted.filter((id) => id !== shot.target);
  const seen = shot.visible.filter((id) => !shot.missed.includes(id));
  return (
    <>
      <Walk line={shot.trail} colour={shot.colour} width={2} opacity={0.35} />
      <Walk line={shot.route} colour={shot.colour} width={3.5} opacity={1} />
      {shot.showsSight &&
        outline(
          seen.filter((id) => !wanted.includes(id)),
          COLOURS.seen,
          1,
        )}
      {outline(shot.missed, COLOURS.missed, 1.25)}
      {outline(
        wanted.filter((id) => seen.includes(id)),
        COLOURS.wanted,
        2,
      )}
      {outline(
        wanted.filter((id) => !seen.includes(id)),
        COLOURS.wanted,
        1.75,
        true,
      )}
      {outline([shot.picked], COLOURS.picked, 3)}
      {outline([shot.target], shot.isRefused ? COLOURS.refused : COLOURS.agent, 2.5)}
    </>
  );
}
