import { appendFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../base/errors';
import { makeScratchFolder } from '../../store/scratch';

/** Files that the window sends piece by piece, since it may be on another machine and a request is kept small. */
export class Uploads {
  #folder: string | undefined;

  /** `id` is a UUID. */
  append(id: string, base64: string): void {
    this.#folder ??= makeScratchFolder();
    appendFileSync(join(this.#folder, id), Buffer.from(base64, 'base64'));
  }

  /** The files are deleted afterwards. */
  async use<Result>(
    ids: readonly string[],
    work: (files: string[]) => Promise<Result>,
  ): Promise<Result> {
    const folder = this.#folder;
    const files = ids.map((id) => join(folder ?? '', id));
    if (!folder || !files.every((file) => existsSync(file)))
      throw new InputError('The file is empty, or did not arrive.');
    try {
      return await work(files);
    } finally {
      for (const file of files) rmSync(file, { force: true });
    }
  }

  close(): void {
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }
}
