/** An episode that is played in memory. It is never mutated, so a copy costs nothing. */
import type { Outcome } from '../../analysis/outcome';
import { mean } from '../../analysis/statistics';
import { formatCommand } from '../../sim/actions/command';
import { expertAction } from '../../sim/expert/expert';
import { glimpseOf, Knowledge, type Glimpse } from '../../sim/expert/knowledge';
import type { Simulation } from '../../sim/simulation';
import { nextAction } from '../../sim/solver/solver';
import type { WorldState } from '../../sim/world/state';
import { outcomeAt } from '../execution/ending';
import { clausesMet } from '../execution/snapshot';
import { readAction, type SentAction } from './action';
import { packed } from './packed';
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
  /** The observation's fields that never change. Only the first timestep has them. */
  readonly constants?: object;
  readonly observation: object;
  readonly reward: number;
  readonly info: object;
}

interface Truth {
  readonly task: string;
  readonly goalShare: number;
  readonly stepsToGo: number | undefined;
  readonly teacher: string | null | undefined;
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

function truthOf(rollout: Rollout, { stepsToGo }: Standing): Truth {
  const { settings, simulation, state, outcome } = rollout;
  return {
    task: simulation.task.id,
    goalShare: mean(clausesMet(simulation, state).map(Number)) ?? 1,
    stepsToGo,
    teacher: settings.teacher === null ? undefined : outcome ? null : teacherAction(rollout),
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
  const { instruction, inventory } = observation;
  const [briefing, text] = settings.text ? [briefingOf(observation), textOf(observation)] : [];
  return [
    rollout,
    {
      constants: { instruction, inventory, briefing },
      observation: packed(observation, simulation.situation(state), settings.admissible, text),
      reward: 0,
      info: truthOf(rollout, gauge(state)),
    },
  ];
}

/** Fields are named and not spread, which is several times faster. */
export function stepRollout(before: Rollout, sent: SentAction): [Rollout, Timestep] {
  const { settings, simulation, gauge } = before;
  const command = readAction(sent);
  const { state, ok, reason, message, delta } = simulation.act(before.state, command);
  const actions = [...before.actions, sent];
  const index = actions.length;
  const glimpses =
    settings.teacher === 'expert'
      ? [...before.glimpses, glimpseOf(simulation, state, command)]
      : before.glimpses;
  const standing = gauge(state);
  const paid = Math.max(before.paid, standing.progress);
  const outcome = outcomeAt(simulation, state, index);
  const rollout = { settings, simulation, gauge, state, actions, glimpses, paid, outcome };

  const observation = simulation.observe(state, index);
  const text = settings.text
    ? textOf(
        observation,
        { ...command, ok, reason, message, delta, index, summary: null, targetRoom: null },
        command.problem,
      )
    : undefined;
  const { task, goalShare, stepsToGo, teacher } = truthOf(rollout, standing);
  const success = outcome === 'success';
  return [
    rollout,
    {
      observation: packed(observation, simulation.situation(state), settings.admissible, text),
      reward: paid - before.paid,
      info: { ok, reason, message, delta, success, outcome, task, goalShare, stepsToGo, teacher },
    },
  ];
}
