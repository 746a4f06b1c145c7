import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { houseFiles } from '../src/authoring/procthor/testing/cottage';
import type { Task } from '../src/sim/task/task';
import { TIERS } from '../src/sim/task/tiers';
import { commandLine } from './support/cli';

it('imports a house, whose generated tasks of every tier run and are diagnosed', async () => {
  const { prism, json, folder } = commandLine();
  const { house, assets } = houseFiles();
  const [scene, tasks] = [join(folder, 'my cottage.json'), join(folder, 'tasks.json')];
  const command = ['scene', 'import', house, '--assets', assets, '--out', scene];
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
  expect(made.tasks.map(({ tier }: Task) => tier)).toEqual(TIERS);
  const run = (agent: string, ...flags: string[]) =>
    json('run', '--agent', agent, '--name', agent, '--tasks', tasks, ...flags);
  expect((await run('oracle')).overall).toMatchObject({ episodes: 3, sr: 1 });
  await run('random', '--max-steps', '4');
  expect(await prism('diagnose', 'random')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(made.tasks[2].id),
  });
});
