import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import type { ChallengeRequest } from '../../authoring/challenge/generate';
import { proveTask, sourceOfValue } from '../../authoring/prove-task';
import { scratchFolder } from '../../authoring/testing/folder';
import { InputError } from '../../base/errors';
import { scriptedEndpoint } from '../../models/testing/endpoint';
import { CHALLENGES, CHORES_TASK, STOP_TWINS } from '../../sim/testing/challenges';
import { openBench } from '../testing/bench';

// Small tasks, which no level above 3 fits but in `rules`. The real generators take seconds.
vi.mock('../../authoring/challenge/generate', () => ({
  generateChallenge({ family, level, index }: ChallengeRequest) {
    if (level > 3 && family !== 'rules') throw new InputError('It does not fit.');
    const mark = (name: string) => `${name}-${level}-${index}`;
    return (family === 'stop' ? STOP_TWINS : [CHORES_TASK]).map(({ id, pair, ...task }) =>
      proveTask(
        sourceOfValue(id, {
          ...task,
          family,
          level,
          id: mark(id),
          ...(pair && { pair: mark(pair) }),
        }),
      ),
    );
  },
}));

it('climbs to the highest level that can be generated, within its budget', async () => {
  const { api, run } = await openBench();
  const { status, episodes, warnings } = await run({
    name: 'climb',
    agent: 'oracle',
    adaptive: ['chores', 'stop'],
    budget: 7,
  });
  expect(status).toBe('finished');
  expect(episodes.map(({ family, level }) => `${family?.[0]}${level}`).join(' ')).toBe(
    's1 s1 s2 s2 s3 s3 c1 c2 c3 c3 c3 c3',
  );
  expect(warnings).toContainEqual(expect.stringContaining('Long chores: no task of level 4'));
  expect(await api.horizons.list({ run: 'climb' })).toMatchObject([
    { family: 'stop', kind: 'above', level: 3, pairs: { interval: [null, null] } },
    { family: 'chores', kind: 'above', level: 3, interval: [3, null], pairs: null },
  ]);
  expect(await api.episodes.list({ run: 'climb', where: 'family:stop AND level:>2' })).toHaveLength(
    2,
  );
  expect(await api.runs.request({ run: 'climb' })).toMatchObject({
    adaptive: ['stop', 'chores'],
    budget: 7,
  });
});

it('stops doubling where a generator accepts any level', async () => {
  const { run } = await openBench();
  const { episodes } = await run({ name: 'climb', agent: 'oracle', adaptive: ['rules'] });
  expect(episodes.map(({ level }) => level)).toEqual([1, 2, 4, 8, 16, 32, 64, 64, 64, 64]);
});

it('stops between rounds at its cap, waits for an error, and resumes to the same record', async () => {
  let isDown = false;
  const { baseUrl } = await scriptedEndpoint((_, response) => {
    if (!isDown) return 'Action: done';
    response.writeHead(500).end();
    return undefined;
  });
  const { api, run, finish } = await openBench();
  const request = { agent: 'react', model: 'scripted', baseUrl, attempts: 1 } as const;
  const whole = await run({ ...request, name: 'whole', adaptive: ['chores'] });
  expect(whole.episodes.map(({ outcome }) => outcome)).toEqual(Array(4).fill('false_done'));

  const capped = await run({ ...request, name: 'cut', adaptive: ['chores'], maxTotalTokens: 100 });
  expect(capped).toMatchObject({ status: 'unfinished', total: 1, ended: 1 });
  expect(capped.pause).toContain('The cap of 100 tokens');
  isDown = true;
  await api.runs.resume({ run: 'cut', maxTotalTokens: null });
  expect(await finish('cut')).toMatchObject({ status: 'unfinished', total: 2 });
  isDown = false;
  await api.runs.resume({ run: 'cut' });
  const resumed = await finish('cut');
  expect(resumed.status).toBe('finished');
  expect(resumed.episodes).toMatchObject(
    whole.episodes.map(({ taskHash, outcome }) => ({ taskHash, outcome })),
  );
});

it('keeps twins in one shard', async () => {
  const tasks = join(scratchFolder(), 'tasks.json');
  writeFileSync(tasks, JSON.stringify(CHALLENGES));
  const { run } = await openBench();
  const { episodes } = await run({ name: 'part', agent: 'oracle', tasks, shard: '2/3' });
  expect(episodes.map(({ task }) => task)).toEqual(['cup-a', 'cup-b', 'fuse']);
});
