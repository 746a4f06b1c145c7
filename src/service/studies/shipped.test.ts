import { expect, it, vi } from 'vitest';
import { noSuchScene } from '../../authoring/load-scene';
import { shippedStudies } from './file';

vi.mock('node:fs', async (original) => ({
  ...(await original()),
  readdirSync: () => ['.DS_Store', '._ours.json', 'ours.json', 'Thumbs.db'],
}));

it('takes no file that a file manager left for a shipped study or scene', () => {
  expect(shippedStudies()).toEqual(['ours']);
  expect(noSuchScene('den')).toMatch(/one of ours\.$/);
});
