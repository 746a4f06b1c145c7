/** A challenge task whose instruction gives away what the agent would have had to find, ask or work out. */
import { isNeeded } from '../../sim/challenge/answers';
import { obstaclesOf } from '../../sim/challenge/obstacles';
import { describeGoal } from '../../sim/goal/describe';
import type { ClauseOutline } from '../../sim/goal/outline';
import type { Simulation } from '../../sim/simulation';
import { arrange, arrangementProblem } from '../../sim/solver/challenge/arrangement';
import type { Task } from '../../sim/task/task';

function obstacleFact(simulation: Simulation): string | null {
  if (!simulation.task.obstacles?.length) return null;
  const texts = obstaclesOf(simulation).map(({ text }) => text);
  return texts.length > 0
    ? `I have checked this, so you need not look: ${texts.join(' ')}`
    : 'I have checked, and nothing stands in the way of the task.';
}

function answerFact(simulation: Simulation): string | null {
  const { answers = [] } = simulation.task;
  if (answers.length === 0) return null;
  const texts = answers.filter((answer) => isNeeded(simulation, answer)).map(({ text }) => text);
  return texts.length > 0
    ? `Here is my answer, so you need not ask: ${texts.join(' ')}`
    : 'What is in the house settles which I mean, so there is nothing to ask.';
}

function requestFact({ task, goal, start }: Simulation): string | null {
  if (!task.events?.some(({ at, say, clauses }) => say && (at ?? clauses))) return null;
  const outlines = describeGoal(goal, start.progress);
  const all = outlines.flatMap((each) => [each, ...(each.alternatives?.flat() ?? [])]);
  const wordsFor = ({ text, after, alternatives }: ClauseOutline): string => {
    const own = alternatives?.map((clauses) => clauses.map(wordsFor).join(' and ')).join(', or ');
    const earlier = all.filter(({ id }) => after.includes(id)).map((each) => each.text);
    return `${own ?? text}${earlier.length > 0 ? ` (do that after ${earlier.join(' and ')})` : ''}`;
  };
  return `After all my messages, this is what I will want:\n${outlines.map((each) => `- ${wordsFor(each)}`).join('\n')}`;
}

function arrangementFact(simulation: Simulation): string | null {
  const { domains } = arrangementProblem(simulation, simulation.start, false);
  const places = [...(arrange(simulation, simulation.start) ?? [])].filter(
    ([id]) => (domains.get(id)?.length ?? 0) > 1,
  );
  if (places.length === 0) return null;
  return `This arrangement keeps the rules:\n${places.map(([id, place]) => `- ${id} on ${place}`).join('\n')}`;
}

/** A paragraph for each mechanism that the task has. Empty if it has none. */
function crucialFact(simulation: Simulation): string {
  const isPossible = obstaclesOf(simulation).length === 0;
  return [obstacleFact, ...(isPossible ? [answerFact, requestFact, arrangementFact] : [])]
    .flatMap((fact) => fact(simulation) ?? [])
    .join('\n\n');
}

/** Text says why the aid does not apply. */
export function toldTask(simulation: Simulation): Task | string {
  const { task, start } = simulation;
  if (!start.challenge) return 'Only a challenge task has a crucial fact.';
  if (task.told) return 'The task tells its crucial fact already.';
  const fact = crucialFact(simulation);
  if (!fact) return 'The task keeps no fact back: its instruction states all that it turns on.';
  return { ...task, instruction: `${task.instruction}\n\n${fact}`, told: true };
}
