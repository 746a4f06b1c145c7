/** The simulator and the store run on this thread, so that the window never waits for them. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { RPCHandler } from '@orpc/server/message-port';
import { messageOf } from '../base/errors';
import { useBackgroundThreads } from '../host/background';
import type { SavedKeys } from '../models/keys';
import { explainError } from '../service/api/issues';
import { openService } from '../service/service';
import { takeOver } from '../service/startup/take-over';
import { loadPhysics } from '../sim/physics/rapier';
import type { FromWorker, ToWorker, WorkerSetup } from './messages';

/** The delay before a first launch plays the sample runs, so that the page and its first 3D view load quickly. */
const HEAD_START_MS = 2500;

/** Resolves at the first message after `open`, which is usually the first page connecting. */
const arrival = Promise.withResolvers<undefined>();

function report(message: FromWorker): void {
  parentPort?.postMessage(message);
}

function onFault(error: unknown): void {
  report({ kind: 'fault', message: messageOf(error) });
}

// On a worker, an unhandled rejection would only print a warning, and a run would seem to go on.
process.on('unhandledRejection', onFault);

async function open({ database, keys, keepsKeys, playsSamples }: WorkerSetup) {
  const vault = {
    keys,
    isLasting: keepsKeys,
    save: (saved: SavedKeys) => report({ kind: 'keys', keys: saved }),
  };
  const { workspace, router, api } = await openService({
    database,
    vault,
    create: true,
    onFault,
    onSwitch(file) {
      report({ kind: 'database', database: file });
    },
  });
  // Requests are answered meanwhile.
  const turn = playsSamples ? arrival.promise.then(() => sleep(HEAD_START_MS)) : null;
  const settled = takeOver(workspace, turn).then((message) => {
    if (message) report({ kind: 'notice', message });
  });
  return { workspace, api, vault, handler: new RPCHandler(router), settled };
}

useBackgroundThreads();
await loadPhysics();
const service = Promise.withResolvers<Awaited<ReturnType<typeof open>>>();

async function handle(message: ToWorker): Promise<void> {
  if (message.kind === 'open') {
    service.resolve(await open(message.setup));
    return;
  }
  const { workspace, api, vault, handler, settled } = await service.promise;
  arrival.resolve(undefined);
  if (message.kind === 'connect') handler.upgrade(message.port);
  else if (message.kind === 'ask-playing') message.port.postMessage(workspace.playing);
  else if (message.kind === 'keeps-keys') vault.isLasting = message.keepsKeys;
  else if (message.kind === 'switch') {
    const opening = api.workspace.open({ file: message.database, create: true });
    message.port.postMessage(await opening.then(() => null, explainError));
  } else await settled.then(() => workspace.close()).finally(() => process.exit());
}

parentPort?.on('message', (message: ToWorker) => void handle(message));
