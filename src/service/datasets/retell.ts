/** Has a design's own player take a step that is already decided, to get the prompts that it would send. */
import { keptReply } from '../../agents/conversation/round';
import type { Demonstration } from '../../agents/design';
import type { Intervention } from '../../agents/intervention/intervention';
import { trueSummary } from '../../agents/intervention/true-summary';
import { implementationOf, KEEP_PROBES } from '../../agents/player';
import { mapValues } from '../../base/objects';
import { textAnswer } from '../../models/call';
import { toolsOnTheWire, type Question } from '../../models/request';
import type { StoredStep } from '../../records/step';
import { formatCommand, type Command } from '../../sim/actions/command';
import type { Exchange } from './exchange';
import type { Form } from './form';
import { afterStep, turnAt, type Position } from './position';
import type { Item } from './source';

export interface Retelling {
  /** One for each role. The last chooses the action. */
  readonly exchanges: readonly Exchange[];
  /** The step with what the design carries on from it. */
  readonly step: StoredStep;
  /** The design reads the replies as the step's action, and perceives its target. */
  readonly isFaithful: boolean;
}

/** Without the spaces that the simulator ignores. */
function tidied({ action, target }: Command): Command {
  return {
    action: action?.trim() ?? null,
    target: typeof target === 'string' ? target.trim() || null : target,
  };
}

export function isSameCommand(a: Command, b: Command): boolean {
  return formatCommand(tidied(a)) === formatCommand(tidied(b));
}

async function play(
  item: Item,
  { spec }: Form,
  position: Position,
  step: StoredStep,
  intervention: Intervention = {},
): Promise<Retelling> {
  const implementation = await implementationOf(spec);
  const turn = turnAt(item, position);
  const inView = turn.observation.visible;
  const visible = inView.filter(({ id }) => !step.missed.includes(id));
  const roles = Object.keys(spec.endpoints);
  const done: Omit<Demonstration, 'role'> = {
    command: tidied(step),
    observation: { ...turn.observation, visible },
    thought: step.thought,
    // Only an earlier role can write a summary. Where nobody wrote one, it lists what was seen and done.
    summary: step.summary ?? (roles.length > 1 ? trueSummary(turn, visible, position) : undefined),
    targetRoom: step.targetRoom,
  };
  const asked: Exchange[] = [];
  const models = mapValues(spec.endpoints, (_, role) => ({ messages, tools, image }: Question) => {
    const answer = implementation.writeAnswer?.({ ...done, role }, spec.options) ?? textAnswer('');
    asked.push({
      role,
      prompt: messages,
      reply: { role: 'assistant', content: answer.reply ?? '', toolCalls: answer.toolCalls },
      reasoning: null,
      tools: tools && toolsOnTheWire(tools),
      hasPicture: !!image,
    });
    return Promise.resolve(answer);
  });
  const player = implementation.createPlayer(spec, models, KEEP_PROBES);
  const decision = await player(turn, position, intervention);
  const { perceived, state = null, summary = null } = decision;
  const missed = inView.map(({ id }) => id).filter((id) => perceived?.includes(id) === false);
  const kept = keptReply(state);
  return {
    exchanges: asked.map((each) => ({ ...each, reply: kept ?? each.reply })),
    step: { ...step, summary, agentState: state, missed },
    isFaithful:
      step.action !== null &&
      isSameCommand(decision, step) &&
      !(step.ok && missed.some((id) => id === done.command.target)),
  };
}

export async function retell(
  item: Item,
  form: Form,
  position: Position,
  step: StoredStep,
): Promise<Retelling> {
  await item.pause();
  let told = await play(item, form, position, step);
  // A summary must not list what the design's perception hides, which only playing it shows.
  const known = { ...step, missed: told.step.missed };
  if (known.missed.length > 0) told = await play(item, form, position, known);
  // Another design's thought may hold something that this one would read as the action.
  if (!told.isFaithful && step.thought)
    told = await play(item, form, position, { ...known, thought: '' });
  if (told.isFaithful) return told;
  // The next prompt tells what came of it, as it does of a fork's forced action.
  const forced = await play(item, form, position, known, { command: tidied(step) });
  return { ...forced, exchanges: [], isFaithful: false };
}

/** Where the design stands after a run's stored steps. */
export async function contextAfter(
  item: Item,
  form: Form,
  start: Position,
  steps: readonly StoredStep[],
): Promise<Position> {
  let position = start;
  for (const step of steps)
    position = afterStep(
      position,
      form.isOwn ? step : (await retell(item, form, position, step)).step,
    );
  return position;
}
