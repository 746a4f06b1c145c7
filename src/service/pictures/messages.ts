import type { Scene } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';
import type { Film } from './film';

/** What the hidden page is to draw. The scene is sent once, with the first request that names its number. */
export interface DrawRequest {
  readonly sceneNumber: number;
  readonly scene?: Scene;
  readonly state: WorldState;
}

/** Null lets a film go on, after its progress. */
export type PageRequest = DrawRequest | { readonly film: Film } | null;

/** The page's request for the next thing to draw. The first brings nothing. Pictures and files are data URLs. */
export interface DrawResult {
  readonly image?: string | undefined;
  readonly file?: string | undefined;
  /** The share of a film that is done. */
  readonly progress?: number | undefined;
  readonly error?: string | undefined;
}
