import type { Turn } from '../../agents/agent';
import { randomStream } from '../../agents/seeding';
import { hashOf } from '../../sim/hash';

type Lived = Pick<Turn, 'observation' | 'history' | 'state'>;

/** What the agent has lived, with the chance that belongs to this step of this episode. */
export function turnOf(
  { seed, task, repeat }: { readonly seed: number; readonly task: string; readonly repeat: number },
  lived: Lived,
): Lived & Pick<Turn, 'random' | 'draw'> {
  return {
    ...lived,
    random: (purpose) => randomStream(seed, task, repeat, lived.observation.step, purpose),
    draw: (purpose, subject) =>
      Number.parseInt(hashOf([seed, task, purpose, subject]).slice(0, 8), 16) / 2 ** 32,
  };
}
