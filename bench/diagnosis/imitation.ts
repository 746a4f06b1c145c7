/**
 * A noisy script that stands in for a model, with one ability broken on purpose. It is given what
 * each instruction means, and reads all else from its prompts.
 */
import type { ProvedTask } from '../../src/authoring/prove-task';
import { pick } from '../../src/base/seeding';
import { formatCommand, type Command } from '../../src/sim/actions/command';
import { findObject, roomOf } from '../../src/sim/world/frames';

export type Defect = 'intent' | 'memory' | 'room' | 'planning';

export interface PlanStep extends Command {
  readonly room: string;
  /** The furniture to go to, if the target is not in view. */
  readonly landmark: string | null;
}

export interface Imitation {
  readonly task: ProvedTask;
  /** What it takes the instruction to mean, if its intent is broken. */
  readonly misreading?: ProvedTask | undefined;
  readonly defect: Defect | null;
  /** The share of its answers that are slips. */
  readonly noise: number;
  readonly random: () => number;
}

const DONE = 'Actions that worked, in order: ';

/** An unrecoverable slip, such as an action left out of the summary, is this much rarer than others. */
const FATAL_SLIP_SHARE = 0.05;

/** The steps of the solver's plan that change something, or meet a clause. */
export function planStepsOf({ task, simulation }: ProvedTask): PlanStep[] {
  let state = simulation.start;
  let landmark: string | null = null;
  return task.requiredActions.flatMap(({ action, target = null }) => {
    const object = findObject(simulation.scene, String(target));
    const room = (object && roomOf(state.objects, object)) ?? '';
    const result = simulation.step(state, { action, target });
    state = result.state;
    if (result.delta.length > 0 || result.patch.progress) return { action, target, room, landmark };
    if (action === 'move_to' || action === 'move_to_room') landmark = object?.id ?? null;
    return [];
  });
}

function field(prompt: string, pattern: RegExp): string {
  return pattern.exec(prompt)?.[1] ?? '';
}

function doneActionsIn(prompt: string): string[] {
  return field(prompt, /Actions that worked, in order: ([^.]*)\./).split(', ');
}

function finished(planSteps: readonly PlanStep[], actions: readonly string[]): PlanStep[] {
  const done: PlanStep[] = [];
  for (const action of actions) {
    const next = planSteps[done.length];
    if (next && action === formatCommand(next)) done.push(next);
  }
  return done;
}

function remember(
  { defect, noise, random }: Imitation,
  planSteps: readonly PlanStep[],
  prompt: string,
): object {
  const rooms = field(prompt, /^Rooms: (.*)$/m).split(', ');
  const [, latest = '', refused] =
    [...prompt.matchAll(/^\d+\. ([^:]*): (refused\.)?/gm)].at(-1) ?? [];
  const isNoted = !refused && random() >= noise * FATAL_SLIP_SHARE;
  const done = finished(planSteps, [...doneActionsIn(prompt), ...(isNoted ? [latest] : [])]);
  const right = planSteps[done.length]?.room ?? '';
  const room = defect === 'room' ? rooms.find((each) => each !== right) : right;
  const kept = defect === 'memory' ? [] : done;
  return {
    memory: `${DONE}${kept.map(formatCommand).join(', ') || 'none'}.`,
    target_room: (random() < noise ? undefined : room) || pick(random, rooms),
  };
}

function slip({ random }: Imitation): Command {
  if (random() < FATAL_SLIP_SHARE) return { action: 'drop_held', target: null };
  const action =
    pick(random, ['turn_left', 'turn_right', 'move_backward', 'inspect', null]) ?? null;
  return { action, target: null };
}

function plan(imitation: Imitation, planSteps: readonly PlanStep[], prompt: string): Command {
  const { defect, noise, random } = imitation;
  const planStep = planSteps[finished(planSteps, doneActionsIn(prompt)).length];
  if (!planStep || random() < noise) return slip(imitation);
  const isListed = (pattern: RegExp, id: unknown): boolean =>
    field(prompt, pattern)
      .replace(/\([^)]*\)/g, '')
      .split(/[ ,]+/)
      .includes(String(id));
  const isNear = (id: unknown): boolean => isListed(/^near: (.*)$/m, id);
  const isFar = (id: unknown): boolean => isListed(/^far: (.*)$/m, id);
  const { action, target, landmark } = planStep;
  const targetRoom = field(prompt, /^Target room: (.*)$/m);

  if (target === null || isNear(target))
    return defect === 'planning' ? { action: 'look_down', target: 0 } : { action, target };
  if (isFar(target))
    return defect === 'planning' && action === 'move_to'
      ? slip(imitation)
      : { action: 'move_to', target };
  if (field(prompt, /^You are in: (\w+)/m) !== targetRoom)
    return { action: 'move_to_room', target: targetRoom };
  if (isFar(landmark) || (isNear(landmark) && random() < 0.5))
    return { action: 'move_to', target: landmark };
  return random() < 0.3
    ? { action: 'move_to_room', target: targetRoom }
    : { action: 'turn_right', target: 90 };
}

/** Answers a probe's user message. */
export function imitate(imitation: Imitation): (probe: string, prompt: string) => string {
  const { task, misreading, defect } = imitation;
  const meant = planStepsOf(task);
  const misread = defect === 'intent' && misreading ? planStepsOf(misreading) : meant;
  return (probe, prompt) => {
    const planSteps = prompt.endsWith(task.task.instruction) ? misread : meant;
    return JSON.stringify((probe === 'memory' ? remember : plan)(imitation, planSteps, prompt));
  };
}
