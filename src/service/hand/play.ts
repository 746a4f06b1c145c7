/** A person's episodes. Each action is stored by itself, so one can be left and taken up at any time. */
import { HUMAN, isPlayedByHand } from '../../agents/registry';
import { isScored } from '../../analysis/outcome';
import type { ProvedTask } from '../../authoring/prove-task';
import { InputError } from '../../base/errors';
import type { EpisodeRow } from '../../records/episode';
import { bareAgent, type RunRow } from '../../records/run';
import { frozenLimits, type AskedLimits } from '../../records/settings/limits';
import type { Command } from '../../sim/actions/command';
import { stateAfter, type WorldState } from '../../sim/world/state';
import type { Connection } from '../../store/connection';
import { reopenEpisodes } from '../../store/episodes';
import { getEpisode, getRun } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { freezeEpisodes, frozenSimulation } from '../execution/frozen';
import { Lease } from '../execution/lease';
import { createRun } from '../execution/new-run';
import { requirePlayable } from '../execution/playable';
import { requireSameRules } from '../execution/rules-version';
import { failuresIn, type Selection } from '../tasks/select';
import type { Workspace } from '../workspace/workspace';
import type { HandTurn } from './views';

export function startHandRun(
  db: Connection,
  { name, tasks, only, ...limits }: { name: string } & Selection & AskedLimits,
  proved: readonly ProvedTask[],
): RunRow {
  return db.write(() => {
    const run = createRun(db, {
      name,
      spec: {
        ...bareAgent(HUMAN),
        tasks,
        only,
        failuresOf: failuresIn({ db }, { tasks, only }),
        seed: null,
        concurrency: null,
        repeats: 1,
        ...frozenLimits(limits, proved),
      },
    });
    freezeEpisodes(db, run, proved);
    return run;
  });
}

function handRunOf(db: Connection, episode: EpisodeRow): RunRow {
  const run = getRun(db, episode.run);
  if (!isPlayedByHand(run)) throw new InputError(`"${run.name}" is not played by hand.`);
  requireSameRules(run);
  return run;
}

/** The rest would give the goal or an obstacle away. */
function drawable({ pose, holding, highlighted, objects }: WorldState): WorldState {
  return { pose, holding, highlighted, objects, progress: {} };
}

export function look(db: Connection, reference: string): HandTurn {
  const episode = getEpisode(db, reference);
  const simulation = frozenSimulation(db, handRunOf(db, episode), episode);
  const steps = listSteps(db, episode.id);
  const state = stateAfter(simulation.start, steps);
  return {
    episode: episode.id,
    parent: episode.parent,
    forkStep: episode.forkStep,
    outcome: episode.outcome,
    sceneHash: episode.scene,
    observation: simulation.observe(state, steps.length),
    before: drawable(stateAfter(simulation.start, steps.slice(0, -1))),
    state: drawable(state),
    history: steps.map(({ index, action, target, ok, message, route, patch }) => ({
      index,
      action,
      target,
      ok,
      message,
      route,
      ...(patch.challenge && { messages: patch.challenge.messages }),
    })),
  };
}

/** A null command gives the episode up. */
export function act(
  { db, runner }: Workspace,
  reference: string,
  command: Command | null,
  seen?: number,
): HandTurn {
  db.write(() => {
    const episode = getEpisode(db, reference);
    const run = handRunOf(db, episode);
    requirePlayable(run);
    if (isScored(episode.outcome)) throw new InputError('The episode has ended.');
    if ((seen ?? episode.steps) !== episode.steps)
      throw new InputError(
        'The episode has gone on in another window, so that action was not taken.',
      );
    reopenEpisodes(db, run.id);
    const lease = new Lease(db, run.id);
    try {
      const session = runner.openSession(run, episode, lease);
      if (command) session.take(command);
      else session.end('abandoned');
    } finally {
      lease.release();
    }
  });
  return look(db, reference);
}
