import { ContentError, InputError } from '../../base/errors';
import { hashOf } from '../../base/hash';
import { randomStream } from '../../base/seeding';
import { MOST_STEPS } from '../../sim/rules';
import type { Scene } from '../../sim/scene/scene';
import { Simulation } from '../../sim/simulation';
import { solve } from '../../sim/solver/solver';
import type { Rule } from '../../sim/task/challenge';
import type { Task } from '../../sim/task/task';
import type { Family } from '../../sim/task/tiers';
import { isCrossRoom } from '../cross-room';
import type { ProvedTask } from '../prove-task';
import { expertSteps, whyNoPair } from './admit';
import { draftAsk } from './ask';
import { draftChores } from './chores';
import { Dice, Misfit } from './dice';
import { Draft } from './draft';
import { draftEvents } from './events';
import { houseOf } from './house';
import { overlookedThing } from './out-of-view';
import { greeting } from './phrases';
import { draftRules } from './standing-rules';
import { draftStop } from './stop';

export interface ChallengeRequest {
  readonly scene: Scene;
  /** How a task names the scene. */
  readonly apartment: string;
  readonly family: Family;
  readonly level: number;
  readonly seed: number;
  /** Which of the seed's tasks, or pairs, from 0. */
  readonly index: number;
}

const DRAFTERS: Readonly<Record<Family, (draft: Draft, level: number) => void>> = {
  stop: draftStop,
  ask: draftAsk,
  rules: draftRules,
  events: draftEvents,
  chores: draftChores,
};

const MOST_DRAWS = 100;

/** An agent gets twice the expert's steps and these, so that it is never haste that a task tests. */
const EXTRA_STEPS = 30;

function instructionOf({ dice, house, opening, requests, notes }: Draft): string {
  const said = [...opening, ...requests].join(' ');
  const hasRoomNames = house.things.some(({ name, isUnique }) => !isUnique && said.includes(name));
  const naming = hasRoomNames ? ["When I call a thing by a room, that's where it starts out."] : [];
  const list = (lines: string[]): string =>
    lines.length > 2
      ? dice
          .shuffled(lines)
          .map((line) => `- ${line}`)
          .join('\n')
      : lines.join(' ');
  const heading =
    notes.length > 2 ? dice.one(['Keep these in mind:\n', 'A few notes:\n', 'House rules:\n']) : '';
  return [[greeting(dice), ...opening, ...naming].join(' '), list(requests), heading + list(notes)]
    .filter(Boolean)
    .join('\n\n');
}

/** Which twin is `a` is left to chance, so that neither the id nor the order tells. */
function tasksOf(draft: Draft, { apartment, family, level }: ChallengeRequest): Task[] {
  const { dice, house, goal, setUp, twin, rules, events, obstacles, answers } = draft;
  const instruction = instructionOf(draft);
  // Rules are numbered as they are read. Those that a message states come last.
  const placeOf = ({ text }: Rule): number => (instruction + text).indexOf(text);
  rules.sort((a, b) => placeOf(a) - placeOf(b));
  const parts = Object.entries({ answers, rules, events, obstacles }).filter(
    ([, entries]) => entries.length > 0,
  );
  const shared = {
    apartment,
    instruction,
    start: { room: dice.one(house.scene.rooms).id },
    goal,
    questions: 1,
    ...Object.fromEntries(parts),
  };
  const name = `C-${family}-${level}-${hashOf([house.scene.id, shared.instruction, shared.start, goal]).slice(0, 6)}`;
  const task = { tier: 'challenge', family, level, maxSteps: MOST_STEPS, ...shared } as const;
  if (!twin) return [{ id: name, ...task, initialStates: setUp }];
  return dice.shuffled([setUp, { ...setUp, ...twin }]).map((initialStates, index) => ({
    id: `${name}-${'ab'.charAt(index)}`,
    ...task,
    pair: name,
    initialStates,
  }));
}

function draw(request: ChallengeRequest, dice: Dice): ProvedTask[] {
  const { scene, apartment, family, level } = request;
  const draft = new Draft(houseOf(scene), dice);
  DRAFTERS[family](draft, level);
  const tasks = tasksOf(draft, request);
  const unlimited = tasks.map((task) => new Simulation(scene, task));
  const [overlooked] = unlimited.flatMap((simulation) => overlookedThing(simulation) ?? []);
  if (overlooked) throw new Misfit(`${overlooked} could be overlooked where it lies.`);
  const steps = unlimited.map((simulation) => {
    const result = expertSteps(simulation);
    if (typeof result === 'string') throw new Misfit(result);
    return result;
  });
  const unfair = unlimited.length > 1 && whyNoPair(unlimited);
  if (unfair) throw new Misfit(unfair);
  const maxSteps = Math.min(
    MOST_STEPS,
    10 * Math.ceil((2 * Math.max(...steps) + draft.spareSteps + EXTRA_STEPS) / 10),
  );
  return unlimited.map((simulation) => {
    const plan = solve(simulation);
    if (!plan || plan.length > maxSteps) throw new Misfit('The solver gives up on it.');
    const task = {
      ...simulation.task,
      maxSteps,
      verification: 'solver' as const,
      crossRoom: isCrossRoom(simulation),
      requiredActions: plan.map(({ action, target }) => ({ action: action ?? '', target })),
    };
    return { task, apartment, simulation: new Simulation(scene, task) };
  });
}

/** One task, or two twins, that passed every test of fairness. The same request gives the same tasks. */
export function generateChallenge(request: ChallengeRequest): ProvedTask[] {
  const { scene, family, level, seed, index } = request;
  let reason = '';
  for (let attempt = 0; attempt < MOST_DRAWS; attempt++) {
    try {
      return draw(
        request,
        new Dice(randomStream('challenge', family, level, seed, index, attempt)),
      );
    } catch (error) {
      if (!(error instanceof Misfit || error instanceof ContentError)) throw error;
      reason = error.message;
    }
  }
  throw new InputError(
    `${scene.id} gave no fair "${family}" task of level ${level} in ${MOST_DRAWS} draws. ${reason}`,
    'scene',
  );
}
