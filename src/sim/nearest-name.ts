import { closest, distance } from 'fastest-levenshtein';

/** A sentence that offers the known name closest to a misspelt one, or nothing if none is close. */
export function didYouMean(name: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const lower = name.toLowerCase();
  const nearest = closest(lower, known);
  const close = distance(lower, nearest.toLowerCase()) <= Math.max(2, name.length / 3);
  return close ? ` Did you mean "${nearest}"?` : '';
}
