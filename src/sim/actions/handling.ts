import type { Flag, SceneObject } from '../scene/scene';
import { findObject } from '../world/frames';
import { drop, placeOn, type Rest } from '../world/placement';
import type { Situation } from '../world/sight';
import { changing } from '../world/state';
import { stateWord } from '../world/state-words';
import type { Effect, Result } from './effect';
import { HANDS_EMPTY, hasState } from './preconditions';

export function setState(flag: Flag, value: boolean) {
  return ({ state }: Situation, { id }: SceneObject): Effect => ({
    patch: { objects: changing(state, id, { [flag]: value }) },
    message: `${id} is now ${stateWord(flag, value)}.`,
  });
}

export function highlight(_: Situation, { id }: SceneObject): Effect {
  return { patch: { highlighted: id }, message: `Highlighted ${id}.`, visited: id };
}

export function pickUp({ state }: Situation, { id }: SceneObject): Effect {
  const objects = changing(state, id, { on_top_of: null, spot: null });
  return { patch: { holding: id, objects }, message: `Picked up ${id}.` };
}

function release({ state }: Situation, { id }: SceneObject, rest: Rest): Effect {
  return {
    patch: { holding: null, objects: changing(state, id, rest) },
    message: `${id} is now on ${rest.on_top_of ?? 'the floor'}.`,
  };
}

export function dropHeld(situation: Situation): Result {
  const held = findObject(situation.scene, situation.state.holding);
  if (!held) return HANDS_EMPTY;
  const rest = drop(situation, held);
  return rest
    ? release(situation, held, rest)
    : { reason: 'no_space', message: `There is no space to drop ${held.id} here.` };
}

export function placeHeld(situation: Situation, support: SceneObject): Result {
  const held = findObject(situation.scene, situation.state.holding);
  if (!held) return HANDS_EMPTY;
  const rest = placeOn(situation, held, support);
  return rest
    ? release(situation, held, rest)
    : { reason: 'no_space', message: `${support.id} has no space for ${held.id}.` };
}

/** A pitcher is a source, and so never runs dry. A drain never fills. */
export function pourHeld(situation: Situation, target: SceneObject): Result {
  const { scene, state } = situation;
  const held = findObject(scene, state.holding);
  if (!held) return HANDS_EMPTY;
  const empties = held.affordance === 'container_fluid';
  if (empties && !state.objects[held.id]?.is_filled) {
    return { reason: 'wrong_state', message: `${held.id} is empty.` };
  }
  const full = target.drains ? undefined : hasState('is_filled', false)(situation, target);
  if (full) return full;

  const objects = {
    ...(empties && changing(state, held.id, { is_filled: false })),
    ...(!target.drains && changing(state, target.id, { is_filled: true })),
  };
  return { patch: { objects }, message: `Poured from ${held.id} into ${target.id}.` };
}
