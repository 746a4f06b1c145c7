import type { MessagePort } from 'node:worker_threads';
import type { SavedKeys } from '../service/keys';

/** What the main thread asks of the service's worker. */
export type ToWorker =
  { readonly kind: 'connect'; readonly port: MessagePort } | { readonly kind: 'close' };

/** Trouble that no request is waiting to hear of, or the keys after a change. */
export type FromWorker = { readonly fault: string } | { readonly keys: SavedKeys };

export interface WorkerSetup {
  readonly database: string;
  readonly keys: SavedKeys;
  /** Whether the main thread can keep keys between launches. */
  readonly keepsKeys: boolean;
}
