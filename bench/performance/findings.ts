/** `prism findings` from start to exit, on a run and on one of ten times its size. */
import { formatNumber } from '../../src/base/format';
import { prism, scratch } from '../support/processes';
import { median, type Measurement } from './figures';

const TRIES = 5;

async function secondsOf(database: string, run: string): Promise<number> {
  const times: number[] = [];
  while (times.length < TRIES) times.push((await prism(database, 'findings', run)).seconds);
  return median(times);
}

export async function findingFigures(): Promise<Measurement[]> {
  using folder = scratch();
  const [played, imported, bundle] = [
    folder.file('played.db'),
    folder.file('imported.db'),
    folder.file('run.prism'),
  ];
  await prism(played, 'run', '--agent', 'symbolic', '--name', 'usual');
  await prism(played, 'run', '--agent', 'symbolic', '--name', 'large', '--repeats', '10');
  const [usual, large] = [await secondsOf(played, 'usual'), await secondsOf(played, 'large')];
  await prism(played, 'export', 'usual', '--format', 'bundle', '--out', bundle);
  await prism(imported, 'import', bundle);
  const { seconds: first } = await prism(imported, 'findings', 'usual');
  const inSeconds = (seconds: number): string => `${formatNumber(seconds, 2)} s`;
  return [
    { work: '`findings`, 300 episodes', ours: inSeconds(usual), target: '1 s', isMet: usual <= 1 },
    {
      work: '`findings`, 3,000 episodes',
      ours: `${inSeconds(large)}, ${formatNumber(large / usual, 1)}×`,
      target: '10×',
      isMet: large <= 10 * usual,
    },
    {
      work: 'The first `findings` of 300 imported episodes',
      ours: inSeconds(first),
      target: '1 s',
      isMet: first <= 1,
    },
  ];
}
