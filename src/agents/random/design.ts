import type { Design } from '../design';

export const random = {
  description: 'Picks at random among the actions that its observation allows.',
  isDeterministic: true,
  isPaid: false,
  load: () => import('./agent'),
} satisfies Design;
