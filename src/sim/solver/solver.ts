/**
 * The solver knows the goal and the state, but acts only through the agent's actions. Its next action
 * depends on the state alone, so taking a plan's first action leaves exactly the rest of that plan.
 */
import { memo } from '../../base/memo';
import type { Command } from '../actions/command';
import { standingPoint } from '../geometry/vector';
import { isDue } from '../goal/progress';
import { MOST_STEPS } from '../rules';
import type { Simulation } from '../simulation';
import { roomAt } from '../world/frames';
import type { ObjectStates, WorldState } from '../world/state';
import { nextCommand } from './approach';
import { challengeAction, challengeIntent } from './challenge/policy';
import { cheapestIntent } from './cheapest';
import { wantedClauses, type Intent } from './intents';
import { largestFirstIntent } from './largest-first';
import { nearestIntent } from './nearest';
import { stateKey } from './state-key';

/** A goal of up to this many clauses is searched for its cheapest plan. */
const MOST_SEARCHED = 6;

/** With more clauses open at once, the search is sure to give up. */
const WIDEST_SEARCHED = 16;

type Strategy = (simulation: Simulation, state: WorldState, room: string) => Intent | null;

interface PlanStep {
  readonly command: Command;
  readonly after: WorldState;
}

/** A move leaves `objects` as it was, so the steps towards one intent share one answer. */
function remembering(strategy: Strategy): Strategy {
  const answersFor = memo((_: Simulation) =>
    memo((__: ObjectStates) => new Map<string, Intent | null>()),
  );
  return (simulation, state, room) => {
    const answers = answersFor(simulation)(state.objects);
    const key = JSON.stringify([room, state.progress]);
    if (!answers.has(key)) answers.set(key, strategy(simulation, state, room));
    return answers.get(key) ?? null;
  };
}

const CHEAPEST = remembering(cheapestIntent);
const NEAREST = remembering(nearestIntent);
const LARGEST_FIRST = remembering(largestFirstIntent);

function actionBy(strategy: Strategy, simulation: Simulation, state: WorldState): Command | null {
  if (state.challenge) return challengeAction(simulation, state);
  const intent = strategy(
    simulation,
    state,
    roomAt(simulation.scene, standingPoint(state.pose)).id,
  );
  return intent && nextCommand(simulation.situation(state), intent);
}

function stepBy(strategy: Strategy, simulation: Simulation, state: WorldState): PlanStep | null {
  const command = actionBy(strategy, simulation, state);
  const after = command && simulation.after(state, command);
  return after && !('reason' in after) ? { command, after } : null;
}

function planBy(strategy: Strategy, simulation: Simulation, from: WorldState): Command[] | null {
  const plan: Command[] = [];
  const seen = new Set<string>();
  for (let state = from; !simulation.isSuccess(state);) {
    const step = plan.length < MOST_STEPS ? stepBy(strategy, simulation, state) : null;
    // A state that comes again would come for ever.
    const key = stateKey(simulation, state);
    if (!step || seen.has(key)) return null;
    seen.add(key);
    plan.push(step.command);
    state = step.after;
  }
  return plan;
}

/**
 * One strategy serves a task from every state. A long goal takes the nearest errand first, unless that fails
 * to meet it in time and the search does better, or runs out of space and placing large things first does not.
 */
const choiceFor = memo(
  (simulation: Simulation): { strategy: Strategy; plan?: Command[] | null } => {
    const { goal, start, limits } = simulation;
    if (start.challenge) return { strategy: challengeIntent };
    if (goal.clauses.length <= MOST_SEARCHED) return { strategy: CHEAPEST };
    const plan = planBy(NEAREST, simulation, start);
    const isInTime = !!plan && plan.length <= limits.maxSteps;
    const width = wantedClauses(goal, start.progress).filter((clause) =>
      isDue(goal, clause, start.progress),
    ).length;
    const searched =
      isInTime || width > WIDEST_SEARCHED ? null : planBy(CHEAPEST, simulation, start);
    if (searched && searched.length < (plan?.length ?? Infinity))
      return { strategy: CHEAPEST, plan: searched };
    const packed = plan ? null : planBy(LARGEST_FIRST, simulation, start);
    return packed ? { strategy: LARGEST_FIRST, plan: packed } : { strategy: NEAREST, plan };
  },
);

export function nextIntent(simulation: Simulation, state: WorldState, room: string): Intent | null {
  return choiceFor(simulation).strategy(simulation, state, room);
}

/** Null if the goal is met already, or if the solver gives up. */
export function nextAction(simulation: Simulation, state: WorldState): Command | null {
  return actionBy(choiceFor(simulation).strategy, simulation, state);
}

/** The next action with the state that it leads to. Null if there is none, or it is refused. */
export function nextStep(simulation: Simulation, state: WorldState): PlanStep | null {
  return stepBy(choiceFor(simulation).strategy, simulation, state);
}

/** A plan from this state, whose length is the steps to go. Null if the solver gives up, which proves nothing. */
export function solve(simulation: Simulation, from = simulation.start): Command[] | null {
  const { strategy, plan } = choiceFor(simulation);
  return from === simulation.start && plan !== undefined
    ? plan && [...plan]
    : planBy(strategy, simulation, from);
}
