import type { FilmFormat } from '../../analysis/film';
import type { Outcome } from '../../analysis/outcome';
import type { Slip } from '../../analysis/stages/stages';
import type { CAMERA_MODES } from '../../base/camera-modes';
import type { Snapshot, Step } from '../../records/step';
import type { ClauseOutline } from '../../sim/goal/outline';
import type { Scene } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';

/** One episode of a film. */
export interface FilmSide {
  readonly id: string;
  readonly goal: readonly ClauseOutline[];
  readonly start: Snapshot & { readonly state: WorldState };
  readonly steps: readonly Step[];
  /** Who played it. Empty in a blind review. */
  readonly player: string;
  /** Absent for a plan that no agent played. */
  readonly outcome?: Outcome | undefined;
  readonly blocker: Slip | null;
}

/** All that a page needs to make a film or a filmstrip, as plain JSON. */
export interface Film {
  readonly format: FilmFormat;
  readonly camera: (typeof CAMERA_MODES)[number];
  readonly task: { readonly id: string; readonly instruction: string };
  readonly scene: Scene;
  /** One episode, or two of one task. */
  readonly sides: readonly FilmSide[];
  /** In rising order. */
  readonly steps: readonly number[];
}
