/** The most memory that a headless run ever holds, as the system counts it. */
import { execute, PRISM, scratch } from '../support/processes';
import { scriptedEndpoint } from '../support/scripted-endpoint';
import type { Measurement } from './figures';

const MOST_MB = 400;
const REPEATS = 10;
/** Growth by more than this factor counts as a leak. */
const MOST_GROWTH = 1.1;

/** Prints the time and the peak so far, twice a second. */
const REPORTER = `data:text/javascript,
  const report = () => console.log('peak', performance.now(), process.resourceUsage().maxRSS);
  setInterval(report, 500).unref();
  process.on('exit', report);`;

/**
 * In megabytes, a tenth of the way through and at the end. Growth is judged within one process, because
 * compiling Rapier takes 100 MB for a moment, which the allocator keeps in some processes and not in others.
 */
async function peaksOf(...flags: readonly string[]): Promise<{ early: number; last: number }> {
  using folder = scratch();
  const run = ['run', '--db', folder.file('memory.db'), '--tasks', 'all', '--name', 'memory'];
  // Linux starts a child's peak at its parent's size, so a small shell stands between them.
  const shell = ['sh', '-c', '"$@"; exit', 'sh'] as const;
  const printed = await execute(
    ...shell,
    process.execPath,
    '--import',
    REPORTER,
    PRISM,
    ...run,
    ...flags,
  );
  const peaks = [...printed.matchAll(/^peak (\S+) (\d+)$/gm)].map(([, at, kibibytes]) => ({
    at: Number(at),
    megabytes: Math.round((Number(kibibytes) * 1024) / 1e6),
  }));
  const last = peaks.at(-1);
  const early = last && peaks.find(({ at }) => at >= last.at / REPEATS);
  if (!last || !early) throw new Error('The run reported no peak.');
  return { early: early.megabytes, last: last.megabytes };
}

export async function memoryFigures(): Promise<Measurement[]> {
  using endpoint = await scriptedEndpoint();
  const figures: Measurement[] = [];
  for (const [agent, flags] of Object.entries({
    random: ['--agent', 'random'],
    llm: endpoint.flags,
  })) {
    const once = (await peaksOf(...flags)).last;
    const { early, last } = await peaksOf(...flags, '--repeats', String(REPEATS));
    figures.push(
      {
        work: `Peak memory of 300 tasks, \`${agent}\``,
        ours: `${once} MB`,
        target: `${MOST_MB} MB`,
        isMet: once <= MOST_MB,
      },
      {
        work: 'The same with ten repeats',
        ours: `${last} MB`,
        peer: `A tenth of the way through: ${early} MB`,
        target: `${MOST_MB} MB, and at most 10% more`,
        isMet: last <= MOST_MB && last <= MOST_GROWTH * early,
      },
    );
  }
  return figures;
}
