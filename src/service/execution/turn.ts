import type { Turn } from '../../agents/agent';
import { bitsOf, randomStream } from '../../base/seeding';

type Known = Pick<Turn, 'observation' | 'history' | 'state'>;

/** The agent's observation and history, with this step's seeded random numbers. */
export function turnOf(
  { seed, task, repeat }: { readonly seed: number; readonly task: string; readonly repeat: number },
  known: Known,
): Known & Pick<Turn, 'random' | 'draw'> {
  return {
    ...known,
    random: (purpose) => randomStream(seed, task, repeat, known.observation.step, purpose),
    draw: (purpose, subject) => bitsOf(seed, task, purpose, subject) / 2 ** 32,
  };
}
