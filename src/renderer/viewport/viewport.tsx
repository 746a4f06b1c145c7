import { OrbitControls } from '@react-three/drei';
import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { MathUtils, NeutralToneMapping, type Group, type PerspectiveCamera } from 'three';
import { upright } from '../../sim/geometry/transform';
import { standingPoint } from '../../sim/geometry/vector';
import type { Scene } from '../../sim/scene/scene';
import { roomAt } from '../../sim/world/frames';
import { Apartment, put } from './apartment';
import { followAgent, MIRROR, OVERVIEW_ANGLE, overviewOf, seeAsAgent, setAngle } from './cameras';
import { addReflections, Daylight } from './daylight';
import { graphics } from './graphics';
import { Figure, Markers } from './markers';
import { poseDuring } from './motion';
import type { Camera, Shot } from './shot';
import './viewport.css';

const STEP_ANIMATION_MS = 550;

interface Props {
  readonly scene: Scene;
  readonly shot: Shot;
  readonly camera: Camera;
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

function World({ scene, shot, camera: mode }: Props): ReactNode {
  const apartment = useMemo(() => new Apartment(scene), [scene]);
  useEffect(() => () => apartment.release(), [apartment]);
  const figure = useRef<Group>(null);
  const invalidate = useThree((state) => state.invalidate);

  // Only a single step forward is animated. A jump, or any step on a software renderer, is a cut.
  const shown = useRef({ hash: '', began: -Infinity });
  useLayoutEffect(() => {
    const [before, now] = [shot.before, shot.state].map((state) => JSON.stringify(state));
    const isAnimated =
      graphics() === 'gpu' && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const { hash } = shown.current;
    if (now !== hash)
      shown.current = {
        hash: now ?? '',
        began: isAnimated && before === hash ? performance.now() : -Infinity,
      };
    invalidate();
  }, [shot, mode, invalidate]);

  useFrame(({ camera, gl }) => {
    const share = MathUtils.smoothstep(
      performance.now() - shown.current.began,
      0,
      STEP_ANIMATION_MS,
    );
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
        {mode !== 'eye' && <Figure ref={figure} />}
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
