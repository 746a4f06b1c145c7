/** What the service answers with: plain JSON, the same over IPC, over HTTP and from `--json`. */
import type { ModelCall } from '../agents/model/call';
import type { Comparison } from '../analysis/comparison';
import type { FailureMode } from '../analysis/failure-modes';
import type { Report } from '../analysis/metrics';
import type { Outcome } from '../analysis/outcome';
import type { Command } from '../sim/actions/command';
import type { RefusalReason } from '../sim/actions/refusal';
import type { Point } from '../sim/geometry/vector';
import type { ClauseOutline } from '../sim/goal/outline';
import type { Task } from '../sim/task/task';
import type { Tier } from '../sim/task/tiers';
import type { Change, StatePatch, WorldState } from '../sim/world/state';

export type { Comparison, ModelCall, Report };

export interface RunView {
  readonly id: string;
  readonly name: string;
  /** A built-in agent's name, or `external` for one that came through the agent protocol. */
  readonly agent: string;
  readonly model: string | null;
  /** The agent reads the goal. Say so wherever the run appears. */
  readonly privileged: boolean;
  readonly sample: boolean;
  /** ISO 8601. */
  readonly createdAt: string;
  /** `unfinished` has episodes that `resume` would take up, and nothing executing them. */
  readonly status: 'running' | 'finished' | 'unfinished';
  /** All its episodes, and those of them that have ended in a score or an error. */
  readonly total: number;
  readonly ended: number;
  /** Steps stored so far. */
  readonly steps: number;
  /** The latest error of an episode that is in `error`. */
  readonly lastError: string | null;
  /** What the run froze, flattened for display and comparison: seed, limits, endpoint, prompt hashes. */
  readonly manifest: Readonly<Record<string, string | number | boolean | null>>;
  readonly report: Report;
}

export interface LabelView {
  readonly id: string;
  readonly mode: FailureMode;
  readonly step: number | null;
  readonly note: string | null;
  readonly author: string;
  readonly createdAt: string;
}

export interface EpisodeView {
  readonly id: string;
  /** The run's id. */
  readonly run: string;
  /** The task's id. */
  readonly task: string;
  readonly tier: Tier;
  readonly scenario: number;
  readonly instruction: string;
  /** From 0. */
  readonly repeat: number;
  readonly outcome: Outcome;
  readonly error: string | null;
  readonly steps: number;
  /** Null if any step's count is unknown. */
  readonly tokens: number | null;
  readonly labels: readonly LabelView[];
  readonly suggestions: readonly { readonly mode: FailureMode; readonly step: number | null }[];
}

/** How the world stood at the start, or after a step. */
export interface Moment {
  readonly room: string;
  readonly visible: readonly string[];
  /** Those of `visible` that are in reach. */
  readonly near: readonly string[];
  /** The ids of the goal's clauses and `anyOf` elements that count. */
  readonly met: readonly string[];
  readonly stateHash: string;
}

/** `summary` and `targetRoom` were written before the action. The `Moment` is the one after it. */
export interface StepView extends Command, Moment {
  /** From 1. */
  readonly index: number;
  readonly ok: boolean;
  readonly reason: RefusalReason | null;
  readonly message: string;
  readonly delta: readonly Change[];
  /** Takes the previous state to this one, through `applyPatch`. */
  readonly patch: StatePatch;
  /** The corners of the walk, from where it began. Empty if the agent stayed. */
  readonly route: readonly Point[];
  readonly summary: string | null;
  readonly targetRoom: string | null;
  readonly tokens: number | null;
}

/** All that a replay needs but the scene and the model calls, which are fetched on their own. */
export interface Replay extends Omit<EpisodeView, 'steps'> {
  readonly definition: Task;
  readonly sceneHash: string;
  readonly maxSteps: number;
  readonly goal: readonly ClauseOutline[];
  readonly start: Moment & { readonly state: WorldState };
  readonly steps: readonly StepView[];
}

export interface ComparisonView extends Comparison {
  readonly a: RunView;
  readonly b: RunView;
  /** Where the two manifests differ. */
  readonly differences: readonly { readonly key: string; readonly a: string; readonly b: string }[];
}

export interface Verification {
  readonly ok: boolean;
  readonly episodes: number;
  readonly steps: number;
  /** Each episode's first difference. Step 0 is the start. */
  readonly mismatches: readonly {
    readonly episode: string;
    readonly task: string;
    readonly step: number;
    readonly message: string;
  }[];
}

export interface AgentView {
  readonly name: string;
  readonly description: string;
  readonly privileged: boolean;
}

export interface WorkspaceView {
  readonly version: string;
  readonly database: string;
  /** Who a label is from unless it says otherwise. */
  readonly author: string;
  readonly agents: readonly AgentView[];
}
