import { markdownTable } from '../support/table';

export interface Measurement {
  readonly work: string;
  readonly ours: string;
  /** What it is held against, measured in the same run. */
  readonly peer?: string;
  readonly target: string;
  readonly isMet: boolean;
}

export function figuresText(figures: readonly Measurement[]): string {
  return markdownTable(
    ['Work', 'Ours', 'Beside', 'Target', 'Met'],
    figures.map(({ work, ours, peer = '', target, isMet }) => [
      work,
      ours,
      peer,
      target,
      isMet ? 'yes' : '**no**',
    ]),
  );
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
