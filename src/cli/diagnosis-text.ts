import { ARM_NAMES, CAUSE_GUIDE, tallyCauses } from '../analysis/attribution/arms';
import { formatGain } from '../analysis/attribution/words';
import { beliefRemarks } from '../analysis/diagnosis/beliefs';
import type { Remark } from '../analysis/diagnosis/remark';
import { describeProgress, type StepProgress } from '../analysis/diagnosis/step-progress';
import type { Slip } from '../analysis/stages/stages';
import { describeCue } from '../analysis/stages/words';
import { clipped } from '../base/errors';
import type { Attribution, AttributionReport } from '../service/attribution/views';
import type { Diagnosis } from '../service/diagnosis/views';
import type { EpisodeView } from '../service/episodes/views';
import { TIER_NAMES, TIERS } from '../sim/task/tiers';
import { table } from './output';

const MOST_STEPS = 8;

/** In characters. A challenge task's instruction may run to pages. */
const LONGEST_INSTRUCTION = 400;

export function briefInstruction(instruction: string): string {
  return instruction.length > LONGEST_INSTRUCTION
    ? clipped(instruction.replace(/\s+/g, ' '), LONGEST_INSTRUCTION)
    : instruction;
}

function indented(text: string): string {
  return text.replace(/^/gm, '  ');
}

function cited({ text, steps }: Remark): string {
  const shown = steps.slice(0, MOST_STEPS).join(', ');
  return steps.length === 0 ? text : `${text} [${shown}${steps.length > MOST_STEPS ? ', …' : ''}]`;
}

export function modeText({ mode, step }: { mode: string; step: number | null }): string {
  return step === null ? mode : `${mode} from step ${step}`;
}

export function blockerText({ stage, step }: Slip): string {
  return `${stage} at step ${step}`;
}

export function diagnosisText(
  episode: EpisodeView,
  diagnosis: Diagnosis,
  course: StepProgress | null,
): string {
  const { blocker, suggestions, saturation, unmet, unasked, opinions } = diagnosis;
  const section = (title: string, remarks: readonly Remark[]): string | false =>
    remarks.length > 0 && `${title}\n${indented(remarks.map(cited).join('\n'))}`;
  const sections = [
    blocker && section(`Blocker: ${blockerText(blocker)}`, [{ text: blocker.text, steps: [] }]),
    ...suggestions.map((suggestion, index) =>
      section(`${index === 0 ? 'Suggested' : 'Or'}: ${modeText(suggestion)}`, suggestion.evidence),
    ),
    section('Context', saturation),
    section(
      'Unmet',
      unmet.map((loss) => ({
        text: [loss.stage && `${loss.stage}:`, loss.text, loss.cueText && describeCue(loss)]
          .filter(Boolean)
          .join(' '),
        steps: [],
      })),
    ),
    section('Never asked for', unasked),
    section(
      'Steps to go',
      course ? describeProgress(course).map(({ text }) => ({ text, steps: [] })) : [],
    ),
    section('Belief against truth', beliefRemarks(diagnosis.beliefs)),
    ...opinions.map((opinion) =>
      section(
        `Second opinion of ${opinion.model}: ${modeText(opinion)}`,
        opinion.citations.map(({ step, text }) => ({ text, steps: [step] })),
      ),
    ),
  ];
  return `${episode.task} (${episode.id.slice(0, 8)}): ${briefInstruction(episode.instruction)}\n${indented(sections.filter(Boolean).join('\n'))}`;
}

function attributionText({ episode, task, cause, arms, decisiveStep }: Attribution): string {
  const verdict = cause ? `${CAUSE_GUIDE[cause].name}. ${CAUSE_GUIDE[cause].why}` : 'Unfinished.';
  const rows = table(arms, [
    { title: 'Arm', value: ({ arm }) => ARM_NAMES[arm] },
    {
      title: 'Rescues',
      value: ({ skipped, rescues, reruns }) => (skipped ? 'n/a' : `${rescues} of ${reruns}`),
      align: 'right',
    },
    { title: 'Gain in points (95%)', value: (arm) => arm.skipped ?? formatGain(arm) },
  ]);
  return [
    `${task} (${episode.slice(0, 8)}): ${verdict}${decisiveStep ? ` Decisive step: ${decisiveStep}.` : ''}`,
    ...(arms.length > 0 ? [indented(rows)] : []),
  ].join('\n');
}

export function causesText(
  { episodes }: AttributionReport,
  failures: readonly EpisodeView[],
): string {
  const line = (title: string, own: readonly EpisodeView[]): string[] =>
    own.length > 0 ? [`${title}, ${tallyCauses(own.map(({ cause }) => cause))}`] : [];
  const sums = [
    ...TIERS.flatMap((tier) =>
      line(
        TIER_NAMES[tier],
        failures.filter((each) => each.tier === tier),
      ),
    ),
    ...line('Overall', failures),
  ];
  return [...episodes.map(attributionText), sums.join('\n') || 'No episode has failed.'].join(
    '\n\n',
  );
}
