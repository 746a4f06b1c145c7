import { OrbitControls } from '@react-three/drei';
import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { NeutralToneMapping, type Group, type Object3D, type PerspectiveCamera } from 'three';
import { upright } from '../../sim/geometry/transform';
import { standingPoint } from '../../sim/geometry/vector';
import type { Scene } from '../../sim/scene/scene';
import { roomAt } from '../../sim/world/frames';
import { Apartment, put } from './apartment';
import { followAgent, MIRROR, OVERVIEW_ANGLE, overviewOf, seeAsAgent, setAngle } from './cameras';
import { addReflections, Daylight } from './daylight';
import { graphics } from './graphics';
import { Figure, Markers } from './markers';
import { poseDuring, Timing } from './motion';
import { objectAt } from './picking';
import type { Camera, Shot } from './shot';
import './viewport.css';

/** A press that moves further than this many pixels is an orbit, and picks nothing. */
const LONGEST_CLICK = 4;

interface Props {
  readonly scene: Scene;
  readonly shot: Shot;
  readonly camera: Camera;
  readonly onPick?: ((id: string | null) => void) | undefined;
  readonly onLost: () => void;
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
  const get = useThree((state) => state.get);
  const daylight = useMemo(() => {
    const { focus, span } = overviewOf(scene);
    return new Daylight(focus, span);
  }, [scene]);
  useEffect(() => () => daylight.release(), [daylight]);
  useLayoutEffect(() => addReflections(get().gl, get().scene), [get]);
  return <primitive object={daylight} />;
}

function isShown(node: Object3D | null): boolean {
  return node === null || (node.visible && isShown(node.parent));
}

/** It listens itself, since the library's own events would cast a ray at every mesh on each press. */
function usePicking(apartment: Apartment, { scene, shot, onPick, onLost }: Props): void {
  const get = useThree((state) => state.get);
  useEffect(() => {
    const { gl, camera, raycaster, pointer } = get();
    const listening = new AbortController();
    const { signal } = listening;
    let pressed = [0, 0];
    gl.domElement.addEventListener('webglcontextlost', onLost, { signal });
    gl.domElement.addEventListener(
      'pointerdown',
      ({ clientX, clientY }) => (pressed = [clientX, clientY]),
      { signal },
    );
    // The orbit's controls capture the pointer on the canvas's parent, so the click arrives there.
    gl.domElement.closest<HTMLElement>('.viewport')?.addEventListener(
      'click',
      ({ clientX, clientY }) => {
        const [x = 0, y = 0] = pressed;
        if (Math.hypot(clientX - x, clientY - y) > LONGEST_CLICK) return;
        const { left, top, width, height } = gl.domElement.getBoundingClientRect();
        raycaster.setFromCamera(
          pointer.set((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
          camera,
        );
        const hit = raycaster
          .intersectObject(apartment)
          .find(({ object }) => isShown(object))?.point;
        onPick?.(hit ? objectAt(scene, shot.state, [hit.x, hit.y, -hit.z]) : null);
      },
      { signal },
    );
    return () => listening.abort();
  }, [get, apartment, scene, shot, onPick, onLost]);
}

function World(props: Props): ReactNode {
  const { scene, shot, camera: mode } = props;
  const apartment = useMemo(() => new Apartment(scene), [scene]);
  useEffect(() => () => apartment.release(), [apartment]);
  usePicking(apartment, props);
  const figure = useRef<Group>(null);
  const invalidate = useThree((state) => state.invalidate);

  const timing = useRef(new Timing());
  useLayoutEffect(() => {
    timing.current.show(shot);
    invalidate();
  }, [shot, mode, invalidate]);

  useFrame(({ camera, gl }) => {
    const { share } = timing.current;
    const pose = poseDuring(shot, share);
    apartment.show(shot.before, shot.state, share, pose, mode === 'eye');
    if (figure.current) put(figure.current, upright([pose.x, 0, pose.z], pose.yaw));

    const lens = camera as PerspectiveCamera;
    if (mode === 'eye') seeAsAgent(lens, pose);
    else if (mode === 'follow') followAgent(lens, pose);
    else setAngle(lens, OVERVIEW_ANGLE);

    const room = mode === 'follow' ? roomAt(scene, standingPoint(pose)).id : null;
    const viewer = [lens.position.x, -lens.position.z] as const;
    if (mode === 'eye') apartment.building.close();
    else apartment.building.cutAway(viewer, room);
    apartment.clearView(mode === 'follow' ? viewer : null);

    gl.domElement.dataset.drawn = `${mode} ${pose.x} ${pose.z}`;
    if (share < 1) invalidate();
  });

  return (
    <>
      <Lighting scene={scene} />
      <group scale={MIRROR}>
        <primitive object={apartment} />
        {mode !== 'eye' && <Figure ref={figure} colour={shot.colour} />}
      </group>
      <Markers scene={scene} shot={shot} />
      {mode === 'dollhouse' && <Orbit scene={scene} />}
    </>
  );
}

/** It draws only when something has changed. */
export function Viewport(props: Props): ReactNode {
  return (
    <div className="viewport" role="img" aria-label="3D view">
      <Canvas
        frameloop="demand"
        shadows="percentage"
        dpr={graphics() === 'gpu' ? [1, 2] : 1}
        camera={{ near: 0.08, far: 120 }}
        gl={{ toneMapping: NeutralToneMapping }}
      >
        <World {...props} />
      </Canvas>
      {props.camera === 'eye' && <div className="field-of-view" />}
    </div>
  );
}
