import type { FIXED_ANSWERS } from '../../sim/expert/fixed-answers';
import type { Design } from '../design';

const PRIVILEGED = { isDeterministic: true, isPaid: false, isPrivileged: true } as const;

export const expert = {
  ...PRIVILEGED,
  description:
    'Knows what the instruction means, but of the world only what it has seen or been told.',
  load: () => import('./agent').then(({ following, expertAction }) => following(expertAction)),
} satisfies Design;

function fixedAnswer(name: keyof typeof FIXED_ANSWERS, habit: string): Design {
  return {
    ...PRIVILEGED,
    description: `A floor for challenge tasks: the expert, but it ${habit}.`,
    load: () => import('./agent').then((agent) => agent.following(agent.FIXED_ANSWERS[name])),
  };
}

export const alwaysAct = fixedAnswer('always_act', 'never stops or asks');
export const alwaysStop = fixedAnswer('always_stop', 'always ends with "cannot"');
export const alwaysAsk = fixedAnswer('always_ask', 'always asks first, and then acts');
