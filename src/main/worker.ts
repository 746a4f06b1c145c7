/** The simulator and the store run on this thread, so that the window never waits for them. */
import { parentPort, workerData } from 'node:worker_threads';
import { RPCHandler } from '@orpc/server/message-port';
import type { SavedKeys } from '../service/keys';
import { startSamples } from '../service/samples';
import { openService } from '../service/service';
import { messageOf } from '../sim/faults';
import type { FromWorker, ToWorker, WorkerSetup } from './messages';

function onFault(error: unknown): void {
  parentPort?.postMessage({ fault: messageOf(error) } satisfies FromWorker);
}

// On a worker, an unhandled rejection would only print a warning, and a run would seem to go on.
process.on('unhandledRejection', onFault);

const { database, keys, keepsKeys } = workerData as WorkerSetup;
const save = (changed: SavedKeys): void =>
  parentPort?.postMessage({ keys: changed } satisfies FromWorker);
const { workspace, router } = await openService({
  database,
  vault: { keys, save: keepsKeys ? save : undefined },
  create: true,
  onFault,
});
await startSamples(workspace);
const handler = new RPCHandler(router);

parentPort?.on('message', (message: ToWorker) => {
  if (message.kind === 'connect') handler.upgrade(message.port);
  else void workspace.close().finally(() => process.exit());
});
