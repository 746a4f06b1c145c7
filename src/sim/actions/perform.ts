import { didYouMean } from '../../base/nearest-name';
import { unknownRoom } from '../scene/matching';
import type { Scene } from '../scene/scene';
import { findObject } from '../world/frames';
import type { Situation } from '../world/sight';
import type { Command } from './command';
import type { Result } from './effect';
import { notVisible } from './preconditions';
import { ACTION_NAMES, ACTIONS, isActionName, type Action } from './table';

const DECIMAL = /^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Nothing, or the JSON of a value that is no text or number. */
const NOT_A_NAME = /^($|[[{]|true$|false$)/;

/** Shortens an agent's text for a refusal's message, which is repeated in every later prompt. */
function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text;
}

/** No nearest id is offered: it would give away an object that the agent has not seen. */
function noSuchObject(scene: Scene, name: string): string {
  if (scene.rooms.some(({ id }) => id === name))
    return `${name} is a room. Go there with move_to_room.`;
  return scene.objects.some((object) => object.class === name)
    ? `${name} is a class. Give the id of one that is in view.`
    : `No object has the id "${name}".`;
}

/**
 * What a command would do, or why it is refused. The objects that the agent's perception `missed` are
 * out of view, however easy their ids are to guess. `others` names the actions that the caller handles itself.
 */
export function perform(
  situation: Situation,
  command: Command,
  missed: readonly string[] = [],
  others: readonly string[] = [],
): Result {
  const name = command.action?.trim() ?? '';
  if (name === '') return { reason: 'malformed', message: 'No action could be read.' };
  if (!isActionName(name)) {
    const hint = didYouMean(excerpt(name), [...ACTION_NAMES, ...others]);
    return { reason: 'unknown_action', message: `There is no action "${excerpt(name)}".${hint}` };
  }

  const action: Action = ACTIONS[name];
  const target = excerpt(String(command.target ?? '').trim());
  if (action.target === 'none') return action.effect(situation);
  if ('default' in action) {
    const amount = target === '' ? action.default : Number(DECIMAL.exec(target)?.[0]);
    return Number.isFinite(amount)
      ? action.effect(situation, amount)
      : {
          reason: 'malformed',
          message: `${name} takes a number of ${action.target}, 0 or more, not "${target}".`,
        };
  }
  if (NOT_A_NAME.test(target)) {
    return {
      reason: 'malformed',
      message: `${name} needs the ${action.target}'s id as its target.`,
    };
  }

  if (action.target === 'room') {
    const room = situation.scene.rooms.find(({ id }) => id === target);
    return room
      ? action.effect(situation, room)
      : { reason: 'unknown_target', message: unknownRoom(situation.scene, target) ?? '' };
  }

  const object = findObject(situation.scene, target);
  if (!object) return { reason: 'unknown_target', message: noSuchObject(situation.scene, target) };
  if (missed.includes(object.id)) return notVisible(object.id);
  for (const precondition of action.requires) {
    const refusal = precondition(situation, object);
    if (refusal) return refusal;
  }
  return action.effect(situation, object);
}
