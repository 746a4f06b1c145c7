import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Scene } from '../../sim/scene/scene';
import { queries } from '../api/client';
import { Boundary } from '../parts/boundary';
import { Pending } from '../parts/notices';
import { FloorPlan } from './floor-plan';
import { graphics } from './graphics';
import type { Camera, Shot } from './shot';
import './stage.css';

const Viewport = lazy(async () => ({ default: (await import('./viewport')).Viewport }));

interface Props {
  readonly sceneHash: string;
  readonly shot: Shot;
  readonly camera: Camera;
  readonly hasInsetPlan?: boolean;
  readonly onPick?: (id: string | null) => void;
  /** Laid over the 3D view alone. */
  readonly controls?: ReactNode;
  /** Laid over the floor plan too. */
  readonly children?: ReactNode;
}

/** The world at one step: in 3D, or else on the floor plan with a line that says why. */
export function Stage({
  sceneHash,
  shot: next,
  camera,
  hasInsetPlan,
  onPick,
  controls,
  children,
}: Props): ReactNode {
  const { data, error } = useQuery(
    queries.scenes.frozen.queryOptions({ input: { hash: sceneHash } }),
  );
  const [isLost, setLost] = useState(false);
  // The last picture stays up while another apartment loads, so that the canvas is never torn down.
  const [shown, setShown] = useState<{ scene: Scene; shot: Shot }>();
  if (data && (shown?.scene !== data || shown.shot !== next)) setShown({ scene: data, shot: next });
  if (!shown || error)
    return (
      <div className="stage">
        <Pending error={error}>Loading the apartment…</Pending>
      </div>
    );

  const { scene, shot } = shown;
  const plan = <FloorPlan scene={scene} walks={[{ shot }]} onPick={onPick} />;
  const flat = (why: string): ReactNode => (
    <div className="flat-plan">
      {plan}
      <p className="muted">
        3D is not available here, since {why}. The floor plan takes its place.
      </p>
    </div>
  );
  return (
    <div className="stage">
      {graphics() === 'none' || isLost ? (
        flat(
          isLost
            ? 'the graphics driver has dropped its WebGL context'
            : 'WebGL 2 is missing or turned off',
        )
      ) : (
        <Boundary fallback={flat('WebGL failed to start')}>
          <Suspense fallback={<Pending error={null}>Building the 3D view…</Pending>}>
            <Viewport
              scene={scene}
              shot={shot}
              camera={camera}
              onPick={onPick}
              onLost={() => setLost(true)}
            />
          </Suspense>
          {controls}
          {hasInsetPlan && <div className="inset-plan">{plan}</div>}
        </Boundary>
      )}
      {children}
    </div>
  );
}
