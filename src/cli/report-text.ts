import {
  caveats,
  formatInterval,
  formatNumber,
  formatPoints,
  formatPValue,
  formatRate,
  formatScored,
  plural,
} from '../analysis/format';
import type { Metrics } from '../analysis/metrics';
import type { ComparisonView, Report, RunView } from '../service/views';
import { TIER_NAMES, TIERS } from '../sim/task/tiers';
import { table, type Column } from './output';

export function runTitle(run: RunView): string {
  return `${run.name} (${run.model ?? run.agent}${run.privileged ? ', privileged: it reads the goal' : ''})`;
}

function figure<Row extends { metrics: Metrics }>(
  title: string,
  value: (metrics: Metrics) => string,
): Column<Row> {
  return { title, align: 'right', value: (row) => value(row.metrics) };
}

const FIGURES = [
  figure('n', formatScored),
  figure('SR', ({ sr }) => formatRate(sr)),
  figure('95% interval', ({ srInterval }) => formatInterval(srInterval)),
  figure('Steps', ({ steps }) => formatNumber(steps, 1)),
  figure('Steps, all', ({ stepsAll }) => formatNumber(stepsAll, 1)),
  figure('TC', ({ tc }) => formatNumber(tc)),
  figure('Tokens/step', ({ tokensPerStep }) => formatNumber(tokensPerStep)),
];

function rowsOf(report: Report): { tier: string; metrics: Metrics }[] {
  return [
    ...TIERS.map((tier) => ({ tier: TIER_NAMES[tier], metrics: report.byTier[tier] })),
    { tier: 'Overall', metrics: report.overall },
  ];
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
  const figures = table(rowsOf(run.report), [
    { title: 'Tier', value: (row) => row.tier },
    ...FIGURES,
  ]);
  return [runTitle(run), figures, notes.filter(Boolean).join('\n')].join('\n\n');
}

export function comparisonText(comparison: ComparisonView): string {
  const { a, b, pairs, onlyA, onlyB, pValue, difference, unpaired, paired, differences } =
    comparison;
  const rows = rowsOf(paired.a).flatMap((row, index) => [
    { ...row, run: 'A' },
    ...rowsOf(paired.b)
      .slice(index, index + 1)
      .map(({ metrics }) => ({ tier: '', metrics, run: 'B' })),
  ]);
  const verdict = [
    `${plural(pairs, 'paired task')}: only A solved ${formatNumber(onlyA)}, and only B solved ${formatNumber(onlyB)}.`,
    pairs > 0 &&
      `SR of A less B: ${formatPoints(difference)} points, ${formatPValue(pValue)} (McNemar's exact test, two-sided).`,
    unpaired.a + unpaired.b > 0 &&
      `Left out, for want of a scored partner: ${plural(unpaired.a, 'task')} of A, and ${formatNumber(unpaired.b)} of B.`,
  ];
  return [
    `A: ${runTitle(a)}\nB: ${runTitle(b)}`,
    table(rows, [
      { title: 'Tier', value: (row) => row.tier },
      { title: 'Run', value: (row) => row.run },
      ...FIGURES,
    ]),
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
