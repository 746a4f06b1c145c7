import { OrbitControls } from '@react-three/drei';
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import type { PerspectiveCamera } from 'three';
import { upright } from '../../sim/geometry/transform';
import { standingPoint } from '../../sim/geometry/vector';
import type { Scene } from '../../sim/scene/scene';
import { roomAt } from '../../sim/world/frames';
import { agentFigure } from './agent-figure';
import { setTransform, type Apartment } from './apartment';
import { followAgent, MIRROR, OVERVIEW_ANGLE, overviewOf, seeAsAgent, setAngle } from './cameras';
import { Daylight } from './daylight';
import { graphics } from './graphics';
import { COLOURS, Markers } from './markers';
import { poseDuring, StepAnimation } from './motion';
import { objectAt } from './picking';
import type { CameraMode, RenderState } from './render-state';

/** A press that moves further than this many pixels is an orbit, and picks nothing. */
const LONGEST_CLICK = 4;

/** A software renderer draws a step's motion at this pixel ratio, and does not update shadows meanwhile. */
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
  useLayoutEffect(() => {
    get().camera.position.set(...overview.position);
    get().camera.lookAt(...overview.focus);
  }, [get, overview]);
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

function Lighting({ scene }: { readonly scene: Scene }): ReactNode {
  const daylight = useMemo(() => {
    const { focus, span } = overviewOf(scene);
    return new Daylight(focus, span);
  }, [scene]);
  useEffect(() => () => daylight.release(), [daylight]);
  return <primitive object={daylight} />;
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
  const figure = useMemo(
    () => agentFigure(renderState.colour ?? COLOURS.agent),
    [renderState.colour],
  );
  useEffect(() => () => figure.release(), [figure]);
  const invalidate = useThree((state) => state.invalidate);

  const animation = useRef(new StepAnimation());
  // An orbit moves only the camera, and needs no new shadows.
  const areShadowsStale = useRef(true);
  useLayoutEffect(() => {
    animation.current.show(renderState);
    areShadowsStale.current = true;
    invalidate();
  }, [apartment, renderState, mode, invalidate]);

  useFrame(({ camera, gl, viewport }) => {
    const { share } = animation.current;
    const pose = poseDuring(renderState, share);
    apartment.show(renderState.before, renderState.state, share, pose, mode === 'eye');
    setTransform(figure, upright([pose.x, 0, pose.z], pose.yaw));

    const perspective = camera as PerspectiveCamera;
    if (mode === 'eye') seeAsAgent(perspective, pose);
    else if (mode === 'follow') followAgent(perspective, pose);
    else setAngle(perspective, OVERVIEW_ANGLE);

    const room = mode === 'follow' ? roomAt(scene, standingPoint(pose)).id : null;
    const viewer = [perspective.position.x, -perspective.position.z] as const;
    if (mode === 'eye') apartment.building.close();
    else apartment.building.cutAway(viewer, room);
    apartment.clearView(mode === 'follow' ? viewer : null);

    const isLowResolution = share < 1 && graphics() === 'software';
    const pixelRatio = isLowResolution ? MOTION_PIXEL_RATIO : viewport.dpr;
    if (gl.getPixelRatio() !== pixelRatio) gl.setPixelRatio(pixelRatio);
    gl.shadowMap.needsUpdate = areShadowsStale.current && !isLowResolution;
    areShadowsStale.current = share < 1;
    gl.domElement.dataset.drawn = `${mode} ${pose.x} ${pose.z}`;
    if (share < 1) invalidate();
  });

  return (
    <>
      <Lighting scene={scene} />
      <group scale={MIRROR}>
        <primitive object={apartment} />
        {mode !== 'eye' && <primitive object={figure} />}
      </group>
      <Markers scene={scene} renderState={renderState} />
      {mode === 'dollhouse' && <Orbit scene={scene} />}
    </>
  );
}
