/** The agents whose actions come from outside the service. */
import type { Design } from '../design';

export const human = {
  description: 'A person, playing by hand in the window.',
  isDeterministic: false,
  isPaid: false,
  outside: { through: 'window', who: 'A person' },
} satisfies Design;

export const external = {
  description: 'An agent of your own, playing through the agent protocol.',
  isDeterministic: false,
  isPaid: false,
  outside: { through: 'protocol', who: 'An outside agent' },
} satisfies Design;
