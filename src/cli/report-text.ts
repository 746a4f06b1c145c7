import { isPlayedByHand } from '../agents/registry';
import { TEST_NAMES } from '../analysis/comparison';
import {
  caveats,
  chanceSentence,
  describePromptCache,
  describeSpending,
  describeTwins,
  pairedTokenCaveats,
  REPORT_COLUMNS,
  tierRows,
} from '../analysis/format';
import { meaningsOf } from '../analysis/metric-table';
import type { Report } from '../analysis/metrics';
import { comparisonWarnings, isAgainstPlacebo, placeboLines } from '../analysis/rerun-words';
import { cellsOf, formatFigure, type Table } from '../analysis/tables/table';
import {
  describeLastAttempt,
  describePause,
  describeWaiting,
  standingOf,
} from '../analysis/waiting-words';
import { capitalised, formatNumber, formatPValue, plural } from '../base/format';
import { isShellWord, runWord } from '../base/shell-word';
import type { ComparisonView, RunView } from '../service/runs/views';
import { flipsText } from './flips-text';
import { table, type Column } from './output';

function runTitle(run: RunView): string {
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
    ...REPORT_COLUMNS.map(({ title, value }): Column<Row> => ({
      title,
      align: 'right',
      value: ({ figures }) => value(figures),
    })),
  ]);
}

/** The words that `prism resume` takes for those of the runs that it can finish. */
function toResume(runs: readonly RunView[]): string[] {
  const left = runs.filter(
    ({ status, agent }) => status === 'unfinished' && !isPlayedByHand({ agent }),
  );
  const study = left[0]?.study;
  const isStudy =
    study &&
    isShellWord(study) &&
    runs.length > 1 &&
    left.every((run) => run.study === study) &&
    // A study is refused while one of its runs is going.
    !runs.some((run) => run.study === study && run.status === 'running');
  return isStudy ? [study] : left.map(runWord);
}

/** What stands between these runs and their end, and the command that goes on. */
export function standingText(runs: readonly RunView[]): string {
  const words = toResume(runs);
  const lines = runs.flatMap(({ lastError, ...run }) => [
    run.pause &&
      (run.status === 'running'
        ? describePause(run)
        : `${capitalised(standingOf(run))}: ${run.pause}`),
    lastError && !run.pause?.includes(lastError) && `Latest error: ${lastError}`,
  ]);
  return [
    ...new Set(lines),
    runs.some(({ status }) => status === 'running') && 'The run is still going.',
    ...runs.flatMap((run) => [describeWaiting(run, Date.now()), describeLastAttempt(run.waits)]),
    ...runs.flatMap(({ rerun }) => placeboLines(rerun)),
    words.length > 0 && `To finish it: prism resume ${words.join(' ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function reportText(run: RunView): string {
  const { twins } = run.report.overall;
  const notes = [
    twins && describeTwins(twins),
    meaningsOf(['steps', 'tc']),
    run.spent.tokens > 0 && `Paid for: ${describeSpending([run])}.`,
    run.promptCache && describePromptCache(run.promptCache),
    ...caveats(run.report.overall),
    ...run.warnings,
    standingText([run]),
  ];
  return [runTitle(run), figuresTable(run.report), notes.filter(Boolean).join('\n')].join('\n\n');
}

export function tablesAsText(tables: readonly Table[]): string {
  return tables
    .map((each) => {
      const [heading = [], ...rows] = cellsOf(each);
      const columns = heading.map((title, index): Column<string[]> => ({
        title,
        value: (row) => row[index] ?? '',
        ...(index >= each.keys.length && { align: 'right' }),
      }));
      return [each.title, table(rows, columns), each.notes.join('\n')].filter(Boolean).join('\n\n');
    })
    .join('\n\n\n');
}

export function comparisonText(comparison: ComparisonView): string {
  const { a, b, pairs, onlyA, onlyB, pValue, difference, unpaired, paired, differences } =
    comparison;
  const { bias, gate } = comparison;
  const ahead =
    comparison.test === 't'
      ? `A solved ${formatNumber(onlyA)} more often, and B ${formatNumber(onlyB)}`
      : `only A solved ${formatNumber(onlyA)}, and only B solved ${formatNumber(onlyB)}`;
  const verdict = [
    `${plural(pairs, 'paired task')}: ${ahead}.`,
    pairs > 0 &&
      `SR of A minus B: ${formatFigure({ unit: 'points', value: difference, interval: comparison.differenceInterval })} points, ` +
        `${formatPValue(pValue)} (${TEST_NAMES[comparison.test]}, two-sided).`,
    paired.a.overall.twins && `A: ${describeTwins(paired.a.overall.twins)}`,
    paired.b.overall.twins && `B: ${describeTwins(paired.b.overall.twins)}`,
    pairs > 0 && (bias ?? chanceSentence(comparison)),
    unpaired.a + unpaired.b > 0 &&
      `Left out, for want of a scored partner: ${plural(unpaired.a, 'task')} of A, and ${formatNumber(unpaired.b)} of B.`,
    ...pairedTokenCaveats(comparison),
    ...comparisonWarnings(a, b),
    ...(isAgainstPlacebo(a, b) ? [] : [a, b]).flatMap(({ rerun }) => placeboLines(rerun)),
  ];
  return [
    `A: ${runTitle(a)}\nB: ${runTitle(b)}`,
    figuresTable(paired.a, paired.b),
    flipsText(comparison.flipped),
    verdict.filter(Boolean).join('\n'),
    differences.length > 0 &&
      table(differences, [
        { title: 'Setting', value: (row) => row.key },
        { title: 'A', value: (row) => row.a, width: 40 },
        { title: 'B', value: (row) => row.b, width: 40 },
      ]),
    gate && `${gate.passed ? 'Passed' : 'Failed'}. ${gate.reason}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
