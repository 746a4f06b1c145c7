import pLimit from 'p-limit';
import { InputError, messageOf } from '../../base/errors';
import type { Scene } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';
import type { Film } from './film';
import type { HiddenBrowser } from './hidden-browser';

/** A browser holds much memory, so one that has drawn nothing for this long is closed. */
const IDLE_MS = 120_000;

/** `field` is the part of the request that is blamed if nothing can draw. */
async function openAny(field?: string): Promise<HiddenBrowser> {
  const { openHiddenBrowser, browserPrograms } = await import('./hidden-browser');
  const reasons: string[] = [];
  for (const program of browserPrograms()) {
    try {
      if ('missing' in program) reasons.push(program.missing);
      else return await openHiddenBrowser(program);
    } catch (error) {
      reasons.push(messageOf(error));
    }
  }
  throw new InputError(
    `Pictures are drawn with Electron or a Chromium, and neither will do here: ${reasons.join('; ')}. Install Chromium, or set PRISM_BROWSER to its path.`,
    field,
  );
}

/** Makes a film or a filmstrip in a hidden browser of its own, and gives the file. */
export async function shootFilm(
  film: Film,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Buffer> {
  let browser: HiddenBrowser | undefined;
  try {
    browser = await openAny();
    return await browser.shoot(film, (share) => {
      signal.throwIfAborted();
      onProgress(share);
    });
  } catch (error) {
    // Ctrl-C reaches the browser too, and its end is then no fault.
    signal.throwIfAborted();
    throw error;
  } finally {
    await browser?.close();
  }
}

/** Takes pictures from the agent's eye, one at a time, with the replay's own scene code in a hidden window. */
export class Camera {
  readonly #queue = pLimit(1);
  #browser: HiddenBrowser | undefined;
  #idle: NodeJS.Timeout | undefined;

  /** Throws an `InputError` if nothing here can draw. */
  async open(): Promise<void> {
    await this.#queue(() => this.#opened());
  }

  take(scene: Scene, state: WorldState): Promise<string> {
    return this.#queue(async () => {
      try {
        return await (await this.#opened()).take(scene, state);
      } catch {
        // A browser that has crashed or lost its context is started once more.
        await this.#close();
        return (await this.#opened()).take(scene, state);
      }
    });
  }

  close(): Promise<void> {
    return this.#queue(() => this.#close());
  }

  async #opened(): Promise<HiddenBrowser> {
    this.#browser ??= await openAny('preset');
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    return this.#browser;
  }

  async #close(): Promise<void> {
    const browser = this.#browser;
    this.#browser = undefined;
    clearTimeout(this.#idle);
    await browser?.close();
  }
}
