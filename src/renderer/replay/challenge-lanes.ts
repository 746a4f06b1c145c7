/** The lanes for a challenge task's messages and rules. */
import type { Setting } from '../../sim/challenge/conditions';
import { spansOf, type Frame } from './frames';
import type { Lane, Mark } from './lane-marks';
import { messagesOf } from './messages';
import { brokenAt, ruleStateAt, statedRules, type StatedRule } from './rule-states';

/** With more rules than this, only the broken one and the chosen one get lanes of their own. */
const MOST_RULE_LANES = 6;

function pin(step: number, value: string, tone: 'live' | 'bad'): Mark {
  return { value, from: step, to: step, className: `pin ${tone}` };
}

function saidPins(rules: readonly StatedRule[]): Mark[] {
  return [...Map.groupBy(rules, ({ saidAt }) => saidAt)].map(([step, [first, ...others]]) =>
    pin(
      step,
      others.length > 0 ? `${others.length + 1} rules are said` : `Said: ${first?.text ?? ''}`,
      'live',
    ),
  );
}

function brokenPins(rules: readonly StatedRule[], last: Frame): Mark[] {
  return rules
    .filter(({ number }) => number === brokenAt(last))
    .map(({ text }) => pin(last.index, `Broken: ${text}`, 'bad'));
}

function ruleLane(setting: Setting, rule: StatedRule, frames: readonly Frame[], last: Frame): Lane {
  const applying = spansOf(frames, (frame) => ruleStateAt(setting, rule, frame))
    .filter(({ value }) => value === 'applies')
    .map((span) => ({ ...span, value: 'One step could break it', className: 'applies' }));
  return {
    title: `Rule ${rule.number}: ${rule.text}`,
    marks: [...applying, ...saidPins([rule]), ...brokenPins([rule], last)],
  };
}

/** `chosen` is the number of a rule that the user asked to see. */
export function challengeLanes(
  setting: Setting,
  frames: readonly Frame[],
  chosen: number | null,
): Lane[] {
  const last = frames.at(-1);
  if (!last) return [];
  const { events = [], answers = [] } = setting.task;
  const messages = frames.flatMap(({ index, step }) =>
    messagesOf(step).length > 0 ? pin(index, messagesOf(step).join('\n'), 'live') : [],
  );
  const rules = statedRules(setting.task).filter(({ saidAt }) => saidAt <= last.index);
  const areMany = rules.length > MOST_RULE_LANES;
  const canSpeak = messages.length + answers.length > 0 || events.some(({ say }) => say);
  return [
    canSpeak && { title: 'Messages', marks: messages },
    areMany && {
      title: `All ${rules.length} rules`,
      marks: [...saidPins(rules), ...brokenPins(rules, last)],
    },
    ...rules
      .filter(({ number }) => !areMany || number === chosen || number === brokenAt(last))
      .map((rule) => ruleLane(setting, rule, frames, last)),
  ].filter((lane) => lane !== false);
}
