import { writeFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { scratchFile } from '../../authoring/testing/folder';
import { inBackground } from '../../host/background';
import { taskWith } from '../../sim/testing/apartment';
import { openBench } from '../testing/bench';
import { taskOf } from './tasks';

vi.mock('../../host/background', { spy: true });

it("proves a file's task in the background, and again only once the file has changed", async () => {
  const { workspace } = await openBench();
  const file = scratchFile('tasks.json', taskWith({ id: 'mine' }));
  await taskOf(workspace, 'mine', { tasks: file });
  await taskOf(workspace, 'mine', { tasks: file });
  expect(inBackground).toHaveBeenCalledOnce();

  writeFileSync(file, JSON.stringify(taskWith({ id: 'mine', instruction: 'As it is now.' })));
  expect((await taskOf(workspace, 'mine', { tasks: file })).task.instruction).toBe('As it is now.');
});
