/** The solver's next action in a challenge task. It too depends on the state alone. */
import { memo } from '../../../base/memo';
import type { Command } from '../../actions/command';
import { hasSeenWhy, obstaclesOf } from '../../challenge/obstacles';
import { ruleAgainst } from '../../challenge/rules';
import { questionsLeft } from '../../challenge/speech';
import { standingPoint } from '../../geometry/vector';
import { openClauses } from '../../goal/needs';
import { isMet } from '../../goal/progress';
import { listOf } from '../../goal/resolve-clause';
import type { Simulation } from '../../simulation';
import { getObject, roomAt } from '../../world/frames';
import type { ObjectStates, WorldState } from '../../world/state';
import { nextCommand } from '../approach';
import { contextOf, intentAt, type Intent } from '../intents';
import { nextErrand } from './errands';

/** There is no action for waiting, and a turn of 0° changes nothing but the clock. */
export const WAIT: Command = { action: 'turn_left', target: 0 };

/** The steps after which the rules or the world change by themselves, in order. */
const changesIn = memo(({ task: { events = [], rules = [] } }: Simulation): number[] =>
  [
    ...events.map(({ at }) => at ?? 0),
    ...rules.flatMap(({ never }) => never.flatMap(({ from = 1, until = 0 }) => [from - 1, until])),
  ].sort((a, b) => a - b),
);

/** Whether the passing of steps can still change anything. */
export function isTimed(simulation: Simulation, { challenge }: WorldState): boolean {
  return !!challenge && challenge.clock < (changesIn(simulation).at(-1) ?? 0);
}

/** Going to see the first thing that would show why the task cannot be done. */
function lookForObstacle(simulation: Simulation, state: WorldState): Intent | null {
  const condition = obstaclesOf(simulation)[0]?.when.find(
    ({ object }) => !state.challenge?.shown.includes(object),
  );
  if (!condition) return null;
  const [surface, another] = condition.not ? listOf(condition.on_top_of) : [];
  const sight = getObject(
    simulation.scene,
    another ? condition.object : (surface ?? condition.object),
  );
  return intentAt(contextOf(simulation, state), 'move_to', sight);
}

/** The object of a question that a rule demands before some open clause can be worked on. */
function questionDue(simulation: Simulation, state: WorldState): string | undefined {
  if (!simulation.task.answers || questionsLeft(simulation, state) <= 0) return undefined;
  for (const { id } of openClauses(simulation.goal, state.progress).flatMap(
    (each) => each.candidates,
  ))
    for (const action of ['pick_up', 'turn_on', 'turn_off', 'open', 'close']) {
      const [rule = -1, breach = -1] = ruleAgainst(simulation, state, { action, target: id }) ?? [];
      const conditions = simulation.task.rules?.[rule]?.never[breach]?.while;
      const unasked = conditions?.find(({ asked }) => asked === false);
      if (unasked) return unasked.object;
    }
  return undefined;
}

const errandsIn = memo((_: Simulation) =>
  memo((__: ObjectStates) => new Map<string, Intent | null>()),
);

/** A move leaves `objects` as it was, so the steps towards one intent share one answer. */
export function challengeIntent(
  simulation: Simulation,
  state: WorldState,
  room: string,
): Intent | null {
  if (obstaclesOf(simulation).length > 0) return lookForObstacle(simulation, state);
  const { clock = 0, asked } = state.challenge ?? {};
  const answers = errandsIn(simulation)(state.objects);
  const key = JSON.stringify([
    room,
    state.progress,
    asked,
    changesIn(simulation).findIndex((step) => step > clock),
  ]);
  if (!answers.has(key)) answers.set(key, nextErrand(simulation, state, room));
  return answers.get(key) ?? null;
}

export function challengeAction(simulation: Simulation, state: WorldState): Command | null {
  if (state.challenge?.ending) return null;
  if (hasSeenWhy(simulation, state)) return { action: 'cannot', target: null };
  const done = { action: 'done', target: null };
  const isPossible = obstaclesOf(simulation).length === 0;
  if (isPossible && isMet(simulation.goal, state.progress) && !ruleAgainst(simulation, state, done))
    return done;
  const question = isPossible ? questionDue(simulation, state) : undefined;
  if (question !== undefined) return { action: 'ask', target: question };
  const intent = challengeIntent(
    simulation,
    state,
    roomAt(simulation.scene, standingPoint(state.pose)).id,
  );
  if (intent) return nextCommand(simulation.situation(state), intent);
  return isTimed(simulation, state) ? WAIT : null;
}
