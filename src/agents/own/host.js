// Serves one JavaScript or TypeScript probe on a worker thread, with the same lines as host.py.
import { parentPort, workerData } from 'node:worker_threads';

/** @type {unknown} */
const given = workerData;
const { url, name, method } = /** @type {{ url: string, name: string, method: string }} */ (given);

/** @type {(work: () => Promise<unknown>) => Promise<void>} */
async function reply(work) {
  try {
    parentPort?.postMessage(JSON.stringify({ answer: (await work()) ?? null }));
  } catch (error) {
    const lines = String(error instanceof Error ? error.stack : error).split('\n');
    const own = lines.filter((line) => !/data:text|node:internal/.test(line));
    parentPort?.postMessage(JSON.stringify({ error: own.slice(0, 8).join('\n') }));
  }
}

/** @type {(value: unknown, key: string) => unknown} */
const field = (value, key) =>
  (value instanceof Object || typeof value === 'object') && value
    ? Reflect.get(value, key)
    : undefined;

/** @type {() => Promise<(input: unknown) => unknown>} */
async function load() {
  /** @type {unknown} */
  const module = await import(url);
  const chosen = name ? field(module, name) : (field(module, 'default') ?? module);
  const isClass = typeof chosen === 'function' && field(field(chosen, 'prototype'), method);
  /** @type {unknown} */
  const owner = isClass ? Reflect.construct(chosen, []) : chosen;
  const probe = field(owner, method) ?? owner;
  if (typeof probe !== 'function')
    throw new Error(
      `It must export a function "${method}", or by default a function, or a class with that method.`,
    );
  return (input) => /** @type {unknown} */ (Reflect.apply(probe, owner, [input]));
}

await reply(async () => {
  const probe = await load();
  parentPort?.on(
    'message',
    (/** @type {string} */ line) => void reply(() => Promise.resolve(probe(JSON.parse(line)))),
  );
});
