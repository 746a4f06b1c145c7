import type { Design } from '../design';

export const oracle = {
  description: 'The solver. It is privileged: it reads the goal and the whole state.',
  isDeterministic: true,
  isPaid: false,
  isPrivileged: true,
  load: () => import('./agent'),
} satisfies Design;
