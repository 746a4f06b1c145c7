import type { MessagePort } from 'node:worker_threads';

/** What the main thread asks of the service's worker. */
export type ToWorker =
  { readonly kind: 'connect'; readonly port: MessagePort } | { readonly kind: 'close' };

/** Trouble that no request is waiting to hear of. */
export interface FromWorker {
  readonly fault: string;
}
