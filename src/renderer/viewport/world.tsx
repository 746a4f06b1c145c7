import { OrbitControls } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import type { PerspectiveCamera } from 'three';
import type { Scene } from '../../sim/scene/scene';
import type { Apartment } from './apartment';
import { overviewOf, seeOverview } from './cameras';
import { graphics } from './graphics';
import { Markers } from './markers';
import { StepAnimation } from './motion';
import { objectAt } from './picking';
import type { CameraMode, RenderState } from './render-state';
import { Stage } from './stage';

/** A press that moves further than this many pixels is an orbit, and picks nothing. */
const LONGEST_CLICK = 4;

/** A software renderer draws a step's motion at this pixel ratio. */
const MOTION_PIXEL_RATIO = 0.5;

export interface WorldProps {
  readonly scene: Scene;
  readonly renderState: RenderState;
  readonly camera: CameraMode;
  readonly onPick?: ((id: string | null) => void) | undefined;
}

interface Props extends WorldProps {
  readonly apartment: Apartment;
}

function Orbit({ scene }: { readonly scene: Scene }): ReactNode {
  const get = useThree((state) => state.get);
  const overview = useMemo(() => overviewOf(scene), [scene]);
  useLayoutEffect(() => seeOverview(get().camera as PerspectiveCamera, scene), [get, scene]);
  return (
    <OrbitControls
      target={overview.focus}
      enableDamping={false}
      minDistance={2}
      maxDistance={overview.span * 4}
      maxPolarAngle={1.4}
    />
  );
}

/** Uses DOM listeners, since react-three-fiber's events would cast a ray at every mesh on each press. */
function usePicking({ apartment, scene, renderState, onPick }: Props): void {
  const get = useThree((state) => state.get);
  useEffect(() => {
    const { gl, camera, raycaster, pointer } = get();
    const listening = new AbortController();
    const { signal } = listening;
    let pressed = [0, 0];
    gl.domElement.addEventListener(
      'pointerdown',
      ({ clientX, clientY }) => (pressed = [clientX, clientY]),
      { signal },
    );
    gl.domElement.addEventListener(
      'click',
      ({ clientX, clientY }) => {
        const [x = 0, y = 0] = pressed;
        if (Math.hypot(clientX - x, clientY - y) > LONGEST_CLICK) return;
        const { left, top, width, height } = gl.domElement.getBoundingClientRect();
        raycaster.setFromCamera(
          pointer.set((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
          camera,
        );
        const hit = raycaster.intersectObject(apartment)[0]?.point;
        onPick?.(hit ? objectAt(scene, renderState.state, [hit.x, hit.y, -hit.z]) : null);
      },
      { signal },
    );
    return () => listening.abort();
  }, [get, apartment, scene, renderState, onPick]);
}

export function World(props: Props): ReactNode {
  const { apartment, scene, renderState, camera: mode } = props;
  usePicking(props);
  const stage = useMemo(() => new Stage(scene, apartment), [scene, apartment]);
  useEffect(() => () => stage.release(), [stage]);
  const invalidate = useThree((state) => state.invalidate);

  const animation = useRef(new StepAnimation());
  useLayoutEffect(() => {
    animation.current.show(renderState);
    invalidate();
  }, [apartment, renderState, mode, invalidate]);

  useFrame(({ camera, gl, viewport }) => {
    const { share } = animation.current;
    const pose = stage.show(renderState, share, mode, camera as PerspectiveCamera, true);

    const isLowResolution = share < 1 && graphics() === 'software';
    const pixelRatio = isLowResolution ? MOTION_PIXEL_RATIO : viewport.dpr;
    if (gl.getPixelRatio() !== pixelRatio) gl.setPixelRatio(pixelRatio);
    gl.domElement.dataset.drawn = `${mode} ${pose.x} ${pose.z}`;
    if (share < 1) invalidate();
  });

  return (
    <>
      <primitive object={stage} />
      <Markers scene={scene} renderState={renderState} />
      {mode === 'dollhouse' && <Orbit scene={scene} />}
    </>
  );
}
