/**
 * A noisy script that stands in for a model, with one of its faculties broken on purpose. It is no model:
 * it knows what each instruction means, and learns all else from its prompts.
 */
import type { ProvedTask } from '../../src/authoring/prove-task';
import { pick } from '../../src/base/seeding';
import { formatCommand, type Command } from '../../src/sim/actions/command';
import { findObject, roomOf } from '../../src/sim/world/frames';

export type Defect = 'intent' | 'memory' | 'room' | 'planning';

export interface Errand extends Command {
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

/** A slip that cannot be made good, such as a deed left out of the summary, is this much rarer than others. */
const GRAVE = 0.05;

/** The steps of the solver's plan that change something, or meet a clause. */
export function errandsOf({ task, simulation }: ProvedTask): Errand[] {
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

function deedsIn(prompt: string): string[] {
  return field(prompt, /Actions that worked, in order: ([^.]*)\./).split(', ');
}

function finished(errands: readonly Errand[], deeds: readonly string[]): Errand[] {
  const done: Errand[] = [];
  for (const deed of deeds) {
    const next = errands[done.length];
    if (next && deed === formatCommand(next)) done.push(next);
  }
  return done;
}

function remember(
  { defect, noise, random }: Imitation,
  errands: readonly Errand[],
  prompt: string,
): object {
  const rooms = field(prompt, /^Rooms: (.*)$/m).split(', ');
  const [, latest = '', refused] =
    [...prompt.matchAll(/^\d+\. ([^:]*): (refused\.)?/gm)].at(-1) ?? [];
  const isNoted = !refused && random() >= noise * GRAVE;
  const done = finished(errands, [...deedsIn(prompt), ...(isNoted ? [latest] : [])]);
  const right = errands[done.length]?.room ?? '';
  const room = defect === 'room' ? rooms.find((each) => each !== right) : right;
  const kept = defect === 'memory' ? [] : done;
  return {
    memory: `${DONE}${kept.map(formatCommand).join(', ') || 'none'}.`,
    target_room: (random() < noise ? undefined : room) || pick(random, rooms),
  };
}

function slip({ random }: Imitation): Command {
  if (random() < GRAVE) return { action: 'drop_held', target: null };
  const action =
    pick(random, ['turn_left', 'turn_right', 'move_backward', 'inspect', null]) ?? null;
  return { action, target: null };
}

function plan(imitation: Imitation, errands: readonly Errand[], prompt: string): Command {
  const { defect, noise, random } = imitation;
  const errand = errands[finished(errands, deedsIn(prompt)).length];
  if (!errand || random() < noise) return slip(imitation);
  const isListed = (pattern: RegExp, id: unknown): boolean =>
    field(prompt, pattern)
      .replace(/\([^)]*\)/g, '')
      .split(/[ ,]+/)
      .includes(String(id));
  const isNear = (id: unknown): boolean => isListed(/^near: (.*)$/m, id);
  const isFar = (id: unknown): boolean => isListed(/^far: (.*)$/m, id);
  const { action, target, landmark } = errand;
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
  const meant = errandsOf(task);
  const misread = defect === 'intent' && misreading ? errandsOf(misreading) : meant;
  return (probe, prompt) => {
    const errands = prompt.endsWith(task.task.instruction) ? misread : meant;
    return JSON.stringify((probe === 'memory' ? remember : plan)(imitation, errands, prompt));
  };
}
