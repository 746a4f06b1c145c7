/** The database's size, and the service's answers at the paper's scale and at ten times that. */
import { statSync } from 'node:fs';
import { formatNumber } from '../../src/base/format';
import type { Api } from '../../src/service/contract';
import { openService, type Service } from '../../src/service/service';
import { prism, scratch } from '../support/processes';
import { countOf } from '../support/query';
import { scriptedEndpoint } from '../support/scripted-endpoint';
import { copyRun } from './copy-run';
import { median, type Measurement } from './figures';

const MOST_BYTES = 2500;
const MOST_MS = 200;
const STEPS = [126_000, 1_260_000];
const TIMES = 7;

/** The run and episode that one timing asks for. Each timing has its own, so that none is answered from a cache. */
interface RequestTarget {
  readonly run: string;
  readonly episode: string;
  readonly models: readonly string[];
}

interface Request {
  readonly work: string;
  /** It is about one episode or one run, and so should not slow down as the database grows. */
  readonly isLocal: boolean;
  readonly ask: (api: Api, subject: RequestTarget) => Promise<unknown>[];
}

/** As the window makes them. */
const REQUESTS: readonly Request[] = [
  {
    work: "Open an episode, with its diagnosis and last step's prompts",
    isLocal: true,
    ask: (api, { episode }) => [
      api.episodes.replay({ episode }),
      api.diagnosis.get({ episode }),
      api.forks.family({ episode }),
      api.episodes.calls({ episode, step: 60 }),
    ],
  },
  {
    work: "List a run's episodes for filtering",
    isLocal: true,
    ask: (api, { run }) => [api.episodes.list({ run })],
  },
  {
    work: 'Compare two runs',
    isLocal: true,
    ask: (api, { run, models }) => [api.runs.compare({ a: run, b: models.at(-1) ?? run })],
  },
  {
    work: 'Chart and tabulate seven runs',
    isLocal: true,
    ask: (api, { models }) => [
      api.runs.tables({ runs: [...models] }),
      ...models.map((run) => api.episodes.list({ run })),
    ],
  },
  { work: 'List all runs', isLocal: false, ask: (api) => [api.runs.list()] },
  {
    work: 'Search for a common word',
    isLocal: false,
    ask: (api) => [api.workspace.search({ text: 'lamp' })],
  },
  {
    work: 'Search for words that share episodes but no passage',
    isLocal: false,
    ask: (api) => [
      api.workspace.search({ text: 'pillow faucet fridge towel laptop cup book apple' }),
    ],
  },
];

function open(database: string): Promise<Service> {
  return openService({ database, create: false, onFault: (error) => console.error(error) });
}

/** Tags every fifth episode, as a person who studies the run might. */
async function tagSome(database: string, run: string): Promise<void> {
  const { api, workspace } = await open(database);
  for (const { id, task } of (await api.episodes.list({ run })).filter(
    (_, place) => place % 5 === 0,
  ))
    await api.labels.add({
      episode: id,
      mode: 'exploratory_deadlock',
      note: `It circles in ${task}.`,
      author: 'bench',
    });
  await workspace.close();
}

async function grow(database: string, steps: number): Promise<void> {
  const { api, workspace } = await open(database);
  const { id, steps: each } = await api.runs.get({ run: 'model-0' });
  for (let runs = (await api.runs.list()).length; runs * each < steps; runs++)
    copyRun(workspace.db, id, `model-${runs}`);
  // A run that is played gets its digest when it ends.
  await api.runs.list();
  await workspace.close();
}

/** The median of each request, in milliseconds, from a connection that has just been opened. Writing the answer as JSON counts. */
async function timings(database: string): Promise<number[]> {
  const { api, workspace } = await open(database);
  const runs = (await api.runs.list()).map(({ id }) => id);
  const times = REQUESTS.map((): number[] => []);
  for (let time = 0; time < TIMES; time++) {
    const run = runs[Math.floor((time * runs.length) / TIMES)] ?? '';
    const failures = (await api.episodes.list({ run })).filter(
      ({ outcome }) => outcome === 'step_limit',
    );
    const subject = { run, episode: failures[time * 37]?.id ?? '', models: runs.slice(-7) };
    for (const [place, { ask }] of REQUESTS.entries()) {
      const began = performance.now();
      JSON.stringify(await Promise.all(ask(api, subject)));
      times[place]?.push(performance.now() - began);
    }
  }
  await workspace.close();
  return times.map(median);
}

export async function storageFigures(): Promise<Measurement[]> {
  using folder = scratch();
  using endpoint = await scriptedEndpoint();
  const database = folder.file('large.db');
  await prism(database, 'run', ...endpoint.flags, '--name', 'model-0', '--tasks', 'all');
  const bytes = statSync(database).size / countOf(database, 'steps');
  await tagSome(database, 'model-0');

  const sizes: { steps: string; times: number[] }[] = [];
  for (const steps of STEPS) {
    await grow(database, steps);
    sizes.push({ steps: formatNumber(countOf(database, 'steps')), times: await timings(database) });
  }
  const [small, large] = sizes;
  return [
    {
      work: 'Whole database after one `llm` run of 300 tasks',
      ours: `${formatNumber(bytes)} bytes a step`,
      target: `${formatNumber(MOST_BYTES)} bytes`,
      isMet: bytes <= MOST_BYTES,
    },
    ...REQUESTS.map(({ work, isLocal }, place) => {
      const [before = Infinity, after = Infinity] = sizes.map(({ times }) => times[place]);
      return {
        work,
        ours: `${after.toFixed(0)} ms at ${large?.steps} steps`,
        peer: `${before.toFixed(0)} ms at ${small?.steps}`,
        target: isLocal ? `${MOST_MS} ms, and 2×` : `${MOST_MS} ms`,
        isMet: Math.max(before, after) <= MOST_MS && (!isLocal || after <= 2 * before),
      };
    }),
  ];
}
