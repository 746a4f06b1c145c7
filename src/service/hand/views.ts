import type { Step } from '../../records/step';
import type { Action, ActionName } from '../../sim/actions/table';
import type { Observation } from '../../sim/world/observation';
import type { WorldState } from '../../sim/world/state';
import type { EpisodeView } from '../episodes/views';

/** A person's turn. It holds what an agent would be told and what is needed to draw that, but not the goal. */
export interface HandTurn extends Pick<EpisodeView, 'parent' | 'forkStep'> {
  readonly episode: string;
  readonly outcome: EpisodeView['outcome'];
  readonly sceneHash: string;
  readonly observation: Observation;
  readonly before: WorldState;
  readonly state: WorldState;
  readonly history: readonly Pick<
    Step,
    'index' | 'action' | 'target' | 'ok' | 'message' | 'route'
  >[];
}

export interface ActionOutline extends Pick<Action, 'target' | 'description'> {
  readonly name: ActionName;
  /** The metres or degrees that it takes when it is given none. */
  readonly default: number | null;
}
