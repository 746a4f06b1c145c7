/** What a large job costs, and whether other work goes on beside it. */
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/fetch';
import { z } from 'zod';
import { selectTasks } from '../../src/authoring/select-tasks';
import { formatNumber } from '../../src/base/format';
import { without } from '../../src/base/objects';
import type { Api } from '../../src/service/contract';
import { prism, PRISM, scratch, type Scratch } from '../support/processes';
import { scriptedEndpoint } from '../support/scripted-endpoint';
import { median, type Measurement } from './figures';

const [SMALL, LARGE] = [1400, 14_000];
const TEN_TASKS = 'B-3-0?,B-3-10';
const UPLOAD_BYTES = 2 ** 21;

interface Server extends AsyncDisposable {
  readonly api: Api;
  /** Sends a message of the agent protocol, and throws if it is refused. */
  readonly say: (message: object) => Promise<{ episode?: string }>;
}

async function serve(database: string): Promise<Server> {
  const child = spawn(process.execPath, [PRISM, 'serve', '--db', database, '--json']);
  const printed: unknown[] = await once(child.stdout, 'data');
  const { agentUrl, token } = z
    .object({ agentUrl: z.url(), token: z.string() })
    .parse(JSON.parse(String(printed[0])));
  const headers = { authorization: `Bearer ${token}` };
  return {
    api: createORPCClient(new RPCLink({ url: new URL('/rpc', agentUrl), headers })),
    async say(message) {
      const response = await fetch(agentUrl, {
        method: 'POST',
        headers,
        body: JSON.stringify(message),
      });
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as { episode?: string };
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await once(child, 'close');
    },
  };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Shipped tasks under new ids, and without their plans, so that each must be solved. */
function taskFile(folder: Scratch, count: number): string {
  const { sources } = selectTasks('all');
  const tasks = Array.from({ length: count }, (_, place) => ({
    ...without(sources[place % sources.length]?.task ?? {}, ['requiredActions']),
    id: `task-${place}`,
  }));
  const file = folder.file(`${count}.json`);
  writeFileSync(file, JSON.stringify(tasks));
  return file;
}

/** An outside agent's run of three-step episodes, with its bundle and the time of a `reset` at its end. */
async function playOutside(
  folder: Scratch,
  episodes: number,
): Promise<{ bundle: string; resetMs: number }> {
  const [database, bundle] = [folder.file(`${episodes}.db`), folder.file(`${episodes}.prism`)];
  await prism(database, 'run', '--agent', 'oracle', '--name', 'first', '--tasks', 'B-1-01');
  const tasks = selectTasks(TEN_TASKS).sources.map(({ task }) => task.id);
  const resets: number[] = [];
  await using server = await serve(database);
  for (let place = 0; place < episodes; place++) {
    const began = performance.now();
    const { episode } = await server.say({ op: 'reset', run: 'outside', task: tasks[place % 10] });
    resets.push(performance.now() - began);
    for (const target of [10, 20, 30])
      await server.say({ op: 'step', episode, action: 'turn_left', target });
    await server.say({ op: 'close', episode });
  }
  await prism(database, 'export', 'outside', '--format', 'bundle', '--out', bundle);
  return { bundle, resetMs: median(resets.slice(-200)) };
}

async function resetMsFrom(server: Server, tasks: string): Promise<number> {
  const times: number[] = [];
  for (let place = 0; place < 200; place++)
    times.push(
      await timed(() =>
        server.say({ op: 'reset', run: 'files', tasks, task: `task-${place % 10}` }),
      ),
    );
  return median(times);
}

/** The import's seconds, and the longest that a model's run in the same file went without a call meanwhile. */
async function importBesideRun(
  database: string,
  bundle: string,
): Promise<{ seconds: number; gapMs: number }> {
  const calls: number[] = [];
  using endpoint = await scriptedEndpoint({
    delayMs: 50,
    onCall: () => calls.push(performance.now()),
  });
  const flags = ['--name', 'paid', '--repeats', '3', '--concurrency', '1'];
  const run = spawn(
    process.execPath,
    [PRISM, 'run', ...endpoint.flags, ...flags, '--db', database],
    { stdio: 'ignore' },
  );
  while (calls.length === 0) await sleep(50);
  const from = calls.length - 1;
  const { seconds } = await prism(database, 'import', bundle);
  const times = [...calls.slice(from), performance.now()];
  run.kill();
  await once(run, 'close');
  return {
    seconds,
    gapMs: Math.max(...times.map((time, place) => time - (times[place - 1] ?? time))),
  };
}

/** Asks what a window and an agent ask, every 20 ms, until the job is done. */
async function slowestDuring({ api, say }: Server, job: Promise<unknown>): Promise<number> {
  const stop = new AbortController();
  const times: number[] = [];
  async function ask(): Promise<void> {
    while (!stop.signal.aborted) {
      times.push(await timed(() => api.runs.list()));
      times.push(await timed(() => say({ op: 'reset', run: 'asking', task: 'B-1-01' })));
      await sleep(20);
    }
  }
  await Promise.all([ask(), job.finally(() => stop.abort())]);
  return Math.max(...times);
}

async function importOver({ api }: Server, bundle: string): Promise<unknown> {
  const [id, bytes] = [randomUUID(), readFileSync(bundle)];
  for (let from = 0; from < bytes.length; from += UPLOAD_BYTES)
    await api.transfer.upload({ id, base64: bytes.toString('base64', from, from + UPLOAD_BYTES) });
  return api.transfer.import({ uploads: [{ id, name: 'bundle' }] });
}

function growth(
  work: string,
  [small, large]: readonly [number, number],
  unit: string,
  most: number,
): Measurement {
  return {
    work,
    ours: `${formatNumber(large, 1)} ${unit}: ${formatNumber(large / small, 2)}×`,
    peer: `${formatNumber(small, 1)} ${unit}`,
    target: `${most}×`,
    isMet: large <= most * small,
  };
}

function latency(work: string, milliseconds: number): Measurement {
  return {
    work,
    ours: `${formatNumber(milliseconds)} ms`,
    target: '200 ms',
    isMet: milliseconds <= 200,
  };
}

export async function loadFigures(): Promise<Measurement[]> {
  using folder = scratch();
  const [small, large] = [await playOutside(folder, SMALL), await playOutside(folder, LARGE)];
  const database = folder.file('small.db');
  const [few, many] = [
    await importBesideRun(database, small.bundle),
    await importBesideRun(folder.file('large.db'), large.bundle),
  ];
  const figures = [
    growth('Importing 14,000 episodes, against 1,400', [few.seconds, many.seconds], 's', 12),
    latency(
      "The longest gap in a run's calls meanwhile, less its endpoint's 50 ms",
      many.gapMs - 50,
    ),
    growth(
      '`reset` in a run of 14,000 episodes, against 1,400',
      [small.resetMs, large.resetMs],
      'ms',
      1.5,
    ),
  ];
  {
    await using server = await serve(folder.file(`${SMALL}.db`));
    const resets = [
      await resetMsFrom(server, taskFile(folder, 10)),
      await resetMsFrom(server, taskFile(folder, 3000)),
    ] as const;
    figures.push(growth('`reset` from a file of 3,000 tasks, against 10', resets, 'ms', 1.5));
  }
  await prism(database, 'remove', 'outside');
  await using server = await serve(database);
  await slowestDuring(server, sleep(1000));
  figures.push(
    latency(
      'The slowest request while 300 tasks are solved',
      await slowestDuring(server, server.api.tasks.check({ tasks: taskFile(folder, 300) })),
    ),
    latency(
      'The slowest request while 14,000 episodes are imported',
      await slowestDuring(server, importOver(server, large.bundle)),
    ),
  );

  const full = statSync(folder.file('large.db')).size;
  await prism(folder.file('large.db'), 'remove', 'outside');
  const left = statSync(folder.file('large.db')).size;
  const megabytes = (bytes: number): string => `${formatNumber(bytes / 1e6, 1)} MB`;
  return [
    ...figures,
    {
      work: 'The file, once those episodes are removed',
      ours: megabytes(left),
      peer: megabytes(full),
      target: 'Smaller',
      isMet: left < full,
    },
  ];
}
