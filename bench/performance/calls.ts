/** Model calls against a loopback endpoint: how many a second, and how well they overlap. */
import { writeFileSync } from 'node:fs';
import { selectTasks } from '../../src/authoring/select-tasks';
import { formatNumber } from '../../src/base/format';
import { prism, scratch } from '../support/processes';
import { countOf, query } from '../support/query';
import { scriptedEndpoint, type Body } from '../support/scripted-endpoint';
import type { Measurement } from './figures';
import { runPeer } from './peers';

const QUICK = { atOnce: 8, tasks: 'ablation' } as const;
const SLOW = { atOnce: 64, delayMs: 500 } as const;

/** From the first call's arrival to the last's, so that neither side's start-up counts. */
function rateOf(arrivals: readonly number[]): number {
  return (1000 * (arrivals.length - 1)) / ((arrivals.at(-1) ?? 0) - (arrivals[0] ?? 0));
}

/** Both probes' prompts end in the task's instruction. */
function byEpisode(bodies: readonly Body[]): string[][][] {
  const calls = bodies.map(({ messages }) => messages.map(({ content }) => content));
  return [...Map.groupBy(calls, (call) => call.at(-1)?.split('for the task: ').at(-1)).values()];
}

async function throughput(): Promise<Measurement> {
  using folder = scratch();
  const [bodies, arrivals]: [Body[], number[]] = [[], []];
  using endpoint = await scriptedEndpoint({
    onCall(body) {
      bodies.push(body);
      arrivals.push(performance.now());
    },
  });
  const database = folder.file('calls.db');
  await prism(
    database,
    'run',
    ...endpoint.flags,
    '--name',
    'calls',
    '--tasks',
    QUICK.tasks,
    '--concurrency',
    String(QUICK.atOnce),
  );
  const ours = arrivals.splice(0);
  writeFileSync(folder.file('calls.json'), JSON.stringify(byEpisode(bodies)));
  await runPeer(
    'inspect_calls.py',
    folder.file('calls.json'),
    endpoint.baseUrl,
    String(QUICK.atOnce),
    folder.file('logs'),
  );
  if (new Set([ours.length, arrivals.length, countOf(database, 'calls')]).size > 1)
    throw new Error(
      'The calls that we made, those that we logged and those that Inspect made differ in number.',
    );

  const ratio = rateOf(ours) / rateOf(arrivals);
  return {
    work: `${formatNumber(ours.length)} model calls, ${QUICK.atOnce} at once, all logged`,
    ours: `${formatNumber(rateOf(ours))} a second, ${ratio.toFixed(1)}×`,
    peer: `Inspect: ${formatNumber(rateOf(arrivals))} a second`,
    target: '5×',
    isMet: ratio >= 5,
  };
}

async function overlap(): Promise<Measurement> {
  using folder = scratch();
  using endpoint = await scriptedEndpoint(SLOW);
  const database = folder.file('slow.db');
  const tasks = selectTasks('all')
    .sources.filter((_, place) => place % 4 === 0)
    .slice(0, SLOW.atOnce)
    .map(({ task }) => task.id);
  const { seconds } = await prism(
    database,
    'run',
    ...endpoint.flags,
    '--name',
    'slow',
    '--tasks',
    tasks.join(),
    '--concurrency',
    String(SLOW.atOnce),
  );
  const [longest] = query<{ calls: number }>(
    database,
    'SELECT count(*) AS calls FROM calls GROUP BY episode ORDER BY calls DESC',
  );
  const ideal = ((longest?.calls ?? 0) * SLOW.delayMs) / 1000;
  return {
    work: `${SLOW.atOnce} at once at ${SLOW.delayMs} ms a call, whole command`,
    ours: `${seconds.toFixed(1)} s, ${(100 * (seconds / ideal - 1)).toFixed(1)}% over`,
    peer: `Ideal: ${ideal.toFixed(1)} s`,
    target: '10% over',
    isMet: seconds <= 1.1 * ideal,
  };
}

export async function callFigures(): Promise<Measurement[]> {
  return [await throughput(), await overlap()];
}
