/** Sentences that several families share. Names may be plural, as "the keys" is, so no verb follows one. */
import type { Dice } from './dice';

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

export function listed(
  names: readonly string[],
  type: 'conjunction' | 'disjunction' = 'conjunction',
): string {
  return new Intl.ListFormat('en-GB', { type }).format(names);
}

export function moveRequest(dice: Dice, thing: string, place: string): string {
  return dice.one([
    `Put ${thing} on ${place}.`,
    `I'd like ${thing} on ${place}.`,
    `Could you leave ${thing} on ${place}?`,
    `Please set ${thing} down on ${place}.`,
    `I'll need ${thing} on ${place}.`,
  ]);
}

/** None says how the device stands now, which could be taken for a false premise. */
export function switchRequest(dice: Dice, device: string, isOn: boolean): string {
  const state = isOn ? 'on' : 'off';
  return dice.one([
    `Have ${device} switched ${state} by the end.`,
    `I want ${device} ${state} when you're finished.`,
    `See that ${device} ends up ${state}.`,
  ]);
}

export function greeting(dice: Dice): string {
  return dice.one([
    'I could use a hand.',
    "I'm stuck on a call, so this is yours.",
    'Guests are coming later, and I am behind.',
    "I'm on my way out.",
    'Can you help me with something?',
  ]);
}
