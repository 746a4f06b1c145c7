/** Without the keys whose value is undefined, so that spreading it overrides nothing. */
export function givenIn<Given extends object>(fields: Given): Given {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Given;
}

export function without<Whole extends object>(whole: Whole, keys: readonly string[]): Whole {
  return Object.fromEntries(Object.entries(whole).filter(([key]) => !keys.includes(key))) as Whole;
}

export function mapValues<Whole extends object, Value>(
  whole: Whole,
  change: (value: Required<Whole>[keyof Whole], key: string) => Value,
): { [Key in keyof Whole]: Value } {
  const entries = Object.entries(whole) as [string, Required<Whole>[keyof Whole]][];
  return Object.fromEntries(entries.map(([key, value]) => [key, change(value, key)])) as {
    [Key in keyof Whole]: Value;
  };
}

/** A reply that was cut inside an emoji ends in half a surrogate pair, for which strict readers refuse a whole file. */
export function wellFormedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'string' ? part.toWellFormed() : part,
  );
}
