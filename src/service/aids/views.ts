import type { AidedRerun, AidEffect } from '../../analysis/aids/effects';
import type { Finding } from '../../analysis/findings/findings';
import type { RunView } from '../runs/views';

export interface AidedFinding extends Pick<
  Finding,
  'number' | 'key' | 'stage' | 'reason' | 'title' | 'episodes'
> {
  /** Those that were tried on any of its failures. */
  readonly aids: readonly AidEffect[];
}

export interface AidReport {
  /** The run that holds the reruns, if there are any. It is paused, stopped and resumed as any other. */
  readonly reruns: RunView | null;
  readonly overall: readonly AidEffect[];
  readonly findings: readonly AidedFinding[];
  readonly episodes: readonly AidedRerun[];
}

export interface AidStart {
  readonly reruns: RunView | null;
  /** The episodes of the request that have no score yet. An outside agent plays them with `resume`. */
  readonly waiting: readonly { readonly episode: string; readonly isBegun: boolean }[];
}
