import { writeFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { scratchFile } from '../../authoring/testing/folder';
import { inBackground } from '../../host/background';
import { loadPhysics } from '../../sim/physics/rapier';
import { taskWith } from '../../sim/testing/apartment';
import { taskOf } from './tasks';

vi.mock('../../host/background', { spy: true });

it("proves a file's task in the background, and again only once the file has changed", async () => {
  await loadPhysics();
  const file = scratchFile('tasks.json', taskWith({ id: 'mine' }));
  await taskOf('mine', file);
  await taskOf('mine', file);
  expect(inBackground).toHaveBeenCalledOnce();

  writeFileSync(file, JSON.stringify(taskWith({ id: 'mine', instruction: 'As it is now.' })));
  expect((await taskOf('mine', file)).task.instruction).toBe('As it is now.');
});
