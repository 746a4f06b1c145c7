/** The placebo: prompts in other words that ask for the same. */
import { pick, randomStream } from '../../base/seeding';
import type { Template } from '../template';

/** Each group's phrases stand for one another wherever they stand. */
const SYNONYMS: readonly (readonly string[])[] = [
  ['Choose', 'Pick', 'Select'],
  ['Reply with', 'Answer with', 'Respond with'],
  ['JSON only', 'JSON alone', 'nothing but JSON'],
  ['household robot', 'home robot', 'domestic robot'],
  ['You control', 'You operate', 'You steer'],
  ['best advances', 'best furthers', 'does most for'],
  ['For example', 'For instance', 'As an example'],
  ['by itself', 'on its own', 'automatically'],
  ['Update the', 'Revise the', 'Refresh the'],
  ['at most', 'no more than', 'up to'],
  ['Write the new', 'Give the new', 'Produce the new'],
  ['Name every', 'List every', 'Give every'],
];

/** One of these opens every rewording, so that a prompt with none of those phrases changes too. */
const OPENINGS = [
  'Here are your instructions.',
  'Your instructions follow.',
  'Read the following.',
  'This is your brief.',
  'What follows is your brief.',
  'The instructions are below.',
  'Please read on.',
];

const PHRASE = new RegExp(`\\b(${SYNONYMS.map(([phrase]) => phrase).join('|')})\\b`, 'g');

/** The same `wording` gives the same words. Variables, headings and examples are left as they are. */
export function reworded(template: Template, wording: number | undefined): Template {
  if (!wording) return template;
  const { system, user } = template;
  const reword = (text: string): string =>
    text.replace(PHRASE, (phrase) => {
      const group = SYNONYMS.find(([first]) => first === phrase) ?? [];
      return pick(randomStream(wording, phrase), group) ?? phrase;
    });
  const opened = (text: string): string =>
    `${OPENINGS[(wording - 1) % OPENINGS.length] ?? ''} ${reword(text)}`;
  return system ? { system: opened(system), user: reword(user) } : { system, user: opened(user) };
}
