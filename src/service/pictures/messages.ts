import type { Scene } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';

/** What the hidden page is to draw. The scene is sent once, with the first request that names its number. */
export interface DrawRequest {
  readonly sceneNumber: number;
  readonly scene?: Scene;
  readonly state: WorldState;
}

/** The page's request for the next picture to draw. The first brings no picture. */
export interface DrawResult {
  readonly image?: string | undefined;
  readonly error?: string | undefined;
}
