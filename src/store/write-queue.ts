/** Writes that can wait. They share commits, and wait out another process's lock without stopping the thread. */
import { storageFault } from './faults';

/** How long a try waits for the lock, and how long the thread is then free for other work. */
const [TRY_MS, REST_MS] = [25, 50];

interface Queued {
  /** Gives what settles the caller's promise, once the work is committed. */
  readonly work: () => () => void;
  readonly reject: (error: unknown) => void;
}

/** Without `patienceMs`, it waits for the lock as any other write does. */
type Write = <Result>(work: () => Result, patienceMs?: number) => Result;

export class WriteQueue {
  /** Since when the queue has found the file locked, in milliseconds since 1970. */
  lockedSince: number | null = null;
  readonly #write: Write;
  #queue: Queued[] = [];

  constructor(write: Write) {
    this.#write = write;
  }

  add<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const queued = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      if (this.#queue.push({ work: queued, reject }) === 1) setImmediate(() => this.flush(TRY_MS));
    });
  }

  /** With `patienceMs`, what meets a lock is kept and tried again for as long as that lasts. */
  flush(patienceMs?: number): void {
    const queue = this.#queue;
    if (queue.length === 0) return;
    this.#queue = [];
    const { lockedSince } = this;
    this.lockedSince = null;
    try {
      for (const settle of this.#write(() => queue.map(({ work }) => work()), patienceMs)) settle();
    } catch (error) {
      const fault = storageFault(error);
      if (fault === 'SQLITE_BUSY' && patienceMs !== undefined) {
        this.#queue.unshift(...queue);
        this.lockedSince = lockedSince ?? Date.now();
        setTimeout(() => this.flush(patienceMs), REST_MS);
      } else if (fault) for (const { reject } of queue) reject(error);
      else for (const each of queue) this.#writeAlone(each);
    }
  }

  #writeAlone({ work, reject }: Queued): void {
    try {
      this.#write(work)();
    } catch (error) {
      reject(error);
    }
  }
}
