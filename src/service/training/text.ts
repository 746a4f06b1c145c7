/** An observation in the words of the `react` design, so that a model trained on them runs as that agent unchanged. */
import type { PastStep } from '../../agents/agent';
import { challengeTemplate } from '../../agents/challenge-template';
import { actionGuide, describeResults, observationFields } from '../../agents/fields';
import { react } from '../../agents/react/design';
import { fill, parseTemplate, type Template } from '../../agents/template';
import { isChallenge, type Observation } from '../../sim/world/observation';

const USUAL = parseTemplate(Object.values(react.roles.planning.prompts).at(-1) ?? '');
const CHALLENGE = challengeTemplate(USUAL, 'planning');
const CHALLENGE_ACTIONS = actionGuide(true);

function written(part: keyof Template, observation: Observation, result: string | null): string {
  const fields = { ...observationFields(observation, observation.visible), result, summary: null };
  const [message] = isChallenge(observation)
    ? fill({ system: '', user: CHALLENGE[part] }, { ...fields, actions: CHALLENGE_ACTIONS })
    : fill({ system: '', user: USUAL[part] }, fields);
  return message?.content ?? '';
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
