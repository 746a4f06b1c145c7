/** A table of results, before it is written out as text, Markdown, LaTeX or CSV. */
import { formatCost, formatNumber, formatPoints, formatRate } from '../../base/format';
import type { Interval } from '../statistics';

/** `rate` and `points` run from 0 to 1, and are shown in hundredths. */
export type Unit = 'count' | 'mean' | 'rate' | 'points' | 'dollars' | 'p';

export interface Figure {
  readonly unit: Unit;
  readonly value: number | null;
  /** 95%. */
  readonly interval?: Interval | null;
  /** The number of tasks behind it. */
  readonly n?: number;
}

export interface Row {
  /** One for each of the table's `keys`. */
  readonly keys: readonly string[];
  /** One for each of its `columns`. */
  readonly figures: readonly Figure[];
  /** The id of the run that the row is about. */
  readonly run?: string;
}

export const TABLE_IDS = [
  '2',
  '3',
  'cross-room',
  '4',
  '5',
  '10',
  '11',
  'challenge',
  'detail',
  'probes',
] as const;
export type TableId = (typeof TABLE_IDS)[number];

export interface Table {
  readonly id: TableId;
  readonly title: string;
  readonly keys: readonly string[];
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  readonly notes: readonly string[];
}

const FORMATS: Readonly<Record<Unit, (value: number | null) => string>> = {
  count: (value) => formatNumber(value),
  mean: (value) => formatNumber(value, 1),
  rate: formatRate,
  points: formatPoints,
  dollars: formatCost,
  p: (value) => (value !== null && value < 0.001 ? '< 0.001' : formatNumber(value, 3)),
};

export function figureParts({ unit, value, interval }: Figure): [value: string, interval: string] {
  const bound = (end: number): string => FORMATS[unit](end).replace('%', '');
  return [FORMATS[unit](value), interval ? `[${interval.map(bound).join(', ')}]` : ''];
}

export function formatFigure(figure: Figure): string {
  return figureParts(figure).join(' ').trim();
}

/** The heading, and then each row. A key that only repeats the one above it is left blank. */
export function cellsOf({ keys, columns, rows }: Table): string[][] {
  const body = rows.map((row, index) => [
    ...row.keys.map((key, depth) =>
      depth === 0 && keys.length > 1 && row.run !== undefined && rows[index - 1]?.run === row.run
        ? ''
        : key,
    ),
    ...row.figures.map(formatFigure),
  ]);
  return [[...keys, ...columns], ...body];
}
