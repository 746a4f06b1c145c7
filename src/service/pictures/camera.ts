import pLimit from 'p-limit';
import { InputError, messageOf } from '../../base/errors';
import type { Scene } from '../../sim/scene/scene';
import type { WorldState } from '../../sim/world/state';
import type { Studio } from './studio';

/** A browser holds much memory, so one that has drawn nothing for this long is closed. */
const IDLE_MS = 120_000;

async function openAny(): Promise<Studio> {
  const { openStudio, painters } = await import('./studio');
  const reasons: string[] = [];
  for (const painter of painters()) {
    try {
      if ('missing' in painter) reasons.push(painter.missing);
      else return await openStudio(painter);
    } catch (error) {
      reasons.push(messageOf(error));
    }
  }
  throw new InputError(
    `Pictures are drawn with Electron or a Chromium, and neither will do here: ${reasons.join('; ')}. Install Chromium, or set PRISM_BROWSER to its path.`,
    'preset',
  );
}

/** Takes pictures from the agent's eye, one at a time, with the replay's own scene code in a hidden window. */
export class Camera {
  readonly #queue = pLimit(1);
  #studio: Studio | undefined;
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
        // A browser that has crashed or lost its context gets one successor.
        await this.#close();
        return (await this.#opened()).take(scene, state);
      }
    });
  }

  close(): Promise<void> {
    return this.#queue(() => this.#close());
  }

  async #opened(): Promise<Studio> {
    this.#studio ??= await openAny();
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    return this.#studio;
  }

  async #close(): Promise<void> {
    const studio = this.#studio;
    this.#studio = undefined;
    clearTimeout(this.#idle);
    await studio?.close();
  }
}
