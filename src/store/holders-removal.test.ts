import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { scratchFolder } from '../authoring/testing/folder';
import { Holder, isHeld } from './holders';

vi.mock('node:fs', { spy: true });

function refuseOnce(): void {
  vi.mocked(rmSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('The file is in use.'), { code: 'EBUSY' });
  });
}

it('lets go of a lock whose file Windows will not remove yet, and clears it away later', () => {
  const folder = scratchFolder();
  const database = join(folder, 'prism.db');
  const [first, second] = [new Holder(database), new Holder(database)];
  first.hold();
  expect(isHeld(database, first.id)).toBe(true);
  refuseOnce();
  first.release();
  expect(isHeld(database, first.id)).toBe(false);

  refuseOnce();
  second.hold();
  second.release();
  expect(readdirSync(folder)).toHaveLength(1);
  second.hold();
  second.release();
  expect(readdirSync(folder)).toEqual([]);
});
