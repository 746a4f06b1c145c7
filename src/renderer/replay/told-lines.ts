/** The instruction's lines and the messages, each cut where a rule's text begins or ends. */
import type { Frame } from './frames';
import { messagesOf } from './messages';
import type { StatedRule } from './rule-states';

interface Part {
  readonly text: string;
  readonly rule?: StatedRule;
}

export interface ToldLine {
  readonly key: number;
  /** 0 for the instruction. */
  readonly step: number;
  readonly text: string;
  readonly parts: readonly Part[];
}

/** A rule that runs over several lines is marked by its first. Of rules that overlap, the earlier and longer is marked. */
function partsOf(line: string, rules: readonly StatedRule[]): Part[] {
  const found = rules
    .map((rule) => {
      const [text = ''] = rule.text.trim().split('\n');
      return { rule, text, at: line.indexOf(text) };
    })
    .filter(({ at, text }) => at >= 0 && text !== '')
    .sort((a, b) => a.at - b.at || b.text.length - a.text.length);
  const parts: Part[] = [];
  let end = 0;
  for (const { rule, text, at } of found) {
    if (at < end) continue;
    parts.push({ text: line.slice(end, at) }, { text, rule });
    end = at + text.length;
  }
  return [...parts, { text: line.slice(end) }].filter(({ text }) => text !== '');
}

export function toldLines(
  instruction: string,
  frames: readonly Frame[],
  rules: readonly StatedRule[],
): ToldLine[] {
  const byStep = Map.groupBy(rules, ({ saidAt }) => saidAt);
  return [
    ...instruction.split('\n').map((text) => ({ step: 0, text })),
    ...frames.flatMap(({ index, step }) => messagesOf(step).map((text) => ({ step: index, text }))),
  ]
    .filter(({ text }) => text.trim() !== '')
    .map((line, key) => ({ ...line, key, parts: partsOf(line.text, byStep.get(line.step) ?? []) }));
}
