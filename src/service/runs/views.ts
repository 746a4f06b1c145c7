import type { Comparison } from '../../analysis/comparison';
import type { Flips } from '../../analysis/flips';
import type { Gate } from '../../analysis/gate';
import type { Report } from '../../analysis/metrics';
import type { NamedRun, Rerun } from '../../analysis/rerun-words';
import type { Interval } from '../../analysis/statistics';
import type { Wait } from '../../base/wait';
import type { ModelCall } from '../../models/call';
import type { Manifest } from '../../records/manifest';
import type { PromptCacheUse } from '../../store/spending';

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
  /** It is `running`, but waits for an earlier run of its study to end. */
  readonly isQueued: boolean;
  /** Forks or reruns of its episodes are being played. Pausing or cancelling it reaches them too. */
  readonly isForking: boolean;
  /** Why it is paused, or is pausing while its calls in flight return. */
  readonly pause: string | null;
  /** The calls, its forks' too, that are slow or are to be tried again. Those that have met an error come first. */
  readonly waits: readonly Wait[];
  /** Since when its steps have been waiting for another program to unlock the database, in milliseconds since 1970. */
  readonly lockedSince: number | null;
  /** What has been paid for, failed attempts included, and the caps on that. A study's runs share their caps. */
  readonly spent: {
    readonly tokens: number;
    readonly cost: number;
    readonly tokenCap: number | null;
    readonly costCap: number | null;
  };
  /** Some of its answers have no known cost, so `spent.cost` is only a part of what was paid. */
  readonly hasUnknownCost: boolean;
  /** Null if its providers reported no cached tokens. */
  readonly promptCache: PromptCacheUse | null;
  /** The shards that it holds, if it lacks some. */
  readonly shards: { readonly held: readonly number[]; readonly count: number } | null;
  /** What it met that a reader of its results must know, such as a refused parameter. */
  readonly warnings: readonly string[];
  /** Null unless its tasks are another run's failures. */
  readonly rerun: Rerun | null;
  /** The run whose actions it holds, judged by newer tasks. */
  readonly rescoredFrom: NamedRun | null;
  /** For an imported run: what playing it or its forks would do, that the user has not allowed yet. */
  readonly untrusted: readonly string[];
  /** All its episodes, and those of them that have ended in a score or an error. */
  readonly total: number;
  readonly ended: number;
  /** From 0 to 1. An episode under way counts by the share of its steps that it has used, and an adaptive run by its budget. */
  readonly progress: number;
  /** Steps stored so far. */
  readonly steps: number;
  /** The latest error of an episode that is in `error`. */
  readonly lastError: string | null;
  /** What the run froze, flattened for display and comparison: seed, limits, endpoint, prompt hashes. */
  readonly manifest: Manifest;
  readonly report: Report;
  /** How many of its episodes carry each label. */
  readonly labelled: Readonly<Record<string, number>>;
}

export interface ComparisonView extends Comparison {
  readonly a: RunView;
  readonly b: RunView;
  readonly flipped: Flips;
  /** Why the gap proves no gain, if one run played only the other's failures. */
  readonly bias: string | null;
  /** Null unless `failIfWorse` was given. */
  readonly gate: Gate | null;
  /** Where the two manifests differ. */
  readonly differences: readonly { readonly key: string; readonly a: string; readonly b: string }[];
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
