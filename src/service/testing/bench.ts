import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../authoring/testing/folder';
import type { Api } from '../contract';
import { openService } from '../service';

type Request = Parameters<Api['runs']['start']>[0];

export type Bench = Awaited<ReturnType<typeof openBench>>;

/** A service on a database of its own, closed after the current test. */
export async function openBench(database = join(scratchFolder(), 'prism.db')) {
  const faults: unknown[] = [];
  const service = await openService({
    database,
    create: true,
    onFault: (error) => faults.push(error),
  });
  const { api, workspace } = service;
  onTestFinished(async () => {
    await workspace.close();
    expect(faults).toEqual([]);
  });

  async function finish(run: string) {
    await workspace.runner.finished((await api.runs.get({ run })).id);
    const episodes = await api.episodes.list({ run });
    const replays = await Promise.all(
      episodes.map(({ id }) => api.episodes.replay({ episode: id })),
    );
    return { ...(await api.runs.get({ run })), episodes, replays };
  }
  const run = async (request: Request) => finish((await api.runs.start(request)).id);
  const runModel = (baseUrl: string, tasks: string, more: Partial<Request> = {}) =>
    run({ agent: 'llm', model: 'scripted', name: 'scripted', baseUrl, tasks, ...more });
  return { ...service, database, faults, finish, run, runModel };
}
