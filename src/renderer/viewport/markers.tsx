/** What is drawn over the apartment: the agent's walk, and boxes around the objects that matter. */
import type { ReactNode } from 'react';
import type { Vector3Tuple } from 'three';
import { placeBox, toWorld } from '../../sim/geometry/transform';
import type { Point } from '../../sim/geometry/vector';
import { boxOf, centreOf, cornersOf } from '../../sim/scene/bounds';
import type { Scene } from '../../sim/scene/scene';
import { findObject, frameOf } from '../../sim/world/frames';
import { LineSegments } from './line-segments';
import { AGENT_COLOUR, type RenderState } from './render-state';

const COLOURS = {
  agent: AGENT_COLOUR,
  wanted: '#f0b400',
  refused: '#e5483d',
  seen: '#19b5c9',
  missed: '#d445c8',
  picked: '#ffffff',
};

/** The twelve edges of a box, as pairs of indexes into `cornersOf`. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];
const PIN_HEIGHT = 0.6;

/** Half of a box's side. A tight outline would cover a small object with its own lines. */
function padded(half: number): number {
  return Math.max(half + 0.02, 0.07);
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
  const ends = points.slice(1).flatMap((_, index) => points.slice(index, index + 2));
  return (
    ends.length > 0 && (
      <LineSegments ends={ends} color={colour} linewidth={width} opacity={opacity} />
    )
  );
}

/** A line from the picked object up past the ceiling, by which a small or hidden one can be found. */
function Pin({
  scene,
  renderState,
}: {
  readonly scene: Scene;
  readonly renderState: RenderState;
}): ReactNode {
  const object = findObject(scene, renderState.picked);
  const frame = object && frameOf(scene, renderState.state.objects, object);
  if (!frame || renderState.visible.includes(object.id)) return null;
  const [x, y, z] = toWorld(frame, centreOf(object.bounds));
  const ends: Vector3Tuple[] = [
    [x, y, -z],
    [x, scene.height + PIN_HEIGHT, -z],
  ];
  return <LineSegments ends={ends} color={COLOURS.refused} linewidth={3} depthTest={false} />;
}

/** Lines are drawn in screen space, so these stand outside the mirrored world, and mirror z themselves. */
export function Markers({
  scene,
  renderState,
}: {
  readonly scene: Scene;
  readonly renderState: RenderState;
}): ReactNode {
  const outline = (
    ids: readonly (string | null)[],
    color: string,
    width: number,
    isDashed = false,
  ): ReactNode => {
    const points = ids.flatMap((id) => {
      const object = findObject(scene, id);
      const frame = object && frameOf(scene, renderState.state.objects, object);
      if (!frame) return [];
      const box = boxOf(object.bounds);
      const [x, y, z] = box.halfSize;
      const corners = cornersOf(
        placeBox(frame, { ...box, halfSize: [padded(x), padded(y), padded(z)] }),
      );
      return EDGES.flatMap((index) => corners.slice(index, index + 1)).map(
        ([a, b, c]): Vector3Tuple => [a, b, -c],
      );
    });
    return (
      points.length > 0 && (
        <LineSegments
          ends={points}
          color={color}
          linewidth={width}
          dashed={isDashed}
          dashSize={0.05}
          gapSize={0.06}
          depthTest={false}
        />
      )
    );
  };
  const wanted = renderState.wanted.filter((id) => id !== renderState.target);
  const seen = renderState.visible.filter((id) => !renderState.missed.includes(id));
  return (
    <>
      <Walk line={renderState.trail} colour={renderState.colour} width={2} opacity={0.35} />
      <Walk line={renderState.route} colour={renderState.colour} width={3.5} opacity={1} />
      {renderState.showsSight &&
        outline(
          seen.filter((id) => !wanted.includes(id)),
          COLOURS.seen,
          1,
        )}
      {outline(renderState.missed, COLOURS.missed, 1.25)}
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
      {outline([renderState.picked], COLOURS.picked, 2)}
      <Pin scene={scene} renderState={renderState} />
      {outline([renderState.target], renderState.isRefused ? COLOURS.refused : COLOURS.agent, 2.5)}
    </>
  );
}
