import type { ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { CAMERA_MODES } from '../../base/camera-modes';
import { Segmented } from '../ui/segmented';
import { usePreference } from '../ui/use-preference';
import type { CameraMode } from './render-state';

const NAMES: Readonly<Record<CameraMode, string>> = {
  eye: 'Agent’s eye',
  follow: 'Follow',
  dollhouse: 'Doll’s house',
};

export const CAMERA_OPTIONS = CAMERA_MODES.map((mode) => [mode, NAMES[mode]] as const);

export function useCamera(): CameraMode {
  return usePreference('camera', CAMERA_MODES, 'follow')[0];
}

export function CameraSwitch(): ReactNode {
  const [camera, setCamera, cycle] = usePreference('camera', CAMERA_MODES, 'follow');
  useHotkeys('c', () => cycle(), { enableOnFormTags: ['slider'] });
  return <Segmented label="Camera" options={CAMERA_OPTIONS} value={camera} onChange={setCamera} />;
}
