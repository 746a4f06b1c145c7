/** Threads for work that would keep a server from answering: the solver's searches, and imports. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Tinypool } from 'tinypool';
import { InputError } from '../base/errors';
import { PACKAGE_ROOT } from './paths';

/** Its arguments and its result must survive structured cloning. */
export interface Job<Input extends unknown[], Result> {
  /** Its name among the exports of `src/service/jobs.ts`. */
  readonly name: string;
  readonly work: (...input: Input) => Result | Promise<Result>;
}

/** An error loses its class between threads, so a refusal travels as a value. */
type Outcome<Result> = { result: Result } | { refusal: string; field: string | undefined };

const IDLE_MS = 30_000;

let isEnabled = false;
let pool: Promise<Tinypool> | undefined;

/** For a host that serves requests. A single command, or a test, does each job itself. */
export function useBackgroundThreads(): void {
  isEnabled = true;
}

async function startPool(): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  const filename = pathToFileURL(join(PACKAGE_ROOT, 'out/main/jobs.js')).href;
  return new Tinypool({
    filename,
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: IDLE_MS,
    useAtomics: false,
  });
}

/** Gives up the jobs under way. */
export async function stopBackgroundThreads(): Promise<void> {
  const stopping = pool;
  pool = undefined;
  await (await stopping)?.destroy();
}

export async function inBackground<Input extends unknown[], Result>(
  { name, work }: Job<Input, Result>,
  ...input: Input
): Promise<Result> {
  if (!isEnabled) return work(...input);
  const threads = await (pool ??= startPool());
  const outcome = (await threads.run(input, { name })) as Outcome<Result>;
  if ('result' in outcome) return outcome.result;
  throw new InputError(outcome.refusal, outcome.field);
}

/** The thread's side of `inBackground`. */
export function served<Input extends unknown[], Result>({
  work,
}: Job<Input, Result>): (input: Input) => Promise<Outcome<Result>> {
  return async (input) => {
    try {
      return { result: await work(...input) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { refusal: error.message, field: error.field };
    }
  };
}
