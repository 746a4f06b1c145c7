import { describeEffect } from '../analysis/aids/words';
import type { AttributionEstimate } from '../analysis/attribution/words';
import type { Comparison } from '../analysis/comparison';
import { changedFindings, type ComparedFinding } from '../analysis/findings/changes';
import type { Example, Finding } from '../analysis/findings/findings';
import type { FunnelBar } from '../analysis/findings/funnel';
import { formatNumber, formatRate, plural } from '../base/format';
import type { AidReport } from '../service/aids/views';
import { briefInstruction } from './diagnosis-text';
import { table } from './output';

const BAR_WIDTH = 30;

/** The findings after these get a line each. */
const IN_FULL = 8;

function headline({
  number,
  episodes,
  title,
}: Pick<Finding, 'number' | 'episodes' | 'title'>): string {
  return `${number}. ${plural(episodes.length, 'failure')} ${title}`;
}

function exampleText({
  episode,
  task,
  step,
  object,
  other,
  cueText,
  instruction,
}: Example): string {
  const objects = [
    object && `needs ${object}`,
    other && other !== object && `used ${other}`,
  ].filter(Boolean);
  return `${task} (${episode.slice(0, 8)}), ${[`step ${step}`, ...objects].join(', ')}: ${briefInstruction((cueText ?? instruction).replace(/\s+/g, ' '))}`;
}

function findingText(finding: Finding): string {
  const { share, successShare, advice, classes, examples } = finding;
  const contrast =
    successShare === null ? '' : ` The same slip was in ${formatRate(successShare)} of successes.`;
  const lines = [
    `${formatRate(share)} of failures.${contrast}`,
    advice,
    classes.length > 1 &&
      `Needed: ${classes.map((each) => `${each.class} ${each.failures}`).join(', ')}`,
    ...examples.map(exampleText),
  ];
  return [headline(finding), ...lines.filter(Boolean)].join('\n   ');
}

export function funnelText(funnel: readonly FunnelBar[]): string {
  const total = (funnel[0]?.passed ?? 0) + (funnel[0]?.lost ?? 0);
  return table(funnel, [
    { title: plural(total, 'clause'), value: ({ level }) => level },
    { title: 'Passed', value: ({ passed }) => formatNumber(passed), align: 'right' },
    { title: 'Lost', value: ({ lost }) => formatNumber(lost), align: 'right' },
    {
      title: '',
      value: ({ passed }) => '█'.repeat(Math.round((BAR_WIDTH * passed) / (total || 1))),
    },
  ]);
}

export function findingsText(
  run: string,
  findings: readonly Finding[],
  funnel: readonly FunnelBar[],
): string {
  if (funnel.every(({ passed, lost }) => passed + lost === 0))
    return 'There is no scored episode to look at.';
  if (findings.length === 0) return 'No episode has failed.';
  const rest = findings.slice(IN_FULL).map(headline).join('\n');
  const more = [
    `To read a finding's failures: prism diagnose "${run}" --where finding:1`,
    `To test it by reruns: prism attribute "${run}" --aids all --finding 1`,
  ].join('\n');
  return [...findings.slice(0, IN_FULL).map(findingText), rest, funnelText(funnel), more]
    .filter(Boolean)
    .join('\n\n');
}

/** `comparison` has the changed run as A. */
export function changesText(findings: readonly ComparedFinding[], comparison: Comparison): string {
  const { pairs, onlyA, onlyB } = comparison;
  const flips =
    `Of ${plural(pairs, 'shared task')}, ${formatNumber(onlyA)} went better and ${formatNumber(onlyB)} worse. ` +
    '"prism compare" lists and tests them.';
  return `${changesTable(findings)}\n\n${flips}`;
}

function changesTable(findings: readonly ComparedFinding[]): string {
  const changed = changedFindings(findings);
  if (changed.length === 0) return 'No task has gained or lost a finding.';
  const count = (title: string, of: (change: ComparedFinding['against']) => number) =>
    ({
      title,
      value: ({ against }: ComparedFinding) => formatNumber(of(against)),
      align: 'right',
    }) as const;
  return table(changed, [
    {
      title: 'Finding',
      value: ({ number, episodes }) => (episodes.length > 0 ? String(number) : 'gone'),
    },
    count('Before', ({ before }) => before),
    count('After', ({ after }) => after),
    count('Mended', ({ mended }) => mended.length),
    count('Now solved', ({ solved }) => solved.length),
    count('Brought', ({ brought }) => brought.length),
    { title: 'Tasks in which the agent…', value: ({ title }) => title },
  ]);
}

export function aidsText(
  { overall, findings }: AidReport,
  { failures }: AttributionEstimate,
  isWhole: boolean,
): string {
  const section = (title: string, effects: AidReport['overall']): string =>
    [title, ...effects.map(describeEffect)].join('\n   ');
  if (findings.length === 0)
    return failures === 0
      ? 'No episode has failed.'
      : 'None of these aids applies, or no rerun is scored yet.';
  return [
    ...findings.map((finding) => section(headline(finding), finding.aids)),
    ...(isWhole ? [section('All the failures that were rerun', overall)] : []),
    'Each aid stands against the placebo, which is the same failure rerun without it. Intervals are paired, at 95%.',
  ].join('\n\n');
}
