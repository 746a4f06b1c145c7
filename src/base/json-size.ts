export interface JsonSize {
  readonly values?: number;
  readonly depth?: number;
}

/**
 * `JSON.parse` takes values that overflow the stack later: `JSON.stringify` by their depth, and zod by the
 * number of their faults. This walk uses no stack, and stops at the first limit that is passed.
 */
export function isLargerThan(
  root: unknown,
  { values = Infinity, depth = Infinity }: JsonSize,
): boolean {
  let count = 1;
  for (let level = [root], reached = 0; level.length > 0; reached++) {
    if (reached > depth) return true;
    const next: unknown[] = [];
    for (const value of level) {
      if (typeof value !== 'object' || value === null) continue;
      for (const inner of Array.isArray(value) ? value : Object.values(value)) {
        if (++count > values) return true;
        next.push(inner);
      }
    }
    level = next;
  }
  return false;
}
