/** Stores a fork. It lives in a run of its own, which says who plays it and keeps it out of its parent's metrics. */
import { isPlayedByHand } from '../../agents/registry';
import { sum } from '../../analysis/statistics';
import type { EpisodeRow, Fork } from '../../records/episode';
import type { RunRow } from '../../records/run';
import { stateAfter } from '../../sim/world/state';
import type { Connection } from '../../store/connection';
import { insertFork } from '../../store/forks';
import { getRun } from '../../store/lookup';
import { findRun } from '../../store/runs';
import { listSteps } from '../../store/steps';
import { frozenSimulation } from '../execution/frozen';
import { createRun, type NewRun } from '../execution/new-run';
import { goalStatusOf } from '../execution/snapshot';

/** Named after its home run, with the first number that is free. Call it within a write. */
export function createDerivedRun(
  db: Connection,
  origin: RunRow,
  { home, word, spec }: { readonly home: string; readonly word: string } & Pick<NewRun, 'spec'>,
): RunRow {
  const stem = `${getRun(db, home).name.slice(0, 150).toWellFormed()}/${word}`;
  let number = 1;
  while (findRun(db, `${stem}-${number}`)) number++;
  return createRun(db, { name: `${stem}-${number}`, spec, origin: origin.id });
}

/** Adds a fork that takes `step` anew to a run, and gives its id. Call it within a write. */
export function branch(
  db: Connection,
  run: RunRow,
  parent: EpisodeRow,
  step: number,
  fork: Fork,
): string {
  const shared = listSteps(db, parent.id, step);
  const simulation = step > 1 ? frozenSimulation(db, run, parent) : undefined;
  const standing = simulation
    ? goalStatusOf(simulation, stateAfter(simulation.start, shared))
    : { goalShare: null, sideEffects: null };
  const tokens = shared.map((each) => each.tokens);
  return insertFork(db, {
    run: run.id,
    parent: parent.id,
    forkStep: step,
    fork: JSON.stringify(fork),
    tokens: tokens.every((count) => count !== null) ? sum(tokens) : null,
    refusals: shared.filter(({ ok }) => !ok).length,
    cost: isPlayedByHand(run) ? null : 0,
    ...standing,
  });
}
