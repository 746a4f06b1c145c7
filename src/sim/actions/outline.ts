/** The actions as an agent or a person is told of them. */
import { SPEECH_ACTION_NAMES, SPEECH_ACTIONS, type SpeechAction } from './speech-table';
import { ACTION_NAMES, ACTIONS, type Action, type ActionName } from './table';

export interface ActionOutline {
  readonly name: ActionName | SpeechAction;
  readonly target: Action['target'] | (typeof SPEECH_ACTIONS)[SpeechAction]['target'];
  /** The metres or degrees that are meant if none are given. */
  readonly default: number | null;
  readonly description: string;
}

const USUAL = ACTION_NAMES.map((name): ActionOutline => {
  const action: Action = ACTIONS[name];
  const { target, description } = action;
  return { name, target, default: 'default' in action ? action.default : null, description };
});

const WITH_SPEECH = [
  ...USUAL,
  ...SPEECH_ACTION_NAMES.map((name): ActionOutline => {
    const { target, description } = SPEECH_ACTIONS[name];
    return { name, target, default: null, description };
  }),
];

/** The paper's 21, and after them the three of a challenge task. */
export function actionOutlines(isChallenge: boolean): readonly ActionOutline[] {
  return isChallenge ? WITH_SPEECH : USUAL;
}
