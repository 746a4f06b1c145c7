import { useMemo, type ReactNode } from 'react';
import { contains, edges, type Polygon } from '../../sim/geometry/polygon';
import { toWorld, type Transform } from '../../sim/geometry/transform';
import { ahead, heading, onPlan, planDistance, type Point } from '../../sim/geometry/vector';
import { centreOf } from '../../sim/scene/bounds';
import type { Scene, SceneObject } from '../../sim/scene/scene';
import { findObject, fixedFrame, frameOf } from '../../sim/world/frames';
import { extentOf } from './extent';
import './floor-plan.css';
import type { Shot } from './shot';

const MARGIN = 0.2;

/** The plan has +z up, and SVG has y down. */
function points(line: readonly Point[]): string {
  return line.map(([x, z]) => `${x.toFixed(2)},${(-z).toFixed(2)}`).join(' ');
}

function footprint({ bounds: { min, max } }: SceneObject, frame: Transform): Point[] {
  const corners: Point[] = [
    [min[0], min[2]],
    [max[0], min[2]],
    [max[0], max[2]],
    [min[0], max[2]],
  ];
  return corners.map(([x, z]) => onPlan(toWorld(frame, [x, 0, z])));
}

/** The middle of a room or, where that lies outside an L-shaped one, of the arm along its longest wall. */
function namePlace(polygon: Polygon): Point {
  const walls = edges(polygon).toSorted((a, b) => planDistance(...b) - planDistance(...a));
  const besideWalls = walls.flatMap((wall) =>
    [90, -90].map((side) => ahead(extentOf(wall).centre, heading(...wall) + side, 0.8)),
  );
  const { centre } = extentOf(polygon);
  return [centre, ...besideWalls].find((point) => contains(polygon, point)) ?? centre;
}

function Building({ scene }: { readonly scene: Scene }): ReactNode {
  const furniture = scene.objects.filter(
    ({ portable, parent, bounds }) =>
      !portable && !parent && bounds.min[1] < 1 && bounds.max[1] > 0.1,
  );
  return (
    <>
      {furniture.map((object) => (
        <polygon
          key={object.id}
          className="furniture"
          points={points(footprint(object, fixedFrame(scene, object, false)))}
        />
      ))}
      {scene.rooms.map((room) => (
        <polygon key={room.id} className="walls" points={points(room.polygon)} />
      ))}
      {scene.walls
        .flatMap(({ openings }) => openings)
        .map(({ kind, from, to }, index) => (
          <polyline key={index} className={kind} points={points([from, to])} />
        ))}
      {scene.rooms.map(({ id, polygon }) => {
        const [x, z] = namePlace(polygon);
        return (
          <text key={id} x={x} y={-z}>
            {id.replaceAll('_', ' ')}
          </text>
        );
      })}
    </>
  );
}

export function FloorPlan({
  scene,
  shot,
}: {
  readonly scene: Scene;
  readonly shot: Shot;
}): ReactNode {
  const { min, max, size } = extentOf(scene.rooms.flatMap((room) => room.polygon));
  const building = useMemo(() => <Building scene={scene} />, [scene]);
  const { x, z, yaw } = shot.state.pose;
  const viewBox = [min[0] - MARGIN, -max[1] - MARGIN, size[0] + 2 * MARGIN, size[1] + 2 * MARGIN];
  return (
    <svg className="floor-plan" viewBox={viewBox.join(' ')} role="img" aria-label="Floor plan">
      {scene.rooms.map(({ id, polygon }) => (
        <polygon
          key={id}
          className={id === shot.targetRoom ? 'room aimed' : 'room'}
          points={points(polygon)}
        />
      ))}
      {building}
      <polyline className="trail" points={points(shot.trail)} />
      <polyline className="route" points={points(shot.route)} />
      {shot.wanted.map((id) => {
        const object = findObject(scene, id);
        const frame = object && frameOf(scene, shot.state.objects, object);
        const centre = frame && toWorld(frame, centreOf(object.bounds));
        return (
          centre && <circle key={id} className="wanted" cx={centre[0]} cy={-centre[2]} r={0.19} />
        );
      })}
      <g transform={`translate(${x} ${-z}) rotate(${yaw})`}>
        <path className="gaze" d="M0 0L-1.06 -1.06A1.5 1.5 0 0 1 1.06 -1.06Z" />
        <circle className="agent" r={0.26} />
      </g>
    </svg>
  );
}
