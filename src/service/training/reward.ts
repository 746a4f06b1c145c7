/**
 * A reward pays the rise of the episode's best progress so far, from 0 at the start to 1 at success. Progress that is undone
 * and made again is not paid twice, so nothing can be farmed at any discount, and only a success returns 1.
 */
import type { Simulation } from '../../sim/simulation';
import { stepCounter } from '../../sim/solver/steps-to-go';
import type { WorldState } from '../../sim/world/state';
import { clausesMet } from '../execution/snapshot';
import type { Settings } from './requests';

export interface Standing {
  readonly progress: number;
  /** Only under the reward that counts them, and while the solver has a plan. */
  readonly stepsToGo?: number;
}

export type Gauge = (state: WorldState) => Standing;

/** Meeting every clause need not be a success: a challenge task must also be ended. So the ending counts as one clause more. */
function clauseGauge(simulation: Simulation): Gauge {
  return (state) => {
    const met = clausesMet(simulation, state);
    const count = met.filter(Boolean).length;
    const isEndingLeft = !!state.challenge || count === met.length;
    return { progress: count / (met.length + Number(isEndingLeft)) };
  };
}

function stepGauge(simulation: Simulation): Gauge {
  const counter = stepCounter(simulation);
  const count = (state: WorldState): number | null => {
    const counting = counter(state);
    for (;;) {
      const { done, value } = counting.next();
      if (done) return value;
    }
  };
  const atStart = count(simulation.start);
  return (state) => {
    const stepsToGo = count(state);
    if (stepsToGo === null) return { progress: 0 };
    return { progress: atStart ? 1 - stepsToGo / atStart : 0, stepsToGo };
  };
}

const GAUGES: Readonly<Record<Settings['reward'], (simulation: Simulation) => Gauge>> = {
  success: () => () => ({ progress: 0 }),
  clauses: clauseGauge,
  steps_to_go: stepGauge,
};

/** The step that breaks a rule, or ends the episode wrongly, earns nothing. */
export function gaugeFor(simulation: Simulation, reward: Settings['reward']): Gauge {
  const gauge = GAUGES[reward](simulation);
  return (state) => {
    const ending = simulation.endingOf(state);
    if (ending === null) return gauge(state);
    return ending === 'success' ? { ...gauge(state), progress: 1 } : { progress: 0 };
  };
}
