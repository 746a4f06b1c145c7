import { ablationTables, substitutionTable } from './ablations';
import { challengeTable } from './challenge';
import { byApartmentTable, byTierTable, crossRoomTable, detailTable, probeTable } from './results';
import type { Subject } from './subject';
import type { Table } from './table';

/** The mark goes in the row, since CSV has no notes and a row is often copied alone. */
function withPartsMarked(table: Table, subjects: readonly Subject[]): Table {
  const rows = table.rows.map((row) => {
    const part = subjects.find(({ id }) => id === row.run)?.part;
    return part ? { ...row, keys: row.keys.with(0, `${row.keys[0] ?? ''} (${part})`) } : row;
  });
  return { ...table, rows };
}

/** Every table that these runs have rows for. Beside a `full` run, an ablated one is left to its own table. */
export function paperTables(subjects: readonly Subject[]): Table[] {
  const hasFull = subjects.some(({ llm }) => llm?.preset === 'full');
  const main = subjects.filter(({ llm }) => !hasFull || !llm || llm.preset === 'full');
  return [
    byTierTable(main),
    byApartmentTable(main),
    crossRoomTable(main),
    ...(subjects.length > 1 ? [...ablationTables(subjects), substitutionTable(subjects)] : []),
    challengeTable(subjects),
    detailTable(subjects),
    probeTable(subjects),
  ]
    .filter(({ rows }) => rows.length > 0)
    .map((table) => withPartsMarked(table, subjects));
}
