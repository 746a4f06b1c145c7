import { wordsOf } from '../../base/words';

/** `LivingRoom` as `living_room`. A name in a scene has only plain letters. */
export function snakeCase(name: string, fallback: string): string {
  const words = wordsOf(name.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' '));
  return words.flatMap((word) => word.match(/[a-z]+/g) ?? []).join('_') || fallback;
}

/** Gives each name's next number, from 1. */
export function numbering(): (name: string) => number {
  const counts = new Map<string, number>();
  return (name) => {
    const number = (counts.get(name) ?? 0) + 1;
    counts.set(name, number);
    return number;
  };
}
