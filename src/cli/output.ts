import { stripVTControlCharacters } from 'node:util';
import Table from 'cli-table3';
import { withoutBidiControls } from '../base/format';

/** Users' and models' text must not move the cursor or retitle the terminal. */
export function plain(text: string): string {
  return withoutBidiControls(stripVTControlCharacters(text)).replace(/[^\P{Cc}\n]/gu, ' ');
}

export function say(text: string): void {
  process.stdout.write(`${plain(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

export interface Column<Row> {
  readonly title: string;
  readonly value: (row: Row) => string;
  readonly align?: 'right';
  /** The most characters shown. */
  readonly width?: number;
}

const RULES = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((part) => [`${side}${part}`, ''] as const),
);

function cell(text: string, width = Infinity): string {
  const line = plain(text).replace(/\s+/g, ' ');
  return line.length > width ? `${line.slice(0, width - 1).toWellFormed()}…` : line;
}

export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string {
  const drawn = new Table({
    head: columns.map(({ title }) => title),
    colAligns: columns.map(({ align }) => align ?? 'left'),
    chars: { ...Object.fromEntries(RULES), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0, compact: true },
  });
  drawn.push(...rows.map((row) => columns.map(({ value, width }) => cell(value(row), width))));
  return drawn.toString().replace(/ +$/gm, '');
}
