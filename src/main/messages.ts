import type { MessagePort } from 'node:worker_threads';
import type { SavedKeys } from '../models/keys';

export interface WorkerSetup {
  readonly database: string;
  readonly keys: SavedKeys;
  /** Whether the main thread can keep keys between launches. */
  readonly keepsKeys: boolean;
  /** False after a crash, which a sample may have caused. */
  readonly playsSamples: boolean;
}

/** What the main thread asks of the service's worker. `open` comes first. */
export type ToWorker =
  | { readonly kind: 'open'; readonly setup: WorkerSetup }
  | { readonly kind: 'connect'; readonly port: MessagePort }
  /** The names of the user's runs that are playing are to be sent back on the port. */
  | { readonly kind: 'ask-playing'; readonly port: MessagePort }
  /** Why the database was refused, or else null, is to be sent back on the port. */
  | { readonly kind: 'switch'; readonly database: string; readonly port: MessagePort }
  | { readonly kind: 'keeps-keys'; readonly keepsKeys: boolean }
  | { readonly kind: 'close' };

/** Events that the worker sends unasked. `keys` and `database` are kept for restarting it after a crash. */
export type FromWorker =
  | { readonly kind: 'fault'; readonly message: string }
  | { readonly kind: 'notice'; readonly message: string }
  | { readonly kind: 'keys'; readonly keys: SavedKeys }
  | { readonly kind: 'database'; readonly database: string };
