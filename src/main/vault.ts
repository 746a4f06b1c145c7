/** Keys between launches, encrypted by the system's keychain. With none, they are not written at all. */
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app, safeStorage } from 'electron';
import { z } from 'zod';
import type { SavedKeys } from '../service/keys';

const keysSchema = z.record(z.string(), z.string());

function vaultFile(): string {
  return join(app.getPath('userData'), 'keys.bin');
}

/** Linux without a keyring falls back on a fixed password, which protects nothing. Ask once the app is ready. */
export function canProtectKeys(): boolean {
  return (
    process.platform !== 'linux' ||
    !['basic_text', 'unknown'].includes(safeStorage.getSelectedStorageBackend())
  );
}

/** None, if there is no file or the keychain no longer opens it. */
export async function loadKeys(): Promise<SavedKeys> {
  try {
    const encrypted = await readFile(vaultFile());
    return keysSchema.parse(JSON.parse(await decrypt(encrypted)));
  } catch {
    return {};
  }
}

export async function saveKeys(keys: SavedKeys): Promise<void> {
  const file = vaultFile();
  await mkdir(dirname(file), { recursive: true });
  await writeFile(`${file}.new`, await encrypt(JSON.stringify(keys)), { mode: 0o600 });
  await rename(`${file}.new`, file);
}

/** Electron 45 deprecates the two functions that older versions have alone. */
interface Either {
  encryptStringAsync?(text: string): Promise<Buffer>;
  decryptStringAsync?(encrypted: Buffer): Promise<{ result: string }>;
  encryptString(text: string): Buffer;
  decryptString(encrypted: Buffer): string;
}

async function encrypt(text: string, storage: Either = safeStorage): Promise<Buffer> {
  return (await storage.encryptStringAsync?.(text)) ?? storage.encryptString(text);
}

async function decrypt(encrypted: Buffer, storage: Either = safeStorage): Promise<string> {
  return (
    (await storage.decryptStringAsync?.(encrypted))?.result ?? storage.decryptString(encrypted)
  );
}
