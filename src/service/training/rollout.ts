/** An episode that is played in memory. It is never mutated, so a copy costs nothing. */
import type { Outcome } from '../../analysis/outcome';
import { mean } from '../../analysis/statistics';
import { formatCommand } from '../../sim/actions/command';
import { expertAction } from '../../sim/expert/expert';
import { glimpseOf, Knowledge, type Glimpse } from '../../sim/expert/knowledge';
import type { Simulation } from '../../sim/simulation';
import { nextAction } from '../../sim/solver/solver';
import type { Observation } from '../../sim/world/observation';
import type { WorldState } from '../../sim/world/state';
import { outcomeAt } from '../execution/ending';
import { clausesMet } from '../execution/snapshot';
import { admissibleIn, located } from '../protocol/sight';
import { readAction, type SentAction } from './action';
import type { Settings } from './requests';
import { gaugeFor, type Gauge, type Standing } from './reward';
import { briefingOf, textOf } from './text';

export interface Rollout {
  readonly settings: Settings;
  readonly simulation: Simulation;
  readonly gauge: Gauge;
  readonly state: WorldState;
  readonly actions: readonly SentAction[];
  /** What the expert would know. Empty unless it is the teacher. */
  readonly glimpses: readonly Glimpse[];
  /** The progress that has been paid for. */
  readonly paid: number;
  readonly outcome: Outcome | null;
}

/** What the agent is given. The goal shows in `reward` and `info` alone. */
export interface Timestep {
  /** After the first, it lacks the fields that never change. */
  readonly observation: object;
  readonly reward: number;
  readonly info: object;
}

function teacherAction({ settings, simulation, state, glimpses }: Rollout): string | null {
  const asExpert = (): ReturnType<typeof expertAction> => {
    const knowledge = new Knowledge(simulation);
    for (const glimpse of glimpses) knowledge.learn(glimpse);
    return expertAction({ simulation, state, knowledge });
  };
  const command = settings.teacher === 'expert' ? asExpert() : nextAction(simulation, state);
  return command && formatCommand(command);
}

function shown({ settings, simulation, state }: Rollout, observation: Observation): object {
  const admissible = settings.admissible ? admissibleIn(observation) : undefined;
  return { ...located({ observation, state, simulation }), admissible };
}

function infoOf(rollout: Rollout, { stepsToGo }: Standing): object {
  const { settings, simulation, state, outcome } = rollout;
  return {
    task: simulation.task.id,
    goalShare: mean(clausesMet(simulation, state).map(Number)) ?? 1,
    stepsToGo,
    ...(settings.teacher && { teacher: outcome ? null : teacherAction(rollout) }),
  };
}

export function startRollout(simulation: Simulation, settings: Settings): [Rollout, Timestep] {
  const { start: state } = simulation;
  const gauge = gaugeFor(simulation, settings.reward);
  const rollout = {
    settings,
    simulation,
    gauge,
    state,
    actions: [],
    glimpses: [],
    paid: 0,
    outcome: null,
  };
  const observation = simulation.observe(state, 0);
  const words = settings.text && { briefing: briefingOf(observation), text: textOf(observation) };
  return [
    rollout,
    {
      observation: { ...shown(rollout, observation), ...words },
      reward: 0,
      info: infoOf(rollout, gauge(state)),
    },
  ];
}

export function stepRollout(before: Rollout, sent: SentAction): [Rollout, Timestep] {
  const { settings, simulation } = before;
  const { problem, ...command } = readAction(sent);
  const { state, ok, reason, message, delta } = simulation.act(before.state, command);
  const index = before.actions.length + 1;
  const standing = before.gauge(state);
  const outcome = outcomeAt(simulation, state, index);
  const rollout: Rollout = {
    ...before,
    state,
    actions: [...before.actions, sent],
    glimpses:
      settings.teacher === 'expert'
        ? [...before.glimpses, glimpseOf(simulation, state, command)]
        : [],
    paid: Math.max(before.paid, standing.progress),
    outcome,
  };

  const observation = simulation.observe(state, index);
  const feedback = { ok, reason, message, delta };
  const step = { ...command, ...feedback, index, summary: null, targetRoom: null };
  return [
    rollout,
    {
      observation: {
        ...shown(rollout, observation),
        instruction: undefined,
        inventory: undefined,
        text: settings.text ? textOf(observation, step, problem) : undefined,
      },
      reward: rollout.paid - before.paid,
      info: {
        ...feedback,
        success: outcome === 'success',
        outcome,
        ...infoOf(rollout, standing),
      },
    },
  ];
}
