/** Blockers against blind labels. Each figure is the mean over the two labellings of the full replay. */
import { stagesOf } from '../../../src/analysis/stages/episode-stages';
import type { Slip } from '../../../src/analysis/stages/stages';
import { mean, wilsonInterval } from '../../../src/analysis/statistics';
import { formatInterval, formatRate } from '../../../src/base/format';
import { markdownTable } from '../../support/table';
import type { NaturalFailure } from './failures';
import recorded from './labels.json';

const TOLERANCE = 2;

interface Label {
  readonly stage: string;
  readonly step: number;
}

interface Marked {
  readonly failure: NaturalFailure;
  readonly blocker: Slip | null;
  readonly replay: readonly Label[];
  readonly transcript: Label;
}

/** By failure: the two labels from the full replay, and then the one from the transcript. Each is "stage step". */
const LABELS: Readonly<Record<string, readonly string[]>> = recorded;

function labelOf(text = ''): Label {
  const [stage = '', step] = text.split(' ');
  return { stage, step: Number(step) };
}

export function mark(failures: readonly NaturalFailure[]): Marked[] {
  return failures.map((failure) => {
    const [first, second, transcript] = LABELS[failure.id] ?? [];
    const { blocker } = stagesOf(failure.trace);
    return {
      failure,
      blocker,
      replay: [first, second].map(labelOf),
      transcript: labelOf(transcript),
    };
  });
}

type Pair = readonly [Label | null | undefined, Label | undefined];

export function agreement(pairs: readonly Pair[]): { stage: number; step: number } {
  const share = (agree: (a: Label, b: Label) => boolean): number =>
    mean(pairs.map(([a, b]) => Number(!!a && !!b && agree(a, b)))) ?? 0;
  return {
    stage: share((a, b) => a.stage === b.stage),
    step: share((a, b) => Math.abs(a.step - b.step) <= TOLERANCE),
  };
}

export function againstReplay(marked: readonly Marked[], of: 'blocker' | 'transcript'): Pair[] {
  return marked.flatMap((each) => each.replay.map((label): Pair => [each[of], label]));
}

function row(name: string, marked: readonly Marked[]): string[] {
  const rates = (pairs: readonly Pair[]): string =>
    Object.values(agreement(pairs)).map(formatRate).join(', ');
  const exact = marked.flatMap(({ blocker, replay }) =>
    replay
      .filter(({ stage }) => stage !== 'out_of_steps')
      .map(() => Number(!!blocker?.object && blocker.stage !== 'out_of_steps')),
  );
  return [
    name,
    String(marked.length),
    String(marked.filter(({ failure }) => failure.trace.steps.length === 0).length),
    formatRate(mean(exact)),
    ...Object.values(agreement(againstReplay(marked, 'blocker'))).map(
      (rate) => `${formatRate(rate)} (${formatInterval(wilsonInterval(rate, marked.length))})`,
    ),
    rates(marked.map(({ replay: [first, second] }) => [first, second])),
    rates(againstReplay(marked, 'transcript')),
  ];
}

export function naturalScoreText(failures: readonly NaturalFailure[]): string {
  const marked = mark(failures);
  const byAgent = [...Map.groupBy(marked, ({ failure }) => failure.agent.replace(/\/.*/, ''))];
  const table = markdownTable(
    [
      'Agent',
      'Failures',
      'With no step',
      'Exact blocker',
      'Stage',
      'Step',
      'Two labellers',
      'Transcript alone',
    ],
    [
      ...byAgent.map(([agent, own]) => row(agent, own)),
      row('All', marked),
      row(
        'All that took a step',
        marked.filter(({ failure }) => failure.trace.steps.length > 0),
      ),
    ],
  );
  const misses = marked
    .filter(({ blocker, replay }) =>
      replay.every((label) => Object.values(agreement([[blocker, label]])).includes(0)),
    )
    .map(({ failure, blocker, replay }) =>
      [
        failure.id,
        ...[blocker, ...replay].map((label) => `${label?.stage ?? ''} ${label?.step ?? ''}`),
      ].join(' | '),
    );
  return [table, '', 'Neither label agrees in both stage and step (ours first):', ...misses].join(
    '\n',
  );
}
