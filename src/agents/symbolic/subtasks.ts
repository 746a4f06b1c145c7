/** Parses an instruction into a list of subtasks, phrase by phrase. */
import type { ActionName } from '../../sim/actions/table';
import { classTraits } from '../../sim/catalogue/classes';
import type { Observation } from '../../sim/world/observation';
import { NEEDS, SYNONYMS, VERBS, type Verb } from './lexicon';

/** One action, on any object of a class. */
export interface Subtask {
  readonly action: ActionName;
  readonly class: string;
  /** The room, if the instruction names one. */
  readonly room: string | undefined;
}

type Inventory = Observation['inventory'];

/** The names that a phrase mentions, in order. A longer name wins over one within it. */
function mentions(phrase: string, names: readonly string[]): string[] {
  const spoken = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replaceAll('_', ' '));
  return [...phrase.matchAll(new RegExp(`\\b(${spoken.join('|')})s?\\b`, 'g'))].map(
    ([, name = '']) => name.replaceAll(' ', '_'),
  );
}

/** The class itself or its part with this affordance, as `oven_door` is for `oven`. */
function partFor(name: string, affordance: string, classes: readonly string[]): string | undefined {
  return [name, ...classes.filter((other) => other.startsWith(`${name}_`))].find(
    (candidate) => classTraits(candidate).affordance === affordance,
  );
}

function subtasksFor(
  verb: Verb,
  named: readonly string[],
  classes: readonly string[],
): [ActionName, string][] {
  const each = (
    action: ActionName,
    names: readonly (string | undefined)[],
  ): [ActionName, string][] =>
    names.flatMap((name): [ActionName, string][] => (name ? [[action, name]] : []));
  const portable = named.filter((name) => classTraits(name).portable);
  switch (verb) {
    case 'visit':
      return each('move_to', named);
    case 'turn_on':
    case 'turn_off':
      return each(
        verb,
        named.filter((name) => 'is_on' in classTraits(name).flags),
      );
    case 'open':
    case 'close':
      return each(
        verb,
        named.map((name) => partFor(name, 'door/container', classes)),
      );
    case 'take':
      return each('pick_up', portable);
    case 'fill':
      return portable.flatMap((name): [ActionName, string][] => [
        ['pick_up', name],
        ['turn_on', 'faucet'],
        ['fill', name],
        ['turn_off', 'faucet'],
      ]);
    case 'empty':
      return portable.flatMap((name) => [...each('pick_up', [name]), ...each('pour', ['sink'])]);
    case 'put': {
      const place = named.findLast((name) => !portable.includes(name)) ?? '';
      const surface = partFor(place, 'surface', classes);
      const door = surface === place ? undefined : partFor(place, 'door/container', classes);
      const delivery = [...each('open', [door]), ...each('place_on', [surface])];
      return portable.length === 0
        ? delivery
        : portable.flatMap((name) => [...each('pick_up', [name]), ...delivery]);
    }
  }
}

function parse(text: string, inventory: Inventory): Subtask[] {
  const classes = [...new Set(Object.values(inventory).flat())];
  const phrases = text.split(/[.,;:!?]|\b(?:and|then|before)\b/).map((part) => part.trim());
  const namesIn = (phrase: string): string[] =>
    mentions(phrase, [...classes, ...Object.keys(SYNONYMS)]).map((name) => SYNONYMS[name] ?? name);
  const isPlace = (name: string): boolean => !classTraits(name).portable;

  let verb: Verb | undefined;
  let subject: string[] = [];
  return phrases.flatMap((phrase, index) => {
    // A phrase without a verb goes on with the last one: "turn off the stove, the heater and the fan".
    verb = VERBS.find(([, pattern]) => pattern.test(phrase))?.[0] ?? verb;
    const named = [...(/\bit\b/.test(phrase) ? subject : []), ...namesIn(phrase)];
    if (named.length > 0) subject = named.slice(0, 1);
    // In "put the cup and the jug on the desk", the cup's place comes a phrase later.
    if (verb === 'put' && named.length > 0 && !named.some(isPlace)) {
      named.push(...namesIn(phrases[index + 1] ?? '').filter(isPlace));
    }
    const [room] = mentions(phrase, Object.keys(inventory));
    return verb
      ? subtasksFor(verb, named, classes).map(([action, name]) => ({ action, class: name, room }))
      : [];
  });
}

export function readSubtasks(instruction: string, inventory: Inventory): Subtask[] {
  const text = instruction.toLowerCase().replaceAll('_', ' ');
  const asked = parse(text, inventory);
  const remedy = NEEDS.find(([pattern]) => pattern.test(text))?.[1];
  if (asked.length > 0 || !remedy) return asked;
  const [room] = mentions(text, Object.keys(inventory));
  return parse(remedy, inventory).map((subtask) => ({ ...subtask, room }));
}
