import type { Scene } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';

/** What the hidden page is to draw. The scene is sent once, with the first order that names its number. */
export interface Order {
  readonly sceneNumber: number;
  readonly scene?: Scene;
  readonly state: WorldState;
}

/** The page's request for its next order. The first brings no picture. */
export interface Delivery {
  readonly image?: string | undefined;
  readonly error?: string | undefined;
}
