import { closest, distance } from 'fastest-levenshtein';

/** A sentence that offers the known name closest to a misspelt one, or nothing if none is close. */
export function didYouMean(name: string, known: readonly string[]): string {
  // Past twice the length of every known name none is close, and measuring a long text takes seconds.
  if (known.every((each) => name.length > 2 * each.length + 2)) return '';
  const lower = name.toLowerCase();
  const nearest = closest(lower, known);
  const close = distance(lower, nearest.toLowerCase()) <= Math.max(2, name.length / 3);
  return close ? ` Did you mean "${nearest}"?` : '';
}
