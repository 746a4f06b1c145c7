/** The three actions that a challenge task adds to the paper's 21. */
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
