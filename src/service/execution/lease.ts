import type { Connection } from '../../store/connection';
import { releaseLease, RENEW_EVERY_MS, renewLease, takeLease } from '../../store/leases';

/** A lease that is renewed until it is released. */
export class Lease {
  readonly id: string;
  readonly #db: Connection;
  readonly #stop = new AbortController();
  readonly #timer: NodeJS.Timeout;

  constructor(db: Connection, run: string) {
    this.#db = db;
    this.id = takeLease(db, run);
    this.#timer = setInterval(() => {
      try {
        if (!renewLease(db, this.id)) this.stop();
      } catch {
        // The next step's write meets the same fault, and reports it.
      }
    }, RENEW_EVERY_MS).unref();
  }

  /** Aborted once work under this lease should end. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  stop(): void {
    this.#stop.abort();
  }

  release(): void {
    clearInterval(this.#timer);
    releaseLease(this.#db, this.id);
  }
}
