/** The most memory that a headless run ever holds, as the system counts it. */
import { execute, PRISM, scratch } from '../support/processes';
import { scriptedEndpoint } from '../support/scripted-endpoint';
import type { Figure } from './figures';

const MOST_MB = 400;
/** More than this above one repeat's is not flat. */
const MOST_GROWTH = 1.1;

const REPORTER = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

async function peakOf(...flags: readonly string[]): Promise<number> {
  using folder = scratch();
  const run = ['run', '--db', folder.file('memory.db'), '--tasks', 'all', '--name', 'memory'];
  const printed = await execute(process.execPath, '--import', REPORTER, PRISM, ...run, ...flags);
  return Math.round((Number(printed.trim().split('\n').at(-1)) * 1024) / 1e6);
}

export async function memoryFigures(): Promise<Figure[]> {
  using endpoint = await scriptedEndpoint();
  const figures: Figure[] = [];
  for (const [agent, flags] of Object.entries({
    random: ['--agent', 'random'],
    llm: endpoint.flags,
  })) {
    const [once, tenTimes] = [await peakOf(...flags), await peakOf(...flags, '--repeats', '10')];
    figures.push({
      work: `Peak memory of 300 tasks, ten repeats, \`${agent}\``,
      ours: `${tenTimes} MB`,
      peer: `One repeat: ${once} MB`,
      target: `${MOST_MB} MB, and at most 10% more`,
      isMet: Math.max(once, tenTimes) <= MOST_MB && tenTimes <= MOST_GROWTH * once,
    });
  }
  return figures;
}
