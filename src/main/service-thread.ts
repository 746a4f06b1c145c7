import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { MessagePortMain } from 'electron';
import { messageOf } from '../base/errors';
import { PACKAGE_ROOT } from '../host/paths';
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

  /** Null if the worker is too busy to say. */
  playing(): Promise<readonly string[] | null> {
    return Promise.race([
      this.#ask<readonly string[]>((port) => ({ kind: 'ask-playing', port }), []),
      sleep(ANSWER_LIMIT_MS, null),
    ]);
  }

  /** Gives the reason if the database is refused. */
  switchTo(database: string): Promise<string | null> {
    return this.#ask<string | null>(
      (port) => ({ kind: 'switch', database, port }),
      'The workbench’s service has stopped.',
    );
  }

  setKeepsKeys(keepsKeys: boolean): void {
    this.#send({ kind: 'keeps-keys', keepsKeys });
  }

  /** Stops the runs, which can be resumed later, and closes the database. */
  async close(): Promise<void> {
    this.#send({ kind: 'close' });
    await Promise.race([this.ended, sleep(CLOSE_LIMIT_MS)]);
  }

  async #ask<Answer>(question: (port: MessagePort) => ToWorker, ifEnded: Answer): Promise<Answer> {
    const { port1: near, port2: far } = new MessageChannel();
    this.#send(question(far), [far]);
    const [answer] = (await Promise.race([
      once(near, 'message'),
      this.ended.then(() => [ifEnded]),
    ])) as [Answer];
    near.close();
    return answer;
  }

  #send(message: ToWorker, ports: MessagePort[] = []): void {
    this.#worker.postMessage(message, ports);
  }
}
