/** What the service answers with: plain JSON, the same over IPC, over HTTP and from `--json`. */
import type { Agreement } from '../analysis/agreement';
import type { Cause } from '../analysis/attribution/arms';
import { Comparison } from '../analysis/comparison';
import type { FailureMode } from '../analysis/failure-modes';
import { Report, type EpisodeResult } from '../analysis/metrics';
import type { Interval } from '../analysis/statistics';
import { ModelCall } from '../models/call';
import type { Action, ActionName } from '../sim/actions/table';
import type { ClauseOutline } from '../sim/goal/outline';
import type { Task } from '../sim/task/task';
import type { Observation } from '../sim/world/observation';
import type { WorldState } from '../sim/world/state';
import { Label } from '../store/labels';
import type { TaskVerdict } from '../store/queue';
import { Snapshot, Step } from '../store/steps';
import type { Fork } from './forks/branch';

export interface RunView {
  readonly id: string;
  readonly name: string;
  /** A built-in agent's name, `human`, or `external` for one that came through the agent protocol. */
  readonly agent: string;
  readonly model: string | null;
  readonly preset: string | null;
  /** The study that it is a cell of. */
  readonly study: string | null;
  /** The agent reads the goal. Say so wherever the run appears. */
  readonly privileged: boolean;
  readonly sample: boolean;
  readonly note: string | null;
  /** ISO 8601. */
  readonly createdAt: string;
  /** `unfinished` has episodes that `resume` would take up, and nothing executing them. */
  readonly status: 'running' | 'finished' | 'unfinished';
  /** Forks or reruns of its episodes are being played. Pausing or cancelling it reaches them too. */
  readonly isForking: boolean;
  /** Why it is paused, or is pausing while its calls in flight return. */
  readonly pause: string | null;
  /** What has been paid for, failed attempts included, and the caps on that. A study's runs share their caps. */
  readonly spent: {
    readonly tokens: number;
    readonly cost: number;
    readonly tokenCap: number | null;
    readonly costCap: number | null;
  };
  /** What it met that a reader of its results must know, such as a refused parameter. */
  readonly warnings: readonly string[];
  /** For an imported run: what playing it or its forks would do, that the user has not allowed yet. */
  readonly untrusted: readonly string[];
  /** All its episodes, and those of them that have ended in a score or an error. */
  readonly total: number;
  readonly ended: number;
  /** From 0 to 1. An episode under way counts by the share of its steps that it has used. */
  readonly progress: number;
  /** Steps stored so far. */
  readonly steps: number;
  /** The latest error of an episode that is in `error`. */
  readonly lastError: string | null;
  /** What the run froze, flattened for display and comparison: seed, limits, endpoint, prompt hashes. */
  readonly manifest: Readonly<Record<string, string | number | boolean | null>>;
  readonly report: Report;
  /** How many of its episodes carry each label. */
  readonly labelled: Readonly<Record<string, number>>;
}

export interface EpisodeView extends EpisodeResult {
  /** The run's id. */
  readonly run: string;
  /** From 0. */
  readonly repeat: number;
  readonly error: string | null;
  /** Without the blind ones that are not revealed yet. */
  readonly labels: readonly Label[];
  /** For a failure, likeliest first. */
  readonly suggestions: readonly {
    readonly mode: FailureMode | 'none';
    readonly step: number | null;
  }[];
  /** What attribution found, if it is done. */
  readonly cause: Cause | null;
  /** For a fork: the episode that it branched from, the first step that it played itself, and what it changed. */
  readonly parent: string | null;
  readonly forkStep: number | null;
  readonly fork: Fork | null;
}

/** What there is to draw of an episode, or of a plan that was never stored. */
export interface Recording {
  readonly id: string;
  readonly definition: Task;
  readonly sceneHash: string;
  readonly maxSteps: number;
  readonly goal: readonly ClauseOutline[];
  readonly start: Snapshot & { readonly state: WorldState };
  readonly steps: readonly Step[];
}

/** All that a replay needs but the scene and the model calls, which are fetched on their own. */
export interface Replay extends Omit<EpisodeView, 'steps'>, Recording {
  readonly runName: string;
  /** The model, or else the agent. */
  readonly player: string;
  readonly privileged: boolean;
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

export interface WorkspaceView {
  readonly version: string;
  readonly database: string;
  /** The other databases that were opened, latest first. */
  readonly recent: readonly string[];
  /** Who a label is from unless it says otherwise. */
  readonly author: string;
}

export interface TaskCheck {
  readonly ok: boolean;
  /** The tasks that were proved, each with the length of its plan. */
  readonly proved: readonly {
    readonly id: string;
    readonly steps: number;
    readonly crossRoom: boolean;
  }[];
  /** One line for each fault: the file, the place and the cause. */
  readonly problems: readonly string[];
}

export interface Generation {
  readonly tasks: readonly Task[];
  readonly rejects: readonly {
    readonly scenario: number;
    readonly instruction: string | null;
    readonly reason: string;
  }[];
  /** Why the endpoint stopped it early. The tasks proved until then are kept. */
  readonly error: string | null;
}

export interface QueueEntry {
  readonly task: Task;
  readonly status: 'pending' | 'accepted' | 'needs_revision' | 'discarded';
  /** From 1. Each revision adds one. */
  readonly version: number;
  /** On this and earlier versions, oldest first. */
  readonly verdicts: readonly (TaskVerdict & { readonly version: number })[];
}

/** Each interval runs from every episode being as short as its plan to every one reaching the step limit. */
export interface Estimate {
  readonly name: string;
  readonly episodes: number;
  readonly steps: Interval;
  readonly tokensPerStep: number;
  readonly tokens: Interval;
  /** In US dollars. Null if a model's price is unknown. */
  readonly cost: Interval | null;
  /** Those of the first task's first step. */
  readonly prompts: readonly (Pick<ModelCall, 'probe' | 'messages'> & {
    readonly hasImage: boolean;
  })[];
}

export interface KeysView {
  /** The endpoints that have a key saved. */
  readonly addresses: readonly string[];
  /** Whether the keys outlast this process, in the system's keychain. */
  readonly isLasting: boolean;
}

export interface ReviewView {
  readonly id: string;
  readonly name: string;
  readonly seed: number;
  readonly size: number;
  /** How many episodes each person has labelled blind. */
  readonly authors: readonly { readonly author: string; readonly done: number }[];
  /** Episodes that two people have labelled, and that are not revealed yet. */
  readonly toReveal: number;
  /** One for each two people, over the revealed episodes that both labelled. */
  readonly agreements: readonly Agreement[];
  /** One for each person, between their blind tags and the likeliest suggestions. */
  readonly withSuggestions: readonly Agreement[];
  /** The revealed episodes on which they differ, with every blind and settled label. */
  readonly disagreements: readonly EpisodeView[];
}

export interface SearchHit {
  readonly where: 'instruction' | 'summary' | 'note';
  readonly run: string;
  readonly runName: string;
  /** Null for a run's note. */
  readonly episode: string | null;
  readonly task: string | null;
  readonly step: number | null;
  readonly text: string;
}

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

export interface PromptTest {
  /** The answer that the episode got, if it is stored. */
  readonly stored: ModelCall | null;
  readonly tried: ModelCall;
}

export interface ActionOutline extends Pick<Action, 'target' | 'description'> {
  readonly name: ActionName;
}
