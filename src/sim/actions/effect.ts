import type { StatePatch } from '../world/state';
import type { Refusal } from './refusal';

/** What an accepted action does. */
export interface Effect {
  readonly patch: StatePatch;
  readonly message: string;
  /** The object that it went to or pointed out. */
  readonly visited?: string;
}

export type Result = Effect | Refusal;

export function isRefusal(result: Result): result is Refusal {
  return 'reason' in result;
}
