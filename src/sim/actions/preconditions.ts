import { partsOf } from '../scene/matching';
import type { Flag, SceneObject } from '../scene/scene';
import { findObject } from '../world/frames';
import { isNear, sees, type Situation } from '../world/sight';
import { stateWord } from '../world/state-words';
import type { Refusal } from './refusal';

/** Gives the refusal if it does not hold. */
export type Precondition = (situation: Situation, object: SceneObject) => Refusal | undefined;

export function notVisible(id: string): Refusal {
  return { reason: 'not_visible', message: `${id} is not in view.` };
}

export const visible: Precondition = (situation, object) =>
  sees(situation, object) ? undefined : notVisible(object.id);

/** `use` completes "It cannot be …". The refusal names a visible part that can be. */
export function affords(use: string, test: (object: SceneObject) => boolean): Precondition {
  return (situation, object) => {
    if (test(object)) return undefined;
    const part = partsOf(situation.scene, object).find(
      (each) => test(each) && sees(situation, each),
    );
    const hint = part ? ` Its part ${part.id} can.` : '';
    return { reason: 'wrong_affordance', message: `${object.id} cannot be ${use}.${hint}` };
  };
}

export const inReach: Precondition = (situation, object) =>
  isNear(situation, object)
    ? undefined
    : {
        reason: 'out_of_range',
        message: `${object.id} is more than ${situation.range} m away.`,
      };

export const handsFree: Precondition = ({ state }) =>
  state.holding === null
    ? undefined
    : { reason: 'hands_full', message: `The hand already holds ${state.holding}.` };

export const HANDS_EMPTY: Refusal = { reason: 'hands_empty', message: 'The hand holds nothing.' };

export function hasState(flag: Flag, value: boolean): Precondition {
  return ({ state }, { id }) =>
    state.objects[id]?.[flag] === value
      ? undefined
      : { reason: 'wrong_state', message: `${id} is already ${stateWord(flag, !value)}.` };
}

export const notHeld: Precondition = ({ state }, { id }) =>
  state.holding === id ? { reason: 'wrong_state', message: `${id} is in the hand.` } : undefined;

/** Passes for an empty hand: `hands_empty` is tested after range, so the effect refuses that. */
export const holdsNoSolid: Precondition = ({ scene, state }) => {
  const held = findObject(scene, state.holding);
  return !held || held.affordance === 'container_fluid' || held.affordance === 'fluid_source'
    ? undefined
    : { reason: 'wrong_affordance', message: `Nothing can be poured from ${held.id}.` };
};

/** A source with no switch, such as a pitcher, is always running. */
export const sourceInReach: Precondition = (situation) =>
  situation.scene.objects.some(
    (source) =>
      source.affordance === 'fluid_source' &&
      situation.state.objects[source.id]?.is_on !== false &&
      isNear(situation, source),
  )
    ? undefined
    : { reason: 'no_source', message: 'No running source of water is in view and in reach.' };
