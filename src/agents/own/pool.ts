/** Runs a user's probe apart from the workbench, so that its crash, its endless loop or its printing harms nothing else. */
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import { startDeadline } from '../../base/deadline';
import { messageOf } from '../../base/errors';
import javascriptHost from './host.js?raw';
import pythonHost from './host.py?raw';
import type { OwnProbe } from './own-probes';

const TIMEOUT_SECONDS = 600;

const replySchema = z.object({ answer: z.unknown().optional(), error: z.string().optional() });

/** One copy of the probe. It answers one request at a time. */
interface Host {
  /** Emits `line` for each reply, and `error` when it is gone. */
  readonly events: EventEmitter;
  send(line: string): void;
  close(): void;
}

export function pythonProgram(): string {
  return process.env.PRISM_PYTHON ?? (process.platform === 'win32' ? 'python' : 'python3');
}

function pythonHostOf({ file, name }: OwnProbe, method: string, events: EventEmitter): Host {
  const python = pythonProgram();
  const child = spawn(python, ['-B', '-u', '-c', pythonHost, file, name ?? '', method], {
    stdio: ['pipe', 'pipe', 'inherit'],
    // The desktop app has no console, so Windows would open one for each copy.
    windowsHide: true,
  });
  createInterface({ input: child.stdout }).on('line', (line) => events.emit('line', line));
  child.on('error', () =>
    events.emit(
      'error',
      new Error(`"${python}" cannot be started. Name your Python in PRISM_PYTHON.`),
    ),
  );
  child.on('close', (status, signal) =>
    events.emit(
      'error',
      new Error(`Its process ended, with ${signal ?? `status ${status ?? ''}`}.`),
    ),
  );
  // A write to a process that has ended is reported by its end.
  child.stdin.on('error', () => undefined);
  return { events, send: (line) => child.stdin.write(`${line}\n`), close: () => child.kill() };
}

function javascriptHostOf({ file, name }: OwnProbe, method: string, events: EventEmitter): Host {
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(javascriptHost)}`), {
    workerData: { url: pathToFileURL(file).href, name: name ?? '', method },
    execArgv: ['--no-warnings'],
    stdout: true,
  });
  worker.stdout.on('data', (text: Buffer) => process.stderr.write(text));
  worker.on('message', (line) => events.emit('line', line));
  worker.on('error', (error) => events.emit('error', error));
  worker.on('exit', () => events.emit('error', new Error('Its thread ended.')));
  return { events, send: (line) => worker.postMessage(line), close: () => void worker.terminate() };
}

/** As many copies of a probe as are asked at once. */
export class ProbePool {
  readonly #probe: OwnProbe;
  readonly #method: string;
  readonly #hosts = new Set<Host>();
  readonly #idle = new Set<Host>();

  constructor(probe: OwnProbe, method: string) {
    this.#probe = probe;
    this.#method = method;
  }

  /** Throws what loading it throws. */
  async warm(signal: AbortSignal): Promise<void> {
    this.#idle.add(await this.#start(signal));
  }

  async ask(input: unknown, signal: AbortSignal): Promise<unknown> {
    const [waiting] = this.#idle;
    if (waiting) this.#idle.delete(waiting);
    const host = waiting ?? (await this.#start(signal));
    host.send(JSON.stringify(input));
    const answer = await this.#reply(host, signal);
    this.#idle.add(host);
    return answer;
  }

  close(): void {
    for (const host of this.#hosts) this.#drop(host);
  }

  #drop(host: Host): void {
    this.#hosts.delete(host);
    this.#idle.delete(host);
    host.close();
  }

  async #start(signal: AbortSignal): Promise<Host> {
    const hostOf = /\.py$/i.test(this.#probe.file) ? pythonHostOf : javascriptHostOf;
    const host = hostOf(this.#probe, this.#method, new EventEmitter());
    host.events.on('error', () => this.#drop(host));
    this.#hosts.add(host);
    await this.#reply(host, signal);
    return host;
  }

  async #reply(host: Host, stop: AbortSignal): Promise<unknown> {
    const deadline = startDeadline(TIMEOUT_SECONDS, stop);
    try {
      const [line] = (await once(host.events, 'line', { signal: deadline.signal })) as unknown[];
      const { answer, error } = replySchema.parse(JSON.parse(String(line)));
      if (error !== undefined) throw new Error(error);
      return answer;
    } catch (error) {
      this.#drop(host);
      stop.throwIfAborted();
      throw new Error(
        deadline.signal.aborted
          ? `It gave no answer within ${TIMEOUT_SECONDS} s.`
          : messageOf(error),
        { cause: error },
      );
    } finally {
      deadline.clear();
    }
  }
}
