import type { Answer } from '../task/challenge';
import { answerTo, areTrue, type Setting } from './conditions';
import { ruleAgainst } from './rules';

/** Twins share their answers, so the rules and the start decide whether one must be asked for. */
export function isNeeded(setting: Setting, answer: Answer): boolean {
  const { task, start } = setting;
  const demands = (task.rules ?? [])
    .flatMap(({ never }) => never.map((breach) => breach.while ?? []))
    .filter((conditions) =>
      conditions.some(
        ({ object, asked }) => asked === false && answerTo(setting, object) === answer,
      ),
    )
    .map((conditions) => conditions.filter(({ atStart }) => atStart));
  if (demands.length > 0) return demands.some((fixed) => areTrue(setting, start, fixed));
  return answer.about.some((target) => !ruleAgainst(setting, start, { action: 'ask', target }));
}
