import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { Connection } from '../connection';
import { makeScratchFolder } from '../scratch';

/** A sample fits in one chunk, which spares the first launch a copy of it. */
const CHUNK_BYTES = 32 * 2 ** 20;

/** For a database of our own that is compressed with Brotli. It is migrated as any other, so it can be of an older format. */
export function withPacked(file: string, work: (db: Connection) => void): void {
  const folder = makeScratchFolder();
  try {
    writeFileSync(
      join(folder, 'runs.db'),
      brotliDecompressSync(readFileSync(file), { chunkSize: CHUNK_BYTES }),
    );
    const db = new Connection(join(folder, 'runs.db'), false, { isScratch: true });
    try {
      work(db);
    } finally {
      db.close();
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
