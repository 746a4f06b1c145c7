import {
  caveats,
  FIGURES,
  formatNumber,
  formatPoints,
  formatPValue,
  plural,
  tierRows,
} from '../analysis/format';
import type { ComparisonView, Report, RunView } from '../service/views';
import { table, type Column } from './output';

export function runTitle(run: RunView): string {
  return `${run.name} (${run.model ?? run.agent}${run.privileged ? ', privileged: it reads the goal' : ''})`;
}

/** With two reports, each tier has a row for A and a row for B. */
function figuresTable(...reports: Report[]): string {
  const rows = tierRows(reports).flatMap(({ tier, metrics }) =>
    metrics.map((figures, index) => ({ tier, figures, index })),
  );
  type Row = (typeof rows)[number];
  return table(rows, [
    { title: 'Tier', value: ({ tier, index }) => (index === 0 ? tier : '') },
    ...(reports.length > 1
      ? [{ title: 'Run', value: ({ index }: Row) => (index === 0 ? 'A' : 'B') }]
      : []),
    ...FIGURES.map(({ title, value }): Column<Row> => ({
      title,
      align: 'right',
      value: ({ figures }) => value(figures),
    })),
  ]);
}

export function reportText(run: RunView): string {
  const notes = [
    'Steps is the mean over successes. TC is the mean of tokens an episode.',
    ...caveats(run.report.overall),
    run.lastError && `Latest error: ${run.lastError}`,
    run.status === 'running' && 'The run is still going.',
    run.status === 'unfinished' &&
      `To finish it: prism resume ${/^[\w.-]+$/.test(run.name) ? run.name : run.id}`,
  ];
  return [runTitle(run), figuresTable(run.report), notes.filter(Boolean).join('\n')].join('\n\n');
}

export function comparisonText(comparison: ComparisonView): string {
  const { a, b, pairs, onlyA, onlyB, pValue, difference, unpaired, paired, differences } =
    comparison;
  const verdict = [
    `${plural(pairs, 'paired task')}: only A solved ${formatNumber(onlyA)}, and only B solved ${formatNumber(onlyB)}.`,
    pairs > 0 &&
      `SR of A minus B: ${formatPoints(difference)} points, ${formatPValue(pValue)} (McNemar's exact test, two-sided).`,
    unpaired.a + unpaired.b > 0 &&
      `Left out, for want of a scored partner: ${plural(unpaired.a, 'task')} of A, and ${formatNumber(unpaired.b)} of B.`,
  ];
  return [
    `A: ${runTitle(a)}\nB: ${runTitle(b)}`,
    figuresTable(paired.a, paired.b),
    verdict.filter(Boolean).join('\n'),
    differences.length > 0 &&
      table(differences, [
        { title: 'Setting', value: (row) => row.key },
        { title: 'A', value: (row) => row.a, width: 40 },
        { title: 'B', value: (row) => row.b, width: 40 },
      ]),
  ]
    .filter(Boolean)
    .join('\n\n');
}
