import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { extentOf } from '../../sim/geometry/extent';
import { toWorld } from '../../sim/geometry/transform';
import { centreOf } from '../../sim/scene/bounds';
import { furnitureOf, GAZE_PATH, namePlace, planBox, planPoints } from '../../sim/scene/plan';
import type { Scene } from '../../sim/scene/scene';
import { findObject, frameOf } from '../../sim/world/frames';
import { poseDuring, StepAnimation } from './motion';
import type { RenderState } from './render-state';
import './floor-plan.css';

/** In metres, at the largest size of a room's name. */
const LETTER_WIDTH = 0.28;

type OnPick = ((id: string | null) => void) | undefined;

function Building({
  scene,
  onPick,
}: {
  readonly scene: Scene;
  readonly onPick: OnPick;
}): ReactNode {
  return (
    <>
      {furnitureOf(scene).map(({ id, outline }) => (
        <polygon
          key={id}
          className="furniture"
          points={planPoints(outline)}
          onClick={() => onPick?.(id)}
        >
          <title>{id}</title>
        </polygon>
      ))}
      {scene.rooms.map((room) => (
        <polygon key={room.id} className="walls" points={planPoints(room.polygon)} />
      ))}
      {scene.walls
        .flatMap(({ openings }) => openings)
        .map(({ kind, from, to }, index) => (
          <polyline key={index} className={kind} points={planPoints([from, to])} />
        ))}
    </>
  );
}

/** The agent with its view cone. It walks its route when the playhead moves on by one. */
function AgentMarker({ renderState }: { readonly renderState: RenderState }): ReactNode {
  const marker = useRef<SVGGElement>(null);
  const animation = useRef(new StepAnimation());
  useEffect(() => {
    animation.current.show(renderState);
    let request = 0;
    const draw = (): void => {
      const { share } = animation.current;
      const { x, z, yaw } = poseDuring(renderState, share);
      marker.current?.setAttribute('transform', `translate(${x} ${-z}) rotate(${yaw})`);
      if (share < 1) request = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(request);
  }, [renderState]);
  return (
    <g ref={marker}>
      <path className="gaze" d={GAZE_PATH} />
      <circle className="agent" r={0.26} />
    </g>
  );
}

interface Props {
  readonly scene: Scene;
  /** The first one's goal objects are marked. */
  readonly walks: readonly { readonly renderState: RenderState; readonly colour?: string }[];
  readonly onPick?: OnPick;
}

export function FloorPlan({ scene, walks, onPick }: Props): ReactNode {
  const building = useMemo(() => <Building scene={scene} onPick={onPick} />, [scene, onPick]);
  const lead = walks[0]?.renderState;
  const dots = (
    ids: readonly (string | null)[] = [],
    look: (id: string) => string,
    radius: number,
  ): ReactNode =>
    ids.map((id) => {
      const object = findObject(scene, id);
      const frame = object && lead && frameOf(scene, lead.state.objects, object);
      const centre = frame && toWorld(frame, centreOf(object.bounds));
      return (
        centre && (
          <circle
            key={id}
            className={look(object.id)}
            cx={centre[0]}
            cy={-centre[2]}
            r={radius}
            onClick={() => onPick?.(id)}
          >
            <title>{id}</title>
          </circle>
        )
      );
    });
  return (
    <svg
      className="floor-plan"
      viewBox={planBox(scene).join(' ')}
      role="img"
      aria-label="Floor plan"
    >
      {scene.rooms.map(({ id, polygon }) => (
        <polygon key={id} className="room" points={planPoints(polygon)} />
      ))}
      {walks.map(({ renderState, colour }, index) => (
        <polygon
          key={index}
          className="aimed"
          style={{ color: colour }}
          points={planPoints(
            scene.rooms.find(({ id }) => id === renderState.targetRoom)?.polygon ?? [],
          )}
        />
      ))}
      {building}
      {walks.map(({ renderState, colour }, index) => (
        // The second walk is dashed, so that both show where they run together.
        <g
          key={index}
          style={{ color: colour }}
          strokeDasharray={index > 0 ? '0.16 0.2' : undefined}
        >
          <polyline className="trail" points={planPoints(renderState.trail)} />
          <polyline className="route" points={planPoints(renderState.route)} />
        </g>
      ))}
      {scene.rooms.map(({ id, polygon }) => {
        const [x, z] = namePlace(polygon);
        const isCramped = id.length * LETTER_WIDTH > extentOf(polygon).size[0];
        const lines = isCramped ? id.split('_') : [id.replaceAll('_', ' ')];
        return (
          <text key={id} y={-z}>
            {lines.map((line, index) => (
              <tspan key={index} x={x} dy={`${index > 0 ? 1 : (1 - lines.length) / 2}em`}>
                {line}
              </tspan>
            ))}
          </text>
        );
      })}
      {lead?.showsSight &&
        dots(lead.visible, (id) => (lead.missed.includes(id) ? 'missed' : 'seen'), 0.09)}
      {dots(
        lead?.wanted,
        (id) =>
          walks.length > 1 || lead?.visible.includes(id) ? 'wanted' : 'wanted unseen-object',
        0.17,
      )}
      {walks.length === 1 &&
        dots(lead && [lead.target], () => (lead?.isRefused ? 'ring refused' : 'ring'), 0.32)}
      {dots(lead && [lead.picked], () => 'ring picked', 0.42)}
      {walks.map(({ renderState, colour }, index) => (
        <g key={index} style={{ color: colour }}>
          <AgentMarker renderState={renderState} />
        </g>
      ))}
    </svg>
  );
}
