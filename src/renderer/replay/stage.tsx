import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { Replay } from '../../service/views';
import { queries } from '../api/client';
import { Boundary } from '../parts/boundary';
import { Problem } from '../parts/notices';
import { Segmented } from '../parts/segmented';
import { usePreference } from '../parts/use-preference';
import { FloorPlan } from '../viewport/floor-plan';
import { graphics } from '../viewport/graphics';
import { CAMERAS, type Camera, type Shot } from '../viewport/shot';
import { wantedObjects, type Frame } from './frames';

const Viewport = lazy(async () => ({ default: (await import('../viewport/viewport')).Viewport }));

const CAMERA_NAMES: Readonly<Record<Camera, string>> = {
  eye: 'Agent’s eye',
  follow: 'Follow',
  dollhouse: 'Doll’s house',
};

interface Props {
  readonly replay: Replay;
  readonly frames: readonly Frame[];
  readonly frame: Frame;
}

export function Stage({ replay: { sceneHash, goal }, frames, frame }: Props): ReactNode {
  const [camera, setCamera] = usePreference('camera', CAMERAS, 'follow');
  useHotkeys('c', () =>
    setCamera(CAMERAS[(CAMERAS.indexOf(camera) + 1) % CAMERAS.length] ?? camera),
  );
  const { data: scene, error } = useQuery(
    queries.scenes.frozen.queryOptions({ input: { hash: sceneHash } }),
  );

  const shot = useMemo((): Shot => {
    const { state, step, index, met } = frame;
    return {
      state,
      before: frames[index - 1]?.state ?? state,
      route: step?.route ?? [],
      trail: frames.slice(0, index).flatMap((earlier) => earlier.step?.route ?? []),
      target: typeof step?.target === 'string' ? step.target : null,
      isRefused: step?.ok === false,
      targetRoom: step?.targetRoom ?? null,
      wanted: wantedObjects(goal, met),
    };
  }, [frame, frames, goal]);

  if (!scene)
    return (
      <div className="stage">
        <Problem error={error} />
      </div>
    );
  const flat = (
    <div className="flat-plan">
      <FloorPlan scene={scene} shot={shot} />
      <p className="muted">3D is not available here, so the replay is shown on the floor plan.</p>
    </div>
  );
  return (
    <div className="stage">
      {graphics() === 'none' ? (
        flat
      ) : (
        <Boundary fallback={flat}>
          <Suspense fallback={<p className="waiting">Building the 3D view…</p>}>
            <Viewport scene={scene} shot={shot} camera={camera} />
          </Suspense>
          <Segmented
            label="Camera"
            options={CAMERAS.map((each) => [each, CAMERA_NAMES[each]] as const)}
            value={camera}
            onChange={setCamera}
          />
          {camera !== 'dollhouse' && (
            <div className="inset-plan">
              <FloorPlan scene={scene} shot={shot} />
            </div>
          )}
          <p className="legend">
            <i className="wanted" /> Goal needs <i className="acted" /> Acted on{' '}
            <i className="refused" /> Refused
          </p>
        </Boundary>
      )}
    </div>
  );
}
