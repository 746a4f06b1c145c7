import type { Turn } from '../../agents/agent';
import { bitsOf, randomStream } from '../../base/seeding';

type Lived = Pick<Turn, 'observation' | 'history' | 'state'>;

/** What the agent has lived, with the chance that belongs to this step of this episode. */
export function turnOf(
  { seed, task, repeat }: { readonly seed: number; readonly task: string; readonly repeat: number },
  lived: Lived,
): Lived & Pick<Turn, 'random' | 'draw'> {
  return {
    ...lived,
    random: (purpose) => randomStream(seed, task, repeat, lived.observation.step, purpose),
    draw: (purpose, subject) => bitsOf(seed, task, purpose, subject) / 2 ** 32,
  };
}
