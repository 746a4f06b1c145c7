import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it, vi } from 'vitest';
import { scratchFolder } from '../authoring/testing/folder';
import { openVault, saveKeys } from './vault';

const KEYS = { 'http://127.0.0.1:1/v1': 'sk-marker-key' };

/** As Chromium on Linux, which marks what the keyring protects `v11`, and its fallback `v10`. */
const system = vi.hoisted(() => ({ folder: '', isLocked: false }));
vi.mock('electron', () => ({
  app: { getPath: () => system.folder },
  safeStorage: {
    getSelectedStorageBackend: () => 'gnome_libsecret',
    encryptString: (text: string) => Buffer.from(`${system.isLocked ? 'v10' : 'v11'}${text}`),
    decryptString(encrypted: Buffer) {
      if (system.isLocked) throw new Error('It is locked.');
      return encrypted.toString().slice(3);
    },
  },
}));

beforeEach(() => {
  Object.assign(system, { folder: scratchFolder(), isLocked: false });
});

it('keeps keys between launches, and keeps off a file that it cannot read', async () => {
  expect(await openVault()).toEqual({ keys: {}, keepsKeys: true });
  await saveKeys(KEYS);
  system.isLocked = true;
  expect(await openVault()).toEqual({
    keys: {},
    keepsKeys: false,
    notice: expect.stringMatching(/could not be read.*It is locked/s),
  });
  system.isLocked = false;
  expect(await openVault()).toEqual({ keys: KEYS, keepsKeys: true });
});

it('quotes nothing of a damaged file', async () => {
  writeFileSync(join(system.folder, 'keys.bin'), 'v11sk-marker-key');
  expect((await openVault()).notice).toMatch(/The cause: The file is damaged\.$/);
});

it.runIf(process.platform === 'linux')('writes no key under the fixed password', async () => {
  await saveKeys(KEYS);
  system.isLocked = true;
  await expect(saveKeys({ ...KEYS, other: 'sk-other' })).rejects.toThrow('nothing was written');
  expect(readFileSync(join(system.folder, 'keys.bin'), 'utf8')).toMatch(/^v11/);
  await saveKeys({});
  expect(readdirSync(system.folder)).toEqual([]);
});
