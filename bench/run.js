// Builds a suite of benchmarks as the product is built, and runs all its parts or the named ones.
//
//   node bench/run.js performance|safety|diagnosis|look [PART...]
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

process.chdir(join(import.meta.dirname, '..'));
const [suite = '', ...named] = process.argv.slice(2);
const outDir = join('out/bench', suite);
await build({
  configFile: false,
  logLevel: 'warn',
  build: { ssr: join('bench', suite, 'index.ts'), outDir, target: 'node24' },
});

/** @type {unknown} */
const built = await import(pathToFileURL(join(outDir, 'index.js')).href);
const parts = await /** @type {{ open: () => Promise<import('./suite').Parts> }} */ (built).open();
const unknown = named.find((name) => !Object.hasOwn(parts, name));
if (unknown !== undefined) {
  console.error(
    `prism: There is no part "${unknown}". There are ${Object.keys(parts).join(', ')}.`,
  );
  process.exit(2);
}
for (const name of named.length > 0 ? named : Object.keys(parts))
  console.log(`\n## ${name}\n${await parts[name]?.()}`);
