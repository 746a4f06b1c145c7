import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/fetch';
import type { Api } from '../../../src/service/contract';
import { prism, type Scratch } from '../../support/processes';
import { countOf, query } from '../../support/query';
import { scriptedEndpoint } from '../../support/scripted-endpoint';
import { opening, startPrism, type Activity } from './activity';
import { recordOf } from './record';

const AT_ONCE = 4;
const MOVES = 59;
const TAGS = 100;

/** A model's run, which is then resumed. */
async function running(
  agent: string,
  maxSteps: number,
  unbroken: string,
  held: DisposableStack,
): Promise<Activity> {
  let answered = 0;
  const endpoint = held.use(await scriptedEndpoint({ onCall: () => answered++ }));
  const run = ['--name', 'run', '--tasks', 'B-1-0?', '--max-steps', String(maxSteps)];
  const flags = [...endpoint.flags, '--agent', agent, ...run, '--concurrency', String(AT_ONCE)];
  await prism(unbroken, 'run', ...flags);
  const [whole, calls] = [await recordOf(unbroken, 'run'), answered];
  return {
    name: `Running \`${agent}\``,
    kept: 'calls',
    start(database) {
      answered = 0;
      const child = startPrism(database, 'run', ...flags);
      return {
        child,
        begun: opening(child, database),
        over: once(child, 'close'),
        async check() {
          const isBegun =
            query(database, "SELECT 1 FROM sqlite_schema WHERE name = 'runs'").length > 0 &&
            countOf(database, 'runs') > 0;
          const stored = isBegun ? countOf(database, 'calls') : 0;
          await prism(database, ...(isBegun ? ['resume', 'run'] : ['run', ...flags]));
          assert(answered <= calls + AT_ONCE, 'More calls were made again than were in flight.');
          assert.deepEqual(await recordOf(database, 'run'), whole);
          return stored;
        },
      };
    },
  };
}

/** An outside agent's steps, each of which is acknowledged by its reply. */
const stepping: Activity = {
  name: 'Stepping over the protocol',
  kept: 'steps',
  start(database) {
    const child = startPrism(database, 'env', '--name', 'own');
    const say = (message: object): boolean => child.stdin.write(`${JSON.stringify(message)}\n`);
    const lines = createInterface(child.stdout);
    const done = Promise.withResolvers<null>();
    let acknowledged = -1;
    lines
      .on('close', () => done.resolve(null))
      .on('line', () => {
        if (++acknowledged === MOVES) done.resolve(null);
        else say({ op: 'step', action: 'turn_left', target: acknowledged + 1 });
      });
    say({ op: 'reset', task: 'B-1-01' });
    return {
      child,
      begun: once(lines, 'line'),
      over: done.promise,
      async check() {
        const stored = query<{ target: number }>(
          database,
          'SELECT target FROM steps ORDER BY step',
        );
        const turns = Array.from({ length: acknowledged }, (_, step) => step + 1);
        assert.deepEqual(stored.map(({ target }) => target).slice(0, acknowledged), turns);
        if (stored.length > 0) await prism(database, 'verify', 'own');
        return acknowledged;
      },
    };
  },
};

/** Tags through the API that the window uses. */
function tagging(unbroken: string): Activity {
  const [{ id: episode } = { id: '' }] = query<{ id: string }>(unbroken, 'SELECT id FROM episodes');
  return {
    name: 'Tagging',
    kept: 'tags',
    start(database) {
      copyFileSync(unbroken, database);
      const child = startPrism(database, 'serve');
      const acknowledged: string[] = [];
      const begun = once(createInterface(child.stdout), 'line').then(async ([line]: string[]) => {
        const { url, token } = JSON.parse(line ?? '') as { url: string; token: string };
        const headers = { authorization: `Bearer ${token}` };
        const api = createORPCClient<Api>(new RPCLink({ url: new URL('/rpc', url), headers }));
        await api.runs.list();
        return { api };
      });
      const tag = async ({ api }: { api: Api }): Promise<void> => {
        for (let number = 0; number < TAGS; number++) {
          const author = `author ${number}`;
          acknowledged.push(
            (await api.labels.add({ episode, mode: 'exploratory_deadlock', author })).id,
          );
        }
      };
      return {
        child,
        begun,
        over: begun.then(tag).catch((error: unknown) => assert(child.killed, error as Error)),
        check() {
          const stored = query<{ id: string }>(database, 'SELECT id FROM labels').map(
            ({ id }) => id,
          );
          assert.deepEqual(
            acknowledged.filter((id) => !stored.includes(id)),
            [],
          );
          return acknowledged.length;
        },
      };
    },
  };
}

/** A bundle into a database that holds another run. It must be there whole, or not at all. */
async function importing(unbroken: string, folder: Scratch): Promise<Activity> {
  const [bundle, host] = [folder.file('run.prism'), folder.file('host.db')];
  await prism(unbroken, 'export', 'run', '--format', 'bundle', '--out', bundle);
  await prism(host, 'run', '--agent', 'oracle', '--name', 'host', '--tasks', 'B-1-01');
  const whole = [await recordOf(unbroken, 'run'), await recordOf(host, 'host')];
  const [before, added] = [countOf(host, 'steps'), countOf(unbroken, 'steps')];
  return {
    name: 'Importing',
    kept: 'steps',
    start(database) {
      copyFileSync(host, database);
      const child = startPrism(database, 'import', bundle);
      let isAcknowledged = false;
      child.stdout.on('data', () => (isAcknowledged = true));
      return {
        child,
        begun: opening(child, database),
        over: Promise.race([once(child.stdout, 'data'), once(child, 'close')]),
        async check() {
          // Opening the file deletes the rows that a killed import left hidden.
          await prism(database, 'runs');
          const stored = countOf(database, 'steps');
          assert(
            stored === before + added || (stored === before && !isAcknowledged),
            'Part of the bundle is there.',
          );
          await prism(database, 'import', bundle);
          assert.deepEqual(
            [await recordOf(database, 'run'), await recordOf(database, 'host')],
            whole,
          );
          return stored;
        },
      };
    },
  };
}

export async function activitiesIn(
  folder: Scratch,
  held: DisposableStack,
  maxSteps: number,
): Promise<Activity[]> {
  const unbroken = folder.file('unbroken.db');
  return [
    await running('llm', maxSteps, unbroken, held),
    await running('tools', maxSteps, folder.file('conversation.db'), held),
    stepping,
    tagging(unbroken),
    await importing(unbroken, folder),
  ];
}
