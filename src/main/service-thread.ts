import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { MessagePortMain } from 'electron';
import { PACKAGE_ROOT } from '../authoring/shipped';
import type { SavedKeys } from '../service/keys';
import { messageOf } from '../sim/faults';
import type { FromWorker, ToWorker, WorkerSetup } from './messages';

export interface ServiceThread {
  /** Carries the API between a window's port and the service. */
  connect(port: MessagePortMain): void;
  /** Stops the runs, which can be resumed later, and closes the database. */
  close(): Promise<void>;
}

export interface Listeners {
  onFault(message: string): void;
  /** The service is gone. */
  onCrash(message: string): void;
  onKeys(keys: SavedKeys): void;
}

export function startServiceThread(setup: WorkerSetup, listeners: Listeners): ServiceThread {
  const worker = new Worker(join(PACKAGE_ROOT, 'out/main/worker.js'), { workerData: setup });
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  worker.on('message', (message: FromWorker) =>
    'fault' in message ? listeners.onFault(message.fault) : listeners.onKeys(message.keys),
  );
  worker.on('error', (error) => listeners.onCrash(messageOf(error)));

  return {
    connect(port) {
      // Electron's ports cannot be handed to a worker, so messages are passed along.
      const { port1: near, port2: far } = new MessageChannel();
      worker.postMessage({ kind: 'connect', port: far } satisfies ToWorker, [far]);
      near.on('message', (data: unknown) => port.postMessage(data));
      port.on('message', ({ data }) => near.postMessage(data));
      port.on('close', () => near.close());
      port.start();
    },
    async close() {
      worker.postMessage({ kind: 'close' } satisfies ToWorker);
      await exited;
    },
  };
}
