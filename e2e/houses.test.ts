import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { COTTAGE, houseFiles } from '../src/authoring/procthor/testing/cottage';
import { scratchFile } from '../src/authoring/testing/folder';
import type { Task } from '../src/sim/task/task';
import { PAPER_TIERS } from '../src/sim/task/tiers';
import { commandLine } from './support/cli';

it('imports a house, whose generated tasks of every tier run and are diagnosed', async () => {
  const { prism, json, folder } = commandLine();
  const { assets } = houseFiles();
  const house = scratchFile('train.jsonl.gz', gzipSync(`{}\n${JSON.stringify(COTTAGE)}\n`));
  const [scene, tasks] = [join(folder, 'my cottage.json'), join(folder, 'tasks.json')];
  const command = ['scene', 'import', house, '--index', '1', '--assets', assets, '--out', scene];
  expect(await prism(...command)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/4 rooms[^]*5 kept as scenery[^]*DogBed 1/),
  });
  const written = readFileSync(scene, 'utf8');
  expect(await prism(...command)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(readFileSync(scene, 'utf8')).toBe(written);

  const made = await json('tasks', 'generate', '--scene', scene, '--count', '3', '--out', tasks);
  expect(made.tasks.map(({ tier }: Task) => tier)).toEqual(PAPER_TIERS);
  const run = (agent: string, ...flags: string[]) =>
    json('run', '--agent', agent, '--name', agent, '--tasks', tasks, ...flags);
  expect((await run('oracle')).overall).toMatchObject({ episodes: 3, sr: 1 });
  await run('random', '--max-steps', '4');
  expect(await prism('diagnose', 'random')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(made.tasks[2].id),
  });
});

it('warns of two objects at one spot, and still plays the scene', async () => {
  const { prism, json, folder } = commandLine();
  const polygon = [
    [0, 0],
    [4, 0],
    [4, 3],
    [0, 3],
  ];
  const rooms = [{ id: 'den', polygon, entry: { at: [2, 2.4], yaw: 180 } }];
  const objects = ['desk_1', 'desk_2'].map((id) => ({ id, at: [2, 0.5] }));
  const scene = scratchFile('den.json', { id: 'den', start: 'den', rooms, objects }, folder);
  const goal = [{ object: 'desk', visited: true }];
  const task = {
    id: 'T',
    tier: 'basic',
    scenario: 1,
    apartment: 'den.json',
    instruction: 'Go.',
    goal,
  };
  const tasks = scratchFile('tasks.json', [task], folder);

  const warning = expect.stringMatching(
    /den\.json:\d+:\d+: objects\[1\]\.at: desk_2 overlaps desk_1/,
  );
  expect(await prism('scene', 'graph', scene)).toMatchObject({ status: 0, stderr: warning });
  expect(await json('tasks', 'check', tasks)).toMatchObject({ ok: true, warnings: [warning] });
  const { overall } = await json('run', '--agent', 'oracle', '--name', 'o', '--tasks', tasks);
  expect(overall).toMatchObject({ successes: 1 });
});
