import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that is removed after the current test. */
export function scratchFolder(): string {
  // macOS names its temporary folder by a link, and Windows may by a short name.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'prism-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function scratchFile(name: string, content: unknown, folder = scratchFolder()): string {
  const file = join(folder, name);
  writeFileSync(
    file,
    typeof content === 'string' || Buffer.isBuffer(content)
      ? content
      : JSON.stringify(content, null, 2),
  );
  return file;
}
