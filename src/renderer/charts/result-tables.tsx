import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ALL_LEVELS } from '../../analysis/tables/challenge';
import {
  cellsOf,
  figureParts,
  type Row,
  type Table,
  type TableId,
} from '../../analysis/tables/table';
import { tablesAsCsv, tablesAsLatex, tablesAsMarkdown } from '../../analysis/tables/writers';
import type { RunView } from '../../service/runs/views';
import { FAMILIES, FAMILY_NAMES, TIER_NAMES, TIERS } from '../../sim/task/tiers';
import { queries } from '../api/client';
import { paths } from '../navigation/paths';
import { Problem } from '../ui/notices';
import { save, saveCsv } from '../ui/save';
import { SaveMenu } from '../ui/save-menu';

/** A cell's episodes are those of the tier, family, level, apartment and kind of task that its row and its column name. */
function hrefOf(
  { keys }: Table,
  { run = '', keys: [, group, level], figures: [first] }: Row,
  column: string,
): string {
  return paths.replay(run, undefined, {
    family: FAMILIES.find((family) => FAMILY_NAMES[family] === group),
    level: level === ALL_LEVELS ? undefined : level,
    tier: TIERS.find((tier) => [group, column].includes(TIER_NAMES[tier])),
    apartment: keys[1] === 'Apartment' && first?.value !== null ? group : undefined,
    crossRoom: { single: '0', cross: '1' }[column.split(', ')[1] ?? ''],
  });
}

function ResultTable({
  table,
  isAlone,
}: {
  readonly table: Table;
  readonly isAlone: boolean;
}): ReactNode {
  const { title, keys, columns, rows, notes } = table;
  const [, ...cells] = cellsOf(table);
  // A single run's name stands above the page already.
  const skipped = isAlone ? 1 : 0;
  const formats = {
    Markdown: () => save(title, 'md', new Blob([tablesAsMarkdown([table])])),
    LaTeX: () => save(title, 'tex', new Blob([tablesAsLatex([table])])),
    CSV: () => saveCsv(title, tablesAsCsv([table])),
  };
  return (
    <section className="card" aria-label={title}>
      <div className="line">
        <h2 className="grow">{isAlone ? title.replace(/^Table \d+\. /, '') : title}</h2>
        <SaveMenu name={title} formats={formats} />
      </div>
      <div className="sideways">
        <table className="figures">
          <thead>
            <tr>
              {keys.slice(skipped).map((key) => (
                <th key={key}>{key}</th>
              ))}
              {columns.map((column) => (
                <th key={column} className="number">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index} className={isAlone || cells[index]?.[0] ? 'ruled' : undefined}>
                {cells[index]?.slice(skipped, keys.length).map((key, depth) => (
                  <td key={depth} className="clipped key" title={key}>
                    {key}
                  </td>
                ))}
                {row.figures.map((figure, column) => {
                  const [value, interval] = figureParts(figure);
                  return (
                    <td key={column} className="number">
                      <a
                        href={hrefOf(table, row, columns[column] ?? '')}
                        tabIndex={column === 0 ? 0 : -1}
                      >
                        {value} <small className="muted">{interval}</small>
                      </a>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {notes.map((note) => (
        <small key={note} className="muted">
          {note}
        </small>
      ))}
    </section>
  );
}

/** Those of the tables that the runs have rows for, in the order of `ids`. */
export function ResultTables({
  runs,
  ids,
}: {
  readonly runs: readonly RunView[];
  readonly ids: readonly TableId[];
}): ReactNode {
  const { data: tables = [], error } = useQuery(
    queries.runs.tables.queryOptions({ input: { runs: runs.map(({ id }) => id) } }),
  );
  return (
    <>
      <Problem error={error} />
      {ids
        .flatMap((id) => tables.filter((table) => table.id === id))
        .map((table) => (
          <ResultTable key={table.id} table={table} isAlone={runs.length === 1} />
        ))}
    </>
  );
}
