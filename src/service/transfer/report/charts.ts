/** The report's charts, as plain boxes, so that it needs no script. */
import { CAUSE_GUIDE, CAUSES } from '../../../analysis/attribution/arms';
import { modesOf, type Mode } from '../../../analysis/failure-modes';
import { tierRows } from '../../../analysis/format';
import { formatMetric, METRICS } from '../../../analysis/metric-table';
import type { Metrics } from '../../../analysis/metrics';
import { isFailure } from '../../../analysis/outcome';
import { colourAt } from '../../../analysis/palette';
import { formatInterval, plural } from '../../../base/format';
import type { EpisodeView } from '../../episodes/views';
import type { RunView } from '../../runs/views';
import { html, type Markup } from './markup';

export interface Shown {
  readonly run: RunView;
  readonly episodes: readonly EpisodeView[];
}

interface Kind {
  readonly id: string;
  readonly name: string;
}

const MODE_COLOURS: Readonly<Record<string, string>> = {
  semantic_hallucination: '#cc79a7',
  exploratory_deadlock: '#e69f00',
  context_saturation: '#56b4e9',
  task_fault: '#009e73',
  none: '#8f95a3',
};

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function titleOf({ name, privileged }: RunView): string {
  return privileged ? `${name} (privileged)` : name;
}

function legendOf(keys: readonly { readonly name: string; readonly colour: string }[]): Markup {
  return html`<p class="legend">
    ${keys.map(({ name, colour }) => html`<span><i style="background:${colour}"></i>${name}</span>`)}
  </p>`;
}

function byTier(
  title: string,
  runs: readonly RunView[],
  bar: (metrics: Metrics, colour: string) => Markup,
): Markup {
  const rows = tierRows(runs.map(({ report }) => report)).filter(({ metrics }) =>
    metrics.some(({ episodes }) => episodes > 0),
  );
  return html`<section class="card">
    <h2>${title}</h2>
    <div class="bars">
      ${rows.map(
        ({ tier, metrics }) =>
          html`<span>${tier}</span>
            <div>${metrics.map((own, index) => bar(own, colourAt(index)))}</div>`,
      )}
    </div>
    ${runs.length > 1 && legendOf(runs.map((run, index) => ({ name: titleOf(run), colour: colourAt(index) })))}
  </section>`;
}

export function resultCharts(runs: readonly RunView[]): Markup {
  const most = Math.max(
    ...tierRows(runs.map(({ report }) => report)).flatMap(({ metrics }) =>
      metrics.map(({ tc }) => tc ?? 0),
    ),
  );
  const success = byTier(`${METRICS.sr.name}, with 95% intervals`, runs, (metrics, colour) => {
    const { sr, srInterval } = metrics;
    const [low, high] = srInterval ?? [0, 0];
    return html`<p class="bar" title="${formatInterval(srInterval)}">
      <span
        ><i style="width:${percent(sr ?? 0)};background:${colour}"></i
        ><b style="left:${percent(low)};width:${percent(high - low)}"></b></span
      >${formatMetric('sr', metrics)}
    </p>`;
  });
  const tokens = byTier(
    'Tokens an episode',
    runs,
    (metrics, colour) =>
      html`<p class="bar">
        <span><i style="width:${percent((metrics.tc ?? 0) / most)};background:${colour}"></i></span
        >${formatMetric('tc', metrics)}
      </p>`,
  );
  return html`<div class="pair">${success}${most > 0 && tokens}</div>`;
}

function failureChart(
  title: string,
  shown: readonly Shown[],
  kinds: readonly Kind[],
  kindsOf: (failure: EpisodeView) => readonly string[],
): Markup | false {
  const rows = shown.map(({ run, episodes }) => ({
    run,
    failures: episodes.filter(({ outcome }) => isFailure(outcome)).map(kindsOf),
  }));
  const used = kinds
    .map((kind, index) => ({
      ...kind,
      colour: Object.hasOwn(MODE_COLOURS, kind.id)
        ? (MODE_COLOURS[kind.id] ?? '')
        : colourAt(index),
    }))
    .filter(({ id }) => rows.some(({ failures }) => failures.some((own) => own.includes(id))));
  const bar = (failures: readonly (readonly string[])[]): Markup[] =>
    used.map(({ id, name, colour }) => {
      const own = failures.filter((each) => each.includes(id));
      const share =
        own.reduce((total, each) => total + 1 / each.length, 0) / Math.max(1, failures.length);
      return html`<i
        title="${name}: ${own.length}"
        style="width:${percent(share)};background:${colour}"
        >${share >= 0.05 && own.length}</i
      >`;
    });
  return (
    used.length > 0 &&
    html`<section class="card">
      <h2>${title}</h2>
      <div class="bars">
        ${rows.map(
          ({ run, failures }) =>
            html`<span>${titleOf(run)}</span>
              <p class="bar wide">
                <span>${bar(failures)}</span>${plural(failures.length, 'failure')}
              </p>`,
        )}
      </div>
      ${legendOf(used)}
    </section>`
  );
}

export function failureCharts(shown: readonly Shown[], modes: readonly Mode[]): Markup {
  const causes = CAUSES.map((id) => ({ id, name: CAUSE_GUIDE[id].name }));
  return html`${[
    failureChart('Failure modes, as tagged', shown, modes, ({ labels }) => modesOf(labels)),
    failureChart('Failure modes, as suggested', shown, modes, ({ suggestions }) =>
      suggestions.slice(0, 1).map(({ mode }) => mode),
    ),
    failureChart('Causes, by reruns', shown, causes, ({ cause }) => (cause ? [cause] : [])),
  ].filter(Boolean)}`;
}
