import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { MessagePortMain } from 'electron';
import { PACKAGE_ROOT } from '../authoring/shipped';
import { messageOf } from '../sim/faults';
import type { FromWorker, ToWorker, WorkerSetup } from './messages';

/** A worker that is stuck must not keep the app from closing. What it has stored is safe either way. */
const ANSWER_LIMIT_MS = 3000;
const CLOSE_LIMIT_MS = 15_000;

/** One worker, from its start to its end. It begins to load at once, before it is told what to open. */
export class ServiceThread {
  /** Settles when the worker is gone, with the reason. */
  readonly ended: Promise<string>;
  readonly #worker = new Worker(join(PACKAGE_ROOT, 'out/main/worker.js'));

  constructor() {
    let reason: string | undefined;
    this.#worker.on('error', (error) => (reason = messageOf(error)));
    this.ended = new Promise((resolve) =>
      this.#worker.once('exit', (status) => resolve(reason ?? `It ended with status ${status}`)),
    );
  }

  open(setup: WorkerSetup, listen: (message: FromWorker) => void): void {
    this.#worker.on('message', listen);
    this.#send({ kind: 'open', setup });
  }

  /** Carries the API between a window's port and the service. The port is closed when the worker ends. */
  connect(port: MessagePortMain): void {
    // Electron's ports cannot be handed to a worker, so messages are passed along.
    const { port1: near, port2: far } = new MessageChannel();
    this.#send({ kind: 'connect', port: far }, [far]);
    near.on('message', (data: unknown) => port.postMessage(data));
    port.on('message', ({ data }) => near.postMessage(data));
    port.on('close', () => near.close());
    port.start();
    void this.ended.then(() => port.close());
  }

  async playing(): Promise<readonly string[]> {
    const { port1: near, port2: far } = new MessageChannel();
    this.#send({ kind: 'ask-playing', port: far }, [far]);
    const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
    const [names = []] = (await once(near, 'message', { signal }).catch(() => [])) as string[][];
    near.close();
    return names;
  }

  /** Stops the runs, which can be resumed later, and closes the database. */
  async close(): Promise<void> {
    this.#send({ kind: 'close' });
    await Promise.race([this.ended, sleep(CLOSE_LIMIT_MS)]);
  }

  #send(message: ToWorker, ports: MessagePort[] = []): void {
    this.#worker.postMessage(message, ports);
  }
}
