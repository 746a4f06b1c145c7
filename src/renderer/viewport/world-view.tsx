import { useQuery } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Scene } from '../../sim/scene/scene';
import { queries } from '../api/client';
import { Boundary } from '../ui/boundary';
import { Button } from '../ui/buttons';
import { Pending } from '../ui/notices';
import { FloorPlan } from './floor-plan';
import { graphics } from './graphics';
import type { CameraMode, RenderState } from './render-state';
import { useViewport } from './use-viewport';
import './world-view.css';

/** A graphics driver usually recovers from a reset within this time. */
const RETRY_MS = 2500;

const FAILURE_TEXTS = {
  missing: '3D is not available here, since WebGL 2 is missing or turned off.',
  failed: '3D is not available here, since WebGL failed to start.',
  lost: 'The graphics driver has dropped the 3D view.',
};
type GraphicsFailure = keyof typeof FAILURE_TEXTS;

/** Why there is no 3D view. A lost context is retried automatically only once, in case this view is what crashes the driver. */
function useGraphicsFailure(): [GraphicsFailure | null, (failure: GraphicsFailure | null) => void] {
  const [failure, setFailure] = useState<GraphicsFailure | null>(
    graphics() === 'none' ? 'missing' : null,
  );
  const [hasRetried, setRetried] = useState(false);
  useEffect(() => {
    if (failure !== 'lost' || hasRetried) return undefined;
    const timer = setTimeout(() => {
      setRetried(true);
      setFailure(null);
    }, RETRY_MS);
    return () => clearTimeout(timer);
  }, [failure, hasRetried]);
  return [failure, setFailure];
}

interface Props {
  readonly sceneHash: string;
  readonly renderState: RenderState;
  readonly camera: CameraMode;
  readonly hasInsetPlan?: boolean;
  readonly onPick?: (id: string | null) => void;
  /** Laid over the 3D view alone. */
  readonly controls?: ReactNode;
  /** Laid over the floor plan too. */
  readonly children?: ReactNode;
}

/** The world at one step: in 3D, or else on the floor plan with a line that says why. */
export function WorldView({
  sceneHash,
  renderState: next,
  camera,
  hasInsetPlan,
  onPick,
  controls,
  children,
}: Props): ReactNode {
  const { data, error } = useQuery(
    queries.scenes.frozen.queryOptions({ input: { hash: sceneHash } }),
  );
  const [failure, setFailure] = useGraphicsFailure();
  const viewport = useViewport(!failure, () => setFailure('failed'));
  // The last picture stays up while another apartment loads, so that the canvas is never torn down.
  const [shown, setShown] = useState<{ scene: Scene; renderState: RenderState }>();
  if (data && (shown?.scene !== data || shown.renderState !== next))
    setShown({ scene: data, renderState: next });
  if (!shown || error)
    return (
      <div className="world-view">
        <Pending error={error}>Loading the apartment…</Pending>
      </div>
    );

  const { scene, renderState } = shown;
  const plan = <FloorPlan scene={scene} walks={[{ renderState }]} onPick={onPick} />;
  const fail = (): void => setFailure('failed');
  return (
    <div className="world-view">
      {failure ? (
        <div className="flat-plan">
          {plan}
          <p className="muted" role="status">
            {FAILURE_TEXTS[failure]} The floor plan takes its place.
            {failure !== 'missing' && (
              <Button Icon={RotateCw} onClick={() => setFailure(null)}>
                Try 3D again
              </Button>
            )}
          </p>
        </div>
      ) : (
        <Boundary fallback={<></>} onError={fail}>
          {viewport ? (
            <viewport.Viewport
              scene={scene}
              renderState={renderState}
              camera={camera}
              onPick={onPick}
              onLost={() => setFailure('lost')}
              onError={fail}
            />
          ) : (
            <Pending error={null}>Building the 3D view…</Pending>
          )}
          {controls}
          {hasInsetPlan && <div className="inset-plan">{plan}</div>}
        </Boundary>
      )}
      {children}
    </div>
  );
}
