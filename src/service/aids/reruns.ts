/** Aided reruns are forks from step 1 with a task of their own. One run holds all those of a run's failures. */
import type { AidedRerun } from '../../analysis/aids/effects';
import { aidName } from '../../analysis/aids/words';
import { isScored } from '../../analysis/outcome';
import { forkOf, type EpisodeRow, type Fork } from '../../records/episode';
import { specOf, type RunRow } from '../../records/run';
import type { StoredStep } from '../../records/step';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { forksOf, insertFork, setForkTask } from '../../store/forks';
import { runsFrom } from '../../store/runs';
import { insertSteps } from '../../store/steps';
import { isPlayedByProtocol } from '../../agents/registry';
import { freezeSetup } from '../execution/frozen';
import { goalStatusOf, snapshotOf } from '../execution/snapshot';
import type { Planned } from './plan';

export function aidedRunOf(db: Connection, origin: RunRow): RunRow | undefined {
  return runsFrom(db, origin.id).find((each) => specOf(each).isAided);
}

export function findAided(
  db: Connection,
  { failure, aid, draw, part }: Planned,
): EpisodeRow | undefined {
  return forksOf(db, failure.id).find((row) => {
    const fork = forkOf(row);
    return fork?.aid === aid && fork.wording === draw && fork.part === part;
  });
}

function storeLead(db: Connection, episode: string, { simulation, lead }: Planned): void {
  let state = simulation.start;
  const steps = lead.map((command, place): StoredStep => {
    const { state: after, ...result } = simulation.step(state, command);
    state = after;
    return {
      ...command,
      ...result,
      ...snapshotOf(simulation, state, simulation.observe(state, place + 1)),
      index: place + 1,
      summary: null,
      targetRoom: null,
      tokens: 0,
      agentState: null,
      missed: [],
      invented: [],
    };
  });
  insertSteps(db, episode, steps, goalStatusOf(simulation, state));
}

/** Gives its id. Call it within a write. */
export function addAided(db: Connection, run: RunRow, planned: Planned): string {
  const { failure, simulation, lead, aid, draw, part, parts } = planned;
  const title = [
    aidName(aid).toLowerCase(),
    parts > 1 && `part ${part} of ${parts}`,
    draw > 1 && `rerun ${draw}`,
  ];
  const fork: Fork = {
    home: failure.run,
    title: title.filter(Boolean).join(', '),
    aid,
    part,
    parts,
    wording: draw,
    ...(lead.length > 0 && { foreign: lead.length }),
  };
  const id = insertFork(db, {
    run: run.id,
    parent: failure.id,
    forkStep: 1,
    fork: JSON.stringify(fork),
    tokens: 0,
    refusals: 0,
    cost: isPlayedByProtocol(run) ? null : 0,
    goalShare: null,
    sideEffects: null,
  });
  setForkTask(db, {
    id,
    ...freezeSetup(db, run, simulation, failure.scene),
    instruction: simulation.task.instruction,
    planSteps: simulation.task.requiredActions?.length ?? failure.planSteps,
    // Every arm of a draw gets the same random numbers.
    repeat: failure.repeat + draw - 1,
  });
  if (lead.length > 0) storeLead(db, id, planned);
  return id;
}

export function aidedReruns(db: Connection, run: RunRow): AidedRerun[] {
  const rows = listEpisodes(db, run.id).map((row) => ({ row, fork: forkOf(row) }));
  const grouped = Map.groupBy(rows, ({ row, fork }) =>
    [row.parent, fork?.aid, fork?.wording].join(' '),
  );
  return [...grouped.values()].flatMap((own): AidedRerun | [] => {
    const [{ row, fork } = {}] = own;
    if (!row?.parent || !fork?.aid) return [];
    const outcomes = own.map((each) => each.row.outcome).filter(isScored);
    return {
      failure: row.parent,
      task: row.task,
      aid: fork.aid,
      draw: fork.wording ?? 1,
      episodes: own.map((each) => each.row.id),
      rescued:
        outcomes.length === fork.parts ? outcomes.every((outcome) => outcome === 'success') : null,
    };
  });
}
