/** Evidence for a context saturation: was the rest of the task forgotten, or remembered and not acted on? */
import { formatNumber, formatRate } from '../../base/format';
import { openClauses } from '../../sim/goal/needs';
import { isMentioned } from '../../sim/scene/mentions';
import type { Belief } from './beliefs';
import { listed, spoken, type Remark } from './remark';
import type { Trace } from './trace';

/** A step's longest prompt. */
export interface PromptSize {
  readonly step: number;
  readonly tokens: number;
  /** The context of the model that got it, if that is known. */
  readonly contextTokens: number | null;
}

export function contextFill(sizes: readonly PromptSize[], onset: number): Remark {
  const [first] = sizes.filter(({ step }) => step >= onset);
  const peak = sizes.toSorted((a, b) => b.tokens - a.tokens)[0];
  if (!first || !peak) return { text: 'The size of its prompts was not reported.', steps: [] };
  const size = ({ tokens, contextTokens }: PromptSize): string =>
    `${formatNumber(tokens)} tokens${contextTokens ? `, ${formatRate(tokens / contextTokens)} of the context` : ''}`;
  const window = first.contextTokens ? '' : " The context's size is unknown.";
  const most =
    peak.tokens > first.tokens ? ` The longest, at step ${peak.step}, held ${size(peak)}.` : '';
  return {
    text: `At step ${first.step} its prompt held ${size(first)}.${most}${window}`,
    steps: [...new Set([first.step, ...(most ? [peak.step] : [])])],
  };
}

export function subGoalRemark(trace: Trace, beliefs: readonly Belief[], onset: number): Remark {
  const { scene, goal } = trace.simulation;
  const written = trace.steps.filter(({ index, summary }) => index >= onset && summary !== null);
  if (written.length === 0) return { text: 'It kept no summary.', steps: [] };

  const neverMet = openClauses(goal, trace.end.progress).filter(({ id }) =>
    trace.steps.every(({ after }) => !after.progress[id]?.length),
  );
  const rest = neverMet.flatMap(({ candidates }) => candidates);
  const name = listed(
    neverMet.flatMap(({ candidates: [first] }) => (first ? `the ${spoken(first.class)}` : [])),
    'or',
  );
  const isSilent = (summary: string | null): boolean =>
    !rest.some((object) => isMentioned(scene, summary ?? '', object));
  const silent = written.filter(({ summary }) => isSilent(summary));
  const mistaken = written.filter(({ index }) =>
    beliefs[index - 1]?.contradictions.some(({ objects }) =>
      rest.some(({ id }) => objects.includes(id)),
    ),
  );
  const share = (steps: readonly unknown[]): string =>
    `${steps.length} of the ${written.length} summaries from step ${onset} on`;
  const firstOf = (steps: readonly { index: number }[]): number[] =>
    steps.slice(0, 1).map(({ index }) => index);

  if (silent.length + mistaken.length <= written.length / 2)
    return {
      text: `The planner ignored the sub-goal: ${share(written.filter((step) => !silent.includes(step)))} name ${name}.`,
      steps: firstOf(written.filter((step) => !silent.includes(step))),
    };
  return silent.length >= mistaken.length
    ? {
        text: `The summary lost the sub-goal: ${share(silent)} do not name ${name}.`,
        steps: firstOf(silent),
      }
    : {
        text: `The summary lost the sub-goal: ${share(mistaken)} say something false of ${name}.`,
        steps: firstOf(mistaken),
      };
}
