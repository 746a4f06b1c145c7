/** An observation in the words of the `react` design, so that a model trained on them runs as that agent unchanged. */
import type { PastStep } from '../../agents/agent';
import { challengeTemplate } from '../../agents/challenge-template';
import { describeResults, observationFields } from '../../agents/fields';
import { react } from '../../agents/react/design';
import { fill, parseTemplate, type Template } from '../../agents/template';
import { isChallenge, type Observation } from '../../sim/world/observation';

const USUAL = parseTemplate(Object.values(react.roles.planning.prompts).at(-1) ?? '');
const CHALLENGE = challengeTemplate(USUAL, 'planning');

function written(part: keyof Template, observation: Observation, result: string | null): string {
  const { [part]: user } = isChallenge(observation) ? CHALLENGE : USUAL;
  const fields = { ...observationFields(observation, observation.visible), result, summary: null };
  return fill({ system: '', user }, fields)[0]?.content ?? '';
}

/** The system message: the actions, the inventory and the task. */
export function briefingOf(observation: Observation): string {
  return written('system', observation, null);
}

/** The user's message. `problem` says why the last reply gave no action. */
export function textOf(observation: Observation, last?: PastStep, problem?: string): string {
  const result = last && [describeResults([last]), problem].filter(Boolean).join('\n');
  return written('user', observation, result ?? null);
}
