/** What `done`, `cannot` and `ask` do. */
import type { Command } from '../actions/command';
import type { Refusal } from '../actions/refusal';
import type { SpeechAction } from '../actions/speech-table';
import { isNamed } from '../scene/matching';
import type { Ending, WorldState } from '../world/state';
import { answerTo, type Setting } from './conditions';
import { hasSeenWhy, obstaclesOf } from './obstacles';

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
