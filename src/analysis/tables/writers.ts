/** Tables for a document or a spreadsheet. Names are users' text, and stay text in each. */
import papa from 'papaparse';
import { withoutBidiControls } from '../../base/format';
import { latex } from './latex';
import { cellsOf, type Table } from './table';

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvLine(cells: readonly (string | number | boolean | null)[]): string {
  return papa.unparse([cells], { escapeFormulae: /^(\s*[=+\-@]|[\t\r])/ });
}

export function csvOf(
  heading: readonly string[],
  rows: readonly (readonly (string | number | null)[])[],
): string {
  return [heading, ...rows].map(csvLine).join('\n');
}

/** One line for each figure, so that tables of different shapes share a file. */
export function tablesAsCsv(tables: readonly Table[]): string {
  return csvOf(
    ['table', 'row', 'group', 'figure', 'value', 'low', 'high', 'tasks'],
    tables.flatMap(({ id, columns, rows }) =>
      rows.flatMap(({ keys: [first = '', ...rest], figures }) =>
        figures.map(({ value, interval, n }, index) => [
          id,
          first,
          rest.join(' / '),
          columns[index] ?? '',
          value,
          interval?.[0] ?? null,
          interval?.[1] ?? null,
          n ?? null,
        ]),
      ),
    ),
  );
}

function markdown(text: string): string {
  return withoutBidiControls(text)
    .replace(/[\\`*_|<>&~$]|\](?=[([])/g, '\\$&')
    .replace(/\s+/g, ' ');
}

export function tablesAsMarkdown(tables: readonly Table[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return tables
    .map((table) => {
      const [heading = '', ...body] = cellsOf(table).map((cells) => line(cells.map(markdown)));
      const rule = line([...table.keys.map(() => '---'), ...table.columns.map(() => '--:')]);
      return [
        `### ${table.title}`,
        [heading, rule, ...body].join('\n'),
        ...table.notes.map(markdown),
      ].join('\n\n');
    })
    .join('\n\n');
}

export function tablesAsLatex(tables: readonly Table[]): string {
  const written = tables.map((table) => {
    const [heading = '', ...body] = cellsOf(table).map(
      (cells) => `      ${cells.map(latex).join(' & ')} \\\\`,
    );
    return [
      '\\begin{table*}',
      '  \\centering',
      `  \\caption{${latex([`${table.title.replace(/^Table \d+\. /, '')}.`, ...table.notes].join(' '))}}`,
      `  \\label{tab:prism-${table.id}}`,
      '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
      `    \\begin{tabular}{${'l'.repeat(table.keys.length)}${'r'.repeat(table.columns.length)}}`,
      '      \\toprule',
      heading,
      '      \\midrule',
      ...body,
      '      \\bottomrule',
      '    \\end{tabular}}',
      '\\end{table*}',
    ].join('\n');
  });
  return ['% Needs \\usepackage{booktabs,graphicx}', ...written].join('\n\n');
}
