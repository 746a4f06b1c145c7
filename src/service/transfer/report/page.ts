/** A run or a comparison as one page, with no script and nothing to fetch. */
import { TEST_NAMES } from '../../../analysis/comparison';
import { findingsOf, type Finding } from '../../../analysis/findings/findings';
import { chanceSentence } from '../../../analysis/format';
import { cellsOf, type Table } from '../../../analysis/tables/table';
import {
  formatPoints,
  formatPValue,
  formatRate,
  plural,
  withoutBidiControls,
} from '../../../base/format';
import { VERSION } from '../../../host/installation';
import type { RunRow } from '../../../records/run';
import type { Connection } from '../../../store/connection';
import { stagedOf, withStages, type Stages } from '../../episodes/stages';
import { listModes } from '../../labelling/modes';
import { comparisonView, runView } from '../../runs/read';
import { tablesOf } from '../../runs/tables';
import type { ComparisonView, RunView } from '../../runs/views';
import { failureCharts, resultCharts, titleOf } from './charts';
import { episodeEntry } from './episode';
import { html, tableOf, trusted, type Markup } from './markup';
import style from './report.css?raw';

function resultTable(table: Table): Markup {
  const [heading = [], ...rows] = cellsOf(table);
  return html`<section class="card">
    <h2>${table.title}</h2>
    ${tableOf(heading, rows, table.keys.length)}${table.notes.map((note) => html`<p class="muted">${note}</p>`)}
  </section>`;
}

function comparison(view: ComparisonView): Markup {
  const { a, b, pairs, onlyA, onlyB, pValue, difference, differenceInterval, tasks } = view;
  const only = (run: RunView, isAhead: (pair: (typeof tasks)[number]) => boolean): Markup =>
    html`<dt>Better in ${titleOf(run)}</dt>
      <dd>
        ${
          tasks
            .filter(isAhead)
            .map(({ task }) => task)
            .join(', ') || 'none'
        }
      </dd>`;
  const figures =
    `On ${plural(pairs, 'shared task')}, the first differs from the second by ${formatPoints(difference)} points ` +
    `(95%: ${differenceInterval?.map(formatPoints).join(' to ') ?? ''}). ` +
    `It did better on ${onlyA}, and worse on ${onlyB}: ${formatPValue(pValue)} (${TEST_NAMES[view.test]}).`;
  return html`<section class="card">
    <h2>${titleOf(a)} against ${titleOf(b)}</h2>
    ${
      pairs === 0
        ? html`<p>They have no scored task in common.</p>`
        : html`<p>${figures} ${chanceSentence(view)}</p>
            <dl>
              ${only(a, (pair) => pair.a.rate > pair.b.rate)}${only(b, (pair) => pair.b.rate > pair.a.rate)}
            </dl>`
    }
  </section>`;
}

function settings(runs: readonly RunView[]): Markup {
  const keys = [...new Set(runs.flatMap(({ manifest }) => Object.keys(manifest)))].filter((key) =>
    runs.some(({ manifest }) => manifest[key] != null),
  );
  const rows = keys.map((key) => [
    key,
    ...runs.map(({ manifest }) => String(manifest[key] ?? '–')),
  ]);
  return html`<section class="card">
    <h2>Settings</h2>
    ${tableOf(['Setting', ...runs.map(titleOf)], rows, runs.length + 1)}
  </section>`;
}

function findings(run: RunView, found: readonly Finding[]): Markup {
  const rows = found.map(({ episodes, title, advice, examples, share, successShare }) => [
    `${plural(episodes.length, 'failure')} ${title}`,
    advice,
    examples.map(({ task, step }) => `${task}, step ${step}`).join('; '),
    formatRate(share),
    formatRate(successShare),
  ]);
  return html`<section class="card">
    <h2>Findings in ${titleOf(run)}</h2>
    ${tableOf(['Finding', 'Advice', 'Examples', 'Of failures', 'Of successes'], rows, 3)}
  </section>`;
}

function* partsOf(db: Connection, stages: ReadonlyMap<RunRow, Stages>): Generator<string> {
  const rows = [...stages.keys()];
  const shown = [...stages].map(([row, own]) => {
    const episodes = withStages(db, row, own);
    return { row, run: runView(db, row), episodes, found: findingsOf(stagedOf(episodes, own)) };
  });
  const runs = shown.map(({ run }) => run);
  const modes = listModes(db);
  const title = runs.length > 2 ? plural(runs.length, 'run') : runs.map(titleOf).join(' and ');
  const [first, second, third] = rows;
  const warnings = runs.flatMap((run) =>
    run.warnings.map((text) => html`<p class="error">${titleOf(run)}: ${text}</p>`),
  );
  const parts = [
    trusted(
      '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    ),
    trusted(
      `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><style>${style}</style>`,
    ),
    html`<title>${title}</title>`,
    trusted('<main>'),
    html`<header>
      <h1>${title}</h1>
      <p class="muted">
        PRISM Workbench ${VERSION}. Its scores cannot be compared with the PRISM paper's, whose
        tasks are not public.
      </p>
      ${warnings}
    </header>`,
    resultCharts(runs),
    first && second && !third ? comparison(comparisonView(db, first, second)) : '',
    ...shown.map(({ run, found }) => (found.length > 0 ? findings(run, found) : '')),
    failureCharts(shown, modes),
    ...tablesOf(db, rows).map(resultTable),
    settings(runs),
  ];
  yield parts.map(String).join('\n');

  const plans = new Map<string, number>();
  for (const { row, run, episodes } of shown) {
    yield `\n<section class="card">${String(html`<h2>Episodes of ${titleOf(run)}</h2>`)}`;
    for (const episode of episodes)
      yield `\n${String(episodeEntry(db, row, episode, modes, plans))}`;
    yield '</section>';
  }
  yield '</main></html>\n';
}

export function* htmlReport(
  db: Connection,
  stages: ReadonlyMap<RunRow, Stages>,
): Generator<string> {
  for (const part of partsOf(db, stages)) yield withoutBidiControls(part);
}
