/** A sentence about an episode, with the steps that show it. */
export interface Remark {
  readonly text: string;
  readonly steps: readonly number[];
}

export function spoken(name: string): string {
  return name.replaceAll('_', ' ');
}

/** "a", "a or b", "a, b or c". */
export function listed(names: readonly string[], word: 'and' | 'or' = 'and'): string {
  const all = [...new Set(names)];
  return [all.slice(0, -1).join(', '), ...all.slice(-1)].filter(Boolean).join(` ${word} `);
}

export function capitalised(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

export function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`;
}
