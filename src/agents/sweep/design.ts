import type { Design } from '../design';

export const sweep = {
  description: 'Ignores the instruction, and visits and toggles everything in turn.',
  isDeterministic: true,
  isPaid: false,
  load: () => import('./agent'),
} satisfies Design;
