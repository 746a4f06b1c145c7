import type { Connection } from '../../store/connection';
import { storageFault } from '../../store/faults';
import { hasLease, releaseLease, takeLease } from '../../store/leases';

const RETRY_EVERY_MS = 1000;
const CHECK_EVERY_MS = 1000;

/** A lease that notices when another process takes it away, as cancelling does. */
export class Lease {
  readonly id: string;
  readonly #db: Connection;
  readonly #stop = new AbortController();
  readonly #timer: NodeJS.Timeout;

  constructor(db: Connection, run: string, queue?: string) {
    this.#db = db;
    this.id = takeLease(db, run, queue);
    this.#timer = setInterval(() => {
      try {
        if (!hasLease(db, this.id)) this.stop();
      } catch {
        // The next step's write meets the same fault, and reports it.
      }
    }, CHECK_EVERY_MS).unref();
  }

  /** Aborted once work under this lease should end. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  stop(): void {
    this.#stop.abort();
  }

  /** On a full disk it tries until there is room, or the run could not be resumed while this process lives. */
  release(): void {
    clearInterval(this.#timer);
    try {
      releaseLease(this.#db, this.id);
    } catch (error) {
      if (storageFault(error)) this.#releaseLater();
      throw error;
    }
  }

  #releaseLater(): void {
    setTimeout(() => {
      try {
        this.release();
      } catch {
        // The first failure was reported.
      }
    }, RETRY_EVERY_MS).unref();
  }
}
