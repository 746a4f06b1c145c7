import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import type { Scene } from '../../sim/scene/scene';
import { queries } from '../api/client';
import { Boundary } from '../ui/boundary';
import { Button } from '../ui/buttons';
import { Pending } from '../ui/notices';
import { FloorPlan } from './floor-plan';
import { graphics } from './graphics';
import type { Camera, Shot } from './shot';
import './stage.css';

const Viewport = lazy(async () => ({ default: (await import('./viewport')).Viewport }));

/** A driver that has been reset is usually back by then. */
const RETRY_MS = 2500;

const TROUBLES = {
  missing: '3D is not available here, since WebGL 2 is missing or turned off.',
  failed: '3D is not available here, since WebGL failed to start.',
  lost: 'The graphics driver has dropped the 3D view.',
};
type Trouble = keyof typeof TROUBLES;

/** Why there is no 3D view. A lost one is tried again unasked just once, in case it is what fells the driver. */
function useTrouble(): [Trouble | null, (trouble: Trouble | null) => void] {
  const [trouble, setTrouble] = useState<Trouble | null>(graphics() === 'none' ? 'missing' : null);
  const [hasRetried, setRetried] = useState(false);
  useEffect(() => {
    if (trouble !== 'lost' || hasRetried) return undefined;
    const timer = setTimeout(() => {
      setRetried(true);
      setTrouble(null);
    }, RETRY_MS);
    return () => clearTimeout(timer);
  }, [trouble, hasRetried]);
  return [trouble, setTrouble];
}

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
  const [trouble, setTrouble] = useTrouble();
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
  const fail = (): void => setTrouble('failed');
  return (
    <div className="stage">
      {trouble ? (
        <div className="flat-plan">
          {plan}
          <p className="muted" role="status">
            {TROUBLES[trouble]} The floor plan takes its place.
            {trouble !== 'missing' && (
              <Button Icon={RotateCw} onClick={() => setTrouble(null)}>
                Try 3D again
              </Button>
            )}
          </p>
        </div>
      ) : (
        <Boundary fallback={<></>} onError={fail}>
          <Suspense fallback={<Pending error={null}>Building the 3D view…</Pending>}>
            <Viewport
              scene={scene}
              shot={shot}
              camera={camera}
              onPick={onPick}
              onLost={() => setTrouble('lost')}
              onFault={fail}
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
