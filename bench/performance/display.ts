import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { hasDisplay } from '../../src/host/programs';

export interface Display extends Disposable {
  /** What a program must have in its environment to open a window on it. */
  readonly env: NodeJS.ProcessEnv;
}

/** The user's own, or else a virtual one. */
export async function openDisplay(): Promise<Display> {
  if (hasDisplay()) return { env: {}, [Symbol.dispose]: () => undefined };
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await Promise.race([
    once(server.stdout, 'data') as Promise<Buffer[]>,
    once(server, 'exit').then(() => []),
  ]).catch(() => []);
  if (!number)
    throw new Error('This part needs a display or Xvfb, which Debian has in the package xvfb.');
  return {
    env: { DISPLAY: `:${number.toString().trim()}` },
    [Symbol.dispose]: () => void server.kill(),
  };
}
