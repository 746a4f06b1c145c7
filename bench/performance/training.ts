/** The Python package's vector environment: its steps a second, and its memory over a million steps. */
import { z } from 'zod';
import { formatNumber } from '../../src/base/format';
import { scratch } from '../support/processes';
import { median, type Measurement } from './figures';
import { peerStepRate, runPeer } from './peers';

const ROUNDS = 3;
const STEPS = 128_000;
const PEER_SECONDS = 3;
const MOST_MB = 500;
/** Growth by more than this factor, after the first quarter, counts as a leak. */
const MOST_GROWTH = 1.1;

const resultSchema = z.object({ rate: z.number(), start: z.number(), memory: z.array(z.number()) });

async function vector(steps: number, options: object = {}): Promise<z.output<typeof resultSchema>> {
  using folder = scratch();
  const sent = JSON.stringify({ db: folder.file('vector.db'), ...options });
  return resultSchema.parse(JSON.parse(await runPeer('vector.py', String(steps), sent)));
}

/** Each is played for fewer steps, and so with colder caches. */
const OTHERS: Readonly<Record<string, object>> = {
  'On one thread': { threads: 1 },
  'With `text`': { text: true },
  'With `vary`': { task: 'dev', vary: true },
  'With `log=0.01`': { log: 0.01 },
  'With `log=True`': { log: true },
  'With `reward="steps_to_go"`': { task: 'dev', reward: 'steps_to_go' },
};

export async function trainingFigures(): Promise<Measurement[]> {
  const rounds: { ours: number; start: number; peer: number }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { rate, start } = await vector(STEPS);
    rounds.push({ ours: rate, start, peer: await peerStepRate('minigrid', PEER_SECONDS) });
  }
  const [ours = 0, start = 0, peer = 0] = (['ours', 'start', 'peer'] as const).map((field) =>
    median(rounds.map((each) => each[field])),
  );
  const beside = (rate: number): Pick<Measurement, 'ours' | 'peer'> => ({
    ours: `${formatNumber(rate)} a second, ${(rate / peer).toFixed(2)}×`,
    peer: `Minigrid: ${formatNumber(peer)} a second`,
  });
  const figures: Measurement[] = [
    { work: '64 environments', ...beside(ours), target: '1×', isMet: ours >= peer },
    {
      work: 'Until the first reset is answered',
      ours: `${start.toFixed(1)} s`,
      target: '',
      isMet: true,
    },
  ];
  for (const [work, options] of Object.entries(OTHERS))
    figures.push({
      work,
      ...beside((await vector(STEPS / 5, options)).rate),
      target: '',
      isMet: true,
    });

  const { rate, memory } = await vector(1_000_000);
  const early = Math.max(...memory.slice(0, memory.length / 4));
  const peak = Math.max(...memory);
  return [
    ...figures,
    { work: 'A million steps', ...beside(rate), target: '1×', isMet: rate >= peer },
    {
      work: 'Their peak memory, Python and the workbench together',
      ours: `${Math.round(peak)} MB`,
      peer: `In the first quarter: ${Math.round(early)} MB`,
      target: `${MOST_MB} MB, and at most 10% more`,
      isMet: peak <= MOST_MB && peak <= MOST_GROWTH * early,
    },
  ];
}
