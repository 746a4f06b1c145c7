import type { Command } from '../../sim/actions/command';
import type { Repair } from '../../sim/repairs';
import type { Simulation } from '../../sim/simulation';
import type { Change, StatePatch, WorldState } from '../../sim/world/state';

/** What replaces a probe's answer at one step. */
export interface Edit {
  readonly summary?: string | undefined;
  readonly targetRoom?: string | undefined;
  readonly command?: Command | undefined;
}

export interface Intervention extends Edit {
  readonly repairs?: readonly Repair[] | undefined;
  /** From 1: which rewording of its prompts a model gets. */
  readonly wording?: number | undefined;
}

/** The goal and the whole state. Only the privileged designs and the repairs are handed it. */
export interface Truth {
  readonly simulation: Simulation;
  readonly state: WorldState;
  /** For each step so far: its command, what perception missed before it, and the world and the view after it. */
  readonly steps: readonly (Command & {
    readonly missed: readonly string[];
    readonly patch: StatePatch;
    readonly delta: readonly Change[];
    readonly room: string;
    readonly visible: readonly string[];
    readonly near: readonly string[];
  })[];
}
