export interface Figure {
  readonly work: string;
  readonly ours: string;
  /** What it is held against, measured in the same run. */
  readonly peer?: string;
  readonly target: string;
  readonly isMet: boolean;
}

/** As a Markdown table, which the manual's page on performance takes as it is. */
export function figuresText(figures: readonly Figure[]): string {
  const rows = [
    ['Work', 'Ours', 'Beside', 'Target', 'Met'],
    ['---', '---', '---', '---', '---'],
    ...figures.map(({ work, ours, peer = '', target, isMet }) => [
      work,
      ours,
      peer,
      target,
      isMet ? 'yes' : '**no**',
    ]),
  ];
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
