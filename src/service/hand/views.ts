import type { Step } from '../../records/step';
import type { Observation } from '../../sim/world/observation';
import type { WorldState } from '../../sim/world/state';
import type { EpisodeView } from '../episodes/views';

interface HandStep extends Pick<Step, 'index' | 'action' | 'target' | 'ok' | 'message' | 'route'> {
  /** In a challenge task: what was said to the player after it. */
  readonly messages?: readonly string[] | undefined;
}

/** A person's turn. It holds what an agent would be told and what is needed to draw that, but not the goal. */
export interface HandTurn extends Pick<EpisodeView, 'parent' | 'forkStep'> {
  readonly episode: string;
  readonly outcome: EpisodeView['outcome'];
  readonly sceneHash: string;
  readonly observation: Observation;
  readonly before: WorldState;
  readonly state: WorldState;
  readonly history: readonly HandStep[];
}
