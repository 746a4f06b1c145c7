import type { Design } from '../design';

export const symbolic = {
  description: 'The three probes as rules. It reads only the instruction and its observations.',
  isDeterministic: true,
  isPaid: false,
  whyNotReplaceable: () => null,
  // Its own planner reads Memory's notes, and never the summary.
  repairs: ({ own }) => ({
    intent: 'replaces',
    room: 'replaces',
    ...(own?.perception && { perception: 'replaces' }),
    ...(own?.planning && { memory: 'replaces' }),
  }),
  load: () => import('./agent'),
} satisfies Design;
