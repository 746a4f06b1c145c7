/** Where an outside agent's episode is stored: in its run, or as a fork in a run of its own. */
import { EXTERNAL, isPlayedByProtocol } from '../../agents/registry';
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import { forkOf } from '../../records/episode';
import {
  bareAgent,
  failuresOf,
  specOf,
  storedSpec,
  type FailuresOf,
  type RunRow,
} from '../../records/run';
import { runNameSchema } from '../../records/settings/table';
import { DEFAULT_LIMITS, type Limits } from '../../sim/rules';
import type { Connection } from '../../store/connection';
import { findRun, updateSpec } from '../../store/runs';
import { freezeEpisodes } from '../execution/frozen';
import { createRun, type NewRun } from '../execution/new-run';
import { requirePlayable } from '../execution/playable';
import { requireSameRules } from '../execution/rules-version';
import { branch, createDerivedRun } from '../forks/branch';
import { forkPoint } from '../forks/fork-point';

export interface Entry {
  readonly run: RunRow;
  readonly episode: string;
}

/** Stores the episode, once all that takes time has been checked. Call it within a write. */
export type Enter = () => Entry;

function outsideSpec(limits: Limits): NewRun['spec'] {
  return { ...bareAgent(EXTERNAL), tasks: null, seed: null, concurrency: null, repeats: 1, limits };
}

export function runName(name: unknown): string {
  const parsed = runNameSchema.safeParse(name).data;
  if (!parsed)
    throw new InputError('A run needs a name, of one line and at most 200 characters.', 'name');
  return parsed;
}

/** The run of that name, if it exists and outside agents may add to it. */
export function joinableRun(
  db: Connection,
  sent: unknown,
): { name: string; run: RunRow | undefined } {
  const name = runName(sent);
  const run = findRun(db, name);
  if (!run) return { name, run };
  if (!isPlayedByProtocol(run))
    throw new InputError(
      `"${name}" is a run of the ${run.agent} agent. Choose another name.`,
      'name',
    );
  if (run.origin !== null)
    throw new InputError(`"${name}" holds a fork. Choose another name.`, 'name');
  requirePlayable(run);
  requireSameRules(run);
  return { name, run };
}

/** Second tries of its own failures would raise a run's score. */
export function requireOtherRun(run: RunRow | undefined, failed: FailuresOf | undefined): void {
  if (run && run.id === failed?.id)
    throw new InputError(
      `The failures of "${run.name}" cannot be rerun into that same run. Choose another name.`,
      'name',
    );
}

/** From its first episode that was chosen by a failure, a run is reported as a rerun. */
function markAsRerun(db: Connection, run: RunRow, failed: FailuresOf | undefined): void {
  requireOtherRun(run, failed);
  if (failed && !failuresOf(run))
    updateSpec(db, { ...run, config: storedSpec({ ...specOf(run), failuresOf: failed }) });
}

export function taskEntry(
  db: Connection,
  name: string,
  task: ProvedTask,
  failed?: FailuresOf,
): Enter {
  return () => {
    const run =
      joinableRun(db, name).run ?? createRun(db, { name, spec: outsideSpec(DEFAULT_LIMITS) });
    markAsRerun(db, run, failed);
    const [episode = ''] = freezeEpisodes(db, run, [task]);
    return { run, episode };
  };
}

/** The agent's name only titles the fork, which counts in no run's metrics. */
export function forkEntry(
  db: Connection,
  name: string,
  { episode, step }: { readonly episode: string; readonly step: number },
): Enter {
  const { parent, origin } = forkPoint(db, episode, step);
  const home = forkOf(parent)?.home ?? origin.id;
  return () => {
    const spec = outsideSpec(specOf(origin).limits);
    const run = createDerivedRun(db, origin, { home, word: 'fork', spec });
    return {
      run,
      episode: branch(db, run, parent, step, { home, title: name, foreign: step - 1 }),
    };
  };
}
