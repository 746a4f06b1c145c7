/** Plays the runs that a test begins with, and reads what it leaves. Both happen in the test's own process, which is far quicker than starting `prism`. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { present } from '../../src/base/testing/present';
import { following, scriptedEndpoint } from '../../src/models/testing/endpoint';
import type { Api } from '../../src/service/contract';
import { openService } from '../../src/service/service';

type RunRequest = Parameters<Api['runs']['start']>[0];

/** Has something done once the file's tests are over. */
export type Defer = (cleanup: () => unknown) => void;

async function openDatabase(database: string) {
  const { api, workspace } = await openService({ database, create: true, onFault: console.error });

  /** Plays a run to its end, and gives it with its episodes' ids. */
  async function play(request: RunRequest) {
    const { id } = await api.runs.start(request);
    await workspace.runner.finished(id);
    return { id, episodes: (await api.episodes.list({ run: id })).map((each) => each.id) };
  }
  /** Each episode is a failure, for which an exploratory deadlock from step 1 is suggested. */
  async function playFailures(name: string, tasks: string) {
    const { baseUrl } = await scriptedEndpoint(
      following('move_to_room kitchen', 'move_to_room study'),
    );
    return play({ agent: 'llm', model: 'scripted', name, baseUrl, tasks, maxSteps: 12 });
  }
  return { api, workspace, play, playFailures };
}

/** Plays a run, and closes the database. The app would give the samples to one without runs. */
export async function seed(database: string, request: RunRequest) {
  const { workspace, play } = await openDatabase(database);
  try {
    return await play(request);
  } finally {
    await workspace.close();
  }
}

/** What `prism runs`, `report`, `episodes` and `show` would print with `--json`. Each call opens the database afresh, as they do. */
export function storedIn(database: string) {
  async function read<Answer>(ask: (api: Api) => Promise<Answer>): Promise<Answer> {
    const options = { database, create: false, onFault: console.error };
    const { api, workspace } = await openService(options);
    try {
      return await ask(api);
    } finally {
      await workspace.close();
    }
  }
  return {
    runs: () => read((api) => api.runs.list()),
    report: (run: string) => read(async (api) => (await api.runs.get({ run })).report),
    episodes: (run: string) => read((api) => api.episodes.list({ run })),
    /** Of the run's first episode. */
    steps: (run: string) =>
      read(async (api) => {
        const [first] = await api.episodes.list({ run });
        return (await api.episodes.replay({ episode: present(first).id })).steps;
      }),
  };
}

/** Call it at the top of a test file. What is deferred is done in reverse order. */
export function untilFileEnds(): Defer {
  const held = new AsyncDisposableStack();
  afterAll(() => held.disposeAsync());
  return (cleanup) =>
    held.defer(async () => {
      await cleanup();
    });
}

/** One database for all the tests of a file, with a run named `first`. */
export async function sharedDatabase(defer: Defer) {
  const folder = mkdtempSync(join(tmpdir(), 'prism-'));
  defer(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const database = join(folder, 'prism.db');
  const opened = await openDatabase(database);
  defer(() => opened.workspace.close());
  await opened.play({ agent: 'oracle', name: 'first', tasks: 'B-1-01' });
  return { ...opened, folder, database };
}
