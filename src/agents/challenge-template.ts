/** A run freezes one prompt for all its tasks, and it may be the user's own. What a challenge task needs is added as it is played. */
import { actionGuide } from './fields';
import { usesVariable, type Template } from './template';

/** What the built-in prompts say, which is false of a challenge task. */
const ENDS_BY_ITSELF = / ?The episode ends by itself once the task is done[^.\n]*\./g;

/** What an agent is told of a challenge task, once it knows that the episode does not end by itself. */
export const CHALLENGE_BRIEFING = [
  'You end it, with the action "done" once all of the task is finished, or with "cannot" once you have seen why it cannot or must not',
  'be done. Saying either wrongly fails the task, and so does breaking a rule that you were given, or running out of steps.',
  'The action "ask" takes an object\'s id or a class as its target, and uses one of your questions.',
  'Its answer, and anything else that the person says, comes as a message, which may change the task.',
  'Every action takes one step, even if it is refused. To wait, turn_left by 0.',
].join(' ');

const BRIEFINGS = {
  planning: `This episode does not end by itself when the task is done. ${CHALLENGE_BRIEFING}`,
  memory: [
    'This episode does not end by itself when the task is done: the planner must say that it is done, or that it cannot or must not be.',
    'The person may send messages, which answer a question or change the task. The planner sees each only once,',
    'so keep in the summary what still matters of them.',
  ].join(' '),
};

const STATUS = [
  ['step', 'This is step {{step}}.'],
  ['stepsLeft', 'Steps left: {{stepsLeft}}.'],
  ['questionsLeft', 'Questions left: {{questionsLeft}}.'],
] as const;

const GUIDES = { usual: actionGuide(), challenge: actionGuide(true) };

function adapted(text: string): string {
  return text.replace(ENDS_BY_ITSELF, '').replace(GUIDES.usual, GUIDES.challenge);
}

function paragraphs(...parts: readonly (string | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** A variable that the prompt places itself is not added. */
export function challengeTemplate(template: Template, role: keyof typeof BRIEFINGS): Template {
  const lacks = (name: string): boolean => !usesVariable(template, name);
  const status = STATUS.flatMap(([name, sentence]) => (lacks(name) ? sentence : [])).join(' ');
  // After the opening, since a prompt may end with the task, of which the briefing is no part.
  const [opening = '', ...rest] = adapted(template.system).split('\n\n');
  return {
    system: paragraphs(opening, BRIEFINGS[role], ...rest),
    user: paragraphs(adapted(template.user), status, lacks('messages') && '{{messages}}'),
  };
}
