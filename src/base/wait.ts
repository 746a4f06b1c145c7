/** A call that is slow to be answered, or that is to be tried again. Times are in milliseconds since 1970. */
export interface Wait {
  readonly model: string;
  readonly cause: 'answer' | 'retry';
  readonly since: number;
  /** When the request times out, or the next one is sent. */
  readonly until: number;
  /** The attempt that is under way or due, from 1. */
  readonly attempt: number;
  readonly attempts: number;
  /** Why the attempt before it failed, in the server's words. */
  readonly error: string | null;
}
