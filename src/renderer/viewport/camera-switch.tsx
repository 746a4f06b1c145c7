import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Segmented } from '../ui/segmented';
import { usePreference } from '../ui/use-preference';
import { CAMERAS, type Camera } from './shot';

const NAMES: Readonly<Record<Camera, string>> = {
  eye: 'Agent’s eye',
  follow: 'Follow',
  dollhouse: 'Doll’s house',
};

export function useCamera(): Camera {
  return usePreference('camera', CAMERAS, 'follow')[0];
}

export function CameraSwitch(): ReactNode {
  const [camera, setCamera, cycle] = usePreference('camera', CAMERAS, 'follow');
  useHotkeys('c', () => cycle(), { enableOnFormTags: ['slider'] });
  return (
    <Segmented
      label="Camera"
      options={CAMERAS.map((each) => [each, NAMES[each]])}
      value={camera}
      onChange={setCamera}
    />
  );
}
