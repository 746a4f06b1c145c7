import { Worker } from 'node:worker_threads';

const WATCHER = `
  const { parentPort, workerData: seconds } = require('node:worker_threads');
  let timer;
  parentPort.on('message', (name) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      require('node:fs').writeSync(2, 'No answer in ' + seconds + ' s: ' + name + '\\n');
      process.kill(process.pid, 'SIGKILL');
    }, seconds * 1000);
  });
`;

/** A loop that never ends can be seen only from another thread, which names its case and ends this process. */
export function startWatchdog(seconds: number): {
  watch: (name: string) => void;
  stop: () => Promise<unknown>;
} {
  const worker = new Worker(WATCHER, { eval: true, workerData: seconds });
  return { watch: (name) => worker.postMessage(name), stop: () => worker.terminate() };
}
