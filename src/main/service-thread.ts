import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { MessagePortMain } from 'electron';
import { PACKAGE_ROOT } from '../authoring/shipped';
import { messageOf } from '../sim/faults';
import type { FromWorker, ToWorker } from './messages';

export interface ServiceThread {
  /** Carries the API between a window's port and the service. */
  connect(port: MessagePortMain): void;
  /** Stops the runs, which can be resumed later, and closes the database. */
  close(): Promise<void>;
}

/** After a fault that `isFatal`, the service is gone. */
export function startServiceThread(
  database: string,
  onFault: (message: string, isFatal: boolean) => void,
): ServiceThread {
  const worker = new Worker(join(PACKAGE_ROOT, 'out/main/worker.js'), { workerData: database });
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  worker.on('message', ({ fault }: FromWorker) => onFault(fault, false));
  worker.on('error', (error) => onFault(messageOf(error), true));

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
