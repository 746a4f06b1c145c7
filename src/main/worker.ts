/** The simulator and the store run on this thread, so that the window never waits for them. */
import { parentPort, workerData } from 'node:worker_threads';
import { RPCHandler } from '@orpc/server/message-port';
import { z } from 'zod';
import { startSamples } from '../service/samples';
import { openService } from '../service/service';
import { messageOf } from '../sim/faults';
import type { FromWorker, ToWorker } from './messages';

function onFault(error: unknown): void {
  parentPort?.postMessage({ fault: messageOf(error) } satisfies FromWorker);
}

// On a worker, an unhandled rejection would only print a warning, and a run would seem to go on.
process.on('unhandledRejection', onFault);

const { workspace, router } = await openService({
  database: z.string().parse(workerData),
  create: true,
  onFault,
});
await startSamples(workspace);
const handler = new RPCHandler(router);

parentPort?.on('message', (message: ToWorker) => {
  if (message.kind === 'connect') handler.upgrade(message.port);
  else void workspace.close().finally(() => process.exit());
});
