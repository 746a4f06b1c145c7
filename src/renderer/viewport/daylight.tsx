import { useThree } from '@react-three/fiber';
import { useEffect, useMemo, type ReactNode } from 'react';
import { Object3D, PMREMGenerator } from 'three';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import type { Scene } from '../../sim/scene/scene';
import { overviewOf } from './cameras';
import { graphics } from './graphics';

function Reflections(): ReactNode {
  const get = useThree((state) => state.get);
  useEffect(() => {
    const { gl, scene, invalidate } = get();
    const [generator, room] = [new PMREMGenerator(gl), new RoomEnvironment()];
    const target = generator.fromScene(room, 0.04);
    Object.assign(scene, { environment: target.texture, environmentIntensity: 0.3 });
    invalidate();
    return () => {
      for (const resource of [target, generator, room]) resource.dispose();
    };
  }, [get]);
  return null;
}

/** An even sky, and a high sun that only the furniture shades, as in an architect's model. */
export function Daylight({ scene }: { readonly scene: Scene }): ReactNode {
  const {
    focus: [x, , z],
    span,
  } = overviewOf(scene);
  const target = useMemo(() => new Object3D(), []);
  const hasGpu = graphics() === 'gpu';
  const reach = span * 0.72;
  return (
    <>
      {hasGpu && <Reflections />}
      <hemisphereLight args={['#ffffff', '#f1e9df', hasGpu ? 1.25 : 1.95]} />
      <primitive object={target} position={[x, 0, z]} />
      <directionalLight
        position={[x - 3.5, 12, z - 2.2]}
        target={target}
        intensity={1.05}
        color="#fff5e6"
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-radius={3}
        shadow-normalBias={0.02}
        shadow-bias={-0.0004}
      >
        <orthographicCamera
          attach="shadow-camera"
          args={[-reach, reach, reach, -reach, 1, 20 + span]}
        />
      </directionalLight>
      {/* Level fills of unequal strength, so that no two walls of a room are the same shade. */}
      <directionalLight position={[2, 0, 6]} intensity={0.85} color="#f2f6ff" />
      <directionalLight position={[-6, 0, -2.5]} intensity={0.5} color="#fff8ee" />
    </>
  );
}
