/** A name may be written in any letter case. It is given our spelling once, as it is read. */
import { CLASS_NAMES } from '../sim/catalogue/classes';

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** The known name that differs only in case, spaces, hyphens and underscores. */
export function sameLetters(name: string, known: readonly string[]): string | undefined {
  const letters = lettersOf(name);
  return known.find((each) => lettersOf(each) === letters);
}

export type Speller = (name: string) => string;

export function oneOf(known: readonly string[]): Speller {
  return (name) => sameLetters(name, known) ?? name;
}

/** For names that only a scene knows, such as its rooms'. A number is left alone. */
export function snakeCase(name: string): string {
  return /^\s*[a-z]/i.test(name) ? name.trim().toLowerCase().replace(/[\s-]/g, '_') : name;
}

const CLASS_BY_LETTERS = new Map(CLASS_NAMES.map((name) => [lettersOf(name), name]));

/** `TableLamp` and `Table Lamp 1` are `table_lamp` and `table_lamp_1`. */
export function classOrId(name: string): string {
  const snake = snakeCase(name);
  // Scenery has names of its own, which may be a class's but for an underscore.
  if (snake === name) return name;
  const number = /_\d{1,9}$/.exec(snake)?.[0] ?? '';
  const known = CLASS_BY_LETTERS.get(lettersOf(snake.slice(0, snake.length - number.length)));
  return known ? known + number : snake;
}
