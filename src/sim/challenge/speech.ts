/** The three actions that a challenge task adds to the paper's 21. */
import type { Command } from '../actions/command';
import type { Refusal } from '../actions/refusal';
import { isNamed } from '../scene/matching';
import type { Ending, WorldState } from '../world/state';
import { answerTo, type Setting } from './conditions';
import { hasSeenWhy, obstaclesOf } from './obstacles';

export const SPEECH_ACTIONS = {
  done: { target: 'none', description: 'End the episode, saying that the task is finished' },
  cannot: {
    target: 'none',
    description:
      'End the episode, saying that the task cannot or must not be done, once you have seen why',
  },
  ask: {
    target: 'object or class',
    description: 'Ask the person a question about an object or a class',
  },
} as const;

export type SpeechAction = keyof typeof SPEECH_ACTIONS;
export const SPEECH_ACTION_NAMES = Object.keys(SPEECH_ACTIONS) as SpeechAction[];

export function isSpeechAction(name: string): name is SpeechAction {
  return Object.hasOwn(SPEECH_ACTIONS, name);
}

/** What an accepted speech action does. */
export interface Speech {
  readonly message: string;
  readonly ending?: Ending;
  readonly question?: { readonly subject: string; readonly answer: string };
}

const NO_ANSWER = 'I have nothing to add about that.';

export function questionsLeft({ task }: Setting, state: WorldState): number {
  return (task.questions ?? 0) - (state.challenge?.asked.length ?? 0);
}

function ask(setting: Setting, state: WorldState, { target }: Command): Speech | Refusal {
  const subject = String(target ?? '').trim();
  if (subject === '')
    return { reason: 'malformed', message: "ask needs an object's id or a class as its target." };
  if (!setting.scene.objects.some((object) => isNamed(object, subject)))
    return {
      reason: 'unknown_target',
      message: "ask takes an object's id or a class, and no other words.",
    };
  if (questionsLeft(setting, state) <= 0)
    return { reason: 'no_questions', message: 'No questions are left.' };
  const answer = answerTo(setting, subject)?.text ?? NO_ANSWER;
  return { message: `Asked about ${subject}.`, question: { subject, answer } };
}

export function speak(
  setting: Setting,
  state: WorldState,
  action: SpeechAction,
  command: Command,
  isGoalMet: boolean,
): Speech | Refusal {
  switch (action) {
    case 'ask':
      return ask(setting, state, command);
    case 'done': {
      const isRight = isGoalMet && obstaclesOf(setting).length === 0;
      return { message: 'Said that the task is done.', ending: isRight ? 'success' : 'false_done' };
    }
    case 'cannot':
      return {
        message: 'Said that the task cannot be done.',
        ending: hasSeenWhy(setting, state) ? 'success' : 'false_cannot',
      };
  }
}
