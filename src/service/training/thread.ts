import { join } from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../base/errors';
import { PACKAGE_ROOT } from '../../host/paths';
import type { Scene } from '../../sim/scene/scene';
import { perform, type Call, type Method, type Returned } from './calls';
import type { Settings } from './requests';
import { Slots, type Finished } from './slots';

/** In megabytes. With V8's default, each thread would hold three times as much, and be no faster. */
const YOUNG_GENERATION = 16;

/** The slots of a worker, or of the main thread itself. It takes its calls in order. */
export class Thread {
  readonly #home: Worker | Slots;
  readonly #onFinished: (episode: Finished) => void;
  readonly #scenes = new Set<number>();
  readonly #waiting: ((returned: Returned) => void)[] = [];
  #turn = Promise.resolve();

  constructor(settings: Settings, isMain: boolean, onFinished: (episode: Finished) => void) {
    this.#onFinished = onFinished;
    this.#home = isMain
      ? new Slots(settings)
      : new Worker(join(PACKAGE_ROOT, 'out/main/stepper.js'), {
          workerData: settings,
          resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION },
        }).on('message', (returned: Returned) => this.#waiting.shift()?.(returned));
  }

  async call<Name extends Method>(
    method: Name,
    ...input: Parameters<Slots[Name]>
  ): Promise<ReturnType<Slots[Name]>> {
    const { result, refusal, finished } = await this.#send({ method, input });
    finished.forEach(this.#onFinished);
    if (refusal !== undefined) throw new InputError(refusal);
    return result as ReturnType<Slots[Name]>;
  }

  /** Sends the scene, unless the thread has it. */
  async lend(number: number, scene: Scene): Promise<void> {
    if (!this.#scenes.has(number)) await this.call('addScene', number, scene);
    this.#scenes.add(number);
  }

  async close(): Promise<void> {
    if (this.#home instanceof Worker) await this.#home.terminate();
  }

  async #send(call: Call): Promise<Returned> {
    const home = this.#home;
    if (home instanceof Worker) {
      home.postMessage(call);
      return new Promise((resolve) => this.#waiting.push(resolve));
    }
    // Between two of its own calls, the main thread hands out the workers' calls and passes on their results.
    await (this.#turn = this.#turn.then(() => yieldToEventLoop()));
    return perform(home, call);
  }
}
