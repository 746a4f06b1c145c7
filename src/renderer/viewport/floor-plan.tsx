import { useMemo, type ReactNode } from 'react';
import { toWorld } from '../../sim/geometry/transform';
import { centreOf } from '../../sim/scene/bounds';
import { furnitureOf, namePlace, planBox, planPoints as points } from '../../sim/scene/plan';
import type { Scene } from '../../sim/scene/scene';
import { findObject, frameOf } from '../../sim/world/frames';
import './floor-plan.css';
import type { Shot } from './shot';

function Building({ scene }: { readonly scene: Scene }): ReactNode {
  return (
    <>
      {furnitureOf(scene).map(({ id, outline }) => (
        <polygon key={id} className="furniture" points={points(outline)} />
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
  const building = useMemo(() => <Building scene={scene} />, [scene]);
  const { x, z, yaw } = shot.state.pose;
  return (
    <svg
      className="floor-plan"
      viewBox={planBox(scene).join(' ')}
      role="img"
      aria-label="Floor plan"
    >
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
