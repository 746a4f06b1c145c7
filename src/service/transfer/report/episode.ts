/** One episode of the report: a line that unfolds into its diagnosis, its route and its steps. */
import { CAUSE_GUIDE } from '../../../analysis/attribution/arms';
import { unmetClauses } from '../../../analysis/diagnosis/shortfall';
import { suggest } from '../../../analysis/diagnosis/suggest';
import type { Mode } from '../../../analysis/failure-modes';
import { isFailure, OUTCOME_KINDS } from '../../../analysis/outcome';
import { describeSlip, STAGE_NAMES } from '../../../analysis/stages/words';
import { plural } from '../../../base/format';
import type { RunRow } from '../../../records/run';
import type { Step } from '../../../records/step';
import { formatCommand } from '../../../sim/actions/command';
import { planBox, planPoints } from '../../../sim/scene/plan';
import { planPicture } from '../../../sim/scene/plan-picture';
import type { Connection } from '../../../store/connection';
import { getEpisode } from '../../../store/lookup';
import { listSteps } from '../../../store/steps';
import { readableTrace } from '../../episodes/stored-trace';
import type { ListedEpisode } from '../../episodes/views';
import { frozenScene } from '../../execution/frozen';
import { html, tableOf, trusted, type Markup } from './markup';

function stepRows(steps: readonly Step[]): (string | Markup)[][] {
  return steps.map((step, place) => [
    String(step.index),
    html`<code>${formatCommand(step)}</code>`,
    step.reason ? html`<span class="failure" title="${step.message}">${step.reason}</span>` : 'ok',
    step.room,
    [step.summary !== steps[place - 1]?.summary && step.summary, step.thought]
      .filter(Boolean)
      .join(' '),
  ]);
}

/** `plans` numbers the floor plans that the page has so far. Each is drawn once, and used by every episode in it. */
function routeOf(
  db: Connection,
  sceneHash: string,
  steps: readonly Step[],
  plans: Map<string, number>,
): Markup {
  const scene = frozenScene(db, sceneHash);
  const isNew = !plans.has(sceneHash);
  if (isNew) plans.set(sceneHash, plans.size);
  const id = `plan-${plans.get(sceneHash) ?? 0}`;
  const shapes = planPicture(scene).replace(/^<svg[^>]*>|<\/svg>$/g, '');
  const points = planPoints(steps.flatMap(({ route }) => route));
  return html`<svg
    class="plan"
    viewBox="${planBox(scene).join(' ')}"
    fill="none"
    role="img"
    aria-label="The route"
  >
    ${isNew ? html`<g id="${id}" fill="none">${trusted(shapes)}</g>` : html`<use href="#${id}" />`}
    <polyline points="${points}" stroke="#525ad9" stroke-width="0.07" stroke-linejoin="round" />
  </svg>`;
}

export function episodeEntry(
  db: Connection,
  run: RunRow,
  episode: ListedEpisode,
  modes: readonly Mode[],
  plans: Map<string, number>,
): Markup {
  const { id, task, repeat, instruction, outcome, labels, blocker, cause, error } = episode;
  const row = getEpisode(db, id);
  const steps = listSteps(db, id);
  const trace = isFailure(outcome) ? readableTrace(db, run, row) : null;
  const [suggested] = trace ? suggest(trace) : [];
  const named = ({ mode, step }: { mode: string; step: number | null }): string =>
    `${modes.find((each) => each.id === mode)?.name ?? mode}${step === null ? '' : `, step ${step}`}`;
  const notes: readonly (readonly [string, string])[] = [
    ...(blocker
      ? [
          [
            'Blocker',
            `${STAGE_NAMES[blocker.stage]}, step ${blocker.step}. ${describeSlip(blocker)}`,
          ] as const,
        ]
      : []),
    ...labels.map(
      (label) =>
        [
          `Tagged by ${label.author}`,
          [named(label), label.note].filter(Boolean).join('. '),
        ] as const,
    ),
    ...(suggested
      ? [
          [
            'Suggested',
            `${named(suggested)}. ${suggested.evidence.map(({ text }) => text).join(' ')}`,
          ] as const,
        ]
      : []),
    ...(cause ? [['Cause', `${CAUSE_GUIDE[cause].name}. ${CAUSE_GUIDE[cause].why}`] as const] : []),
    ...(trace ? unmetClauses(trace) : []).map(({ text }) => ['Unmet', text] as const),
    ...(error ? [['Error', error] as const] : []),
  ];
  return html`<details>
    <summary>
      <span class="${OUTCOME_KINDS[outcome]}">${outcome.replace('_', ' ')}</span
      ><strong>${task}${repeat > 0 && ` #${repeat + 1}`}</strong
      ><span class="grow">${instruction}</span
      ><span class="muted">${plural(steps.length, 'step')}</span>
    </summary>
    <div class="episode">
      <dl>
        ${notes.map(
          ([title, text]) =>
            html`<dt>${title}</dt>
              <dd>${text}</dd>`,
        )}
      </dl>
      ${routeOf(db, row.scene, steps, plans)}
    </div>
    ${tableOf(['Step', 'Action', 'Result', 'Room', 'Historical Summary, where it changed'], stepRows(steps), 5)}
  </details>`;
}
