/** Saves keys between launches, encrypted by the system's keychain. Without a keychain they are not saved. */
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app, safeStorage } from 'electron';
import { z } from 'zod';
import { messageOf } from '../base/errors';
import type { SavedKeys } from '../models/keys';

const keysSchema = z.record(z.string(), z.string());

function vaultFile(): string {
  return join(app.getPath('userData'), 'keys.bin');
}

/** Linux without a keyring falls back on a fixed password, which protects nothing. */
function hasKeychain(): boolean {
  return (
    process.platform !== 'linux' ||
    !['basic_text', 'unknown'].includes(safeStorage.getSelectedStorageBackend())
  );
}

/** Chromium also falls back on that password when the keyring is locked or does not answer, and marks it so. */
function isUnprotected(encrypted: Buffer): boolean {
  return process.platform === 'linux' && encrypted.toString('latin1', 0, 3) === 'v10';
}

interface OpenedVault {
  readonly keys: SavedKeys;
  /** Whether keys may be saved. A file that could not be read is never written over. */
  readonly keepsKeys: boolean;
  readonly notice?: string;
}

/** Call it once the app is ready. */
export async function openVault(): Promise<OpenedVault> {
  const file = vaultFile();
  try {
    const encrypted = await readFile(file);
    if (!hasKeychain()) throw new Error('There is no keychain.');
    return { keys: parseKeys(await decrypt(encrypted)), keepsKeys: true };
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT')
      return { keys: {}, keepsKeys: hasKeychain() };
    return {
      keys: {},
      keepsKeys: false,
      notice:
        'Your saved keys could not be read, and any that you give now last only until the app quits. ' +
        `Unlock the system’s keychain and start again, or delete ${file} to do without them.` +
        `\nThe cause: ${messageOf(error)}`,
    };
  }
}

function parseKeys(text: string): SavedKeys {
  try {
    return keysSchema.parse(JSON.parse(text));
  } catch {
    // The parser's own message would quote the text.
    throw new Error('The file is damaged.');
  }
}

export async function saveKeys(keys: SavedKeys): Promise<void> {
  const file = vaultFile();
  if (Object.keys(keys).length === 0) return rm(file, { force: true });
  const encrypted = await encrypt(JSON.stringify(keys));
  if (isUnprotected(encrypted))
    throw new Error('The system’s keychain is locked or does not answer, so nothing was written.');
  await mkdir(dirname(file), { recursive: true });
  await writeFile(`${file}.new`, encrypted, { mode: 0o600 });
  await rename(`${file}.new`, file);
}

/** Electron 45 deprecates the synchronous functions, and older versions lack the asynchronous ones. */
interface SafeStorageApi {
  encryptStringAsync?(text: string): Promise<Buffer>;
  decryptStringAsync?(encrypted: Buffer): Promise<{ result: string }>;
  encryptString(text: string): Buffer;
  decryptString(encrypted: Buffer): string;
}

async function encrypt(text: string, storage: SafeStorageApi = safeStorage): Promise<Buffer> {
  return (await storage.encryptStringAsync?.(text)) ?? storage.encryptString(text);
}

async function decrypt(encrypted: Buffer, storage: SafeStorageApi = safeStorage): Promise<string> {
  return (
    (await storage.decryptStringAsync?.(encrypted))?.result ?? storage.decryptString(encrypted)
  );
}
