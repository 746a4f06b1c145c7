/** A sentence about an episode, with the steps that show it. */
export interface Remark {
  readonly text: string;
  readonly steps: readonly number[];
}

export function spoken(name: string): string {
  return name.replaceAll('_', ' ');
}

const LISTS = { and: 'conjunction', or: 'disjunction' } as const;
const formats: Partial<Record<keyof typeof LISTS, Intl.ListFormat>> = {};

/** "a", "a or b", "a, b or c". */
export function listed(names: readonly string[], word: 'and' | 'or' = 'and'): string {
  formats[word] ??= new Intl.ListFormat('en-GB', { type: LISTS[word] });
  return formats[word].format(new Set(names));
}

export function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`;
}
