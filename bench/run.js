// Runs a benchmark from its TypeScript source.
//
//   npm run bench:diagnosis [-- PART...]
import { join } from 'node:path';
import { runnerImport } from 'vite';

process.chdir(join(import.meta.dirname, '..'));
/** @type {{ module: typeof import('./diagnosis/index') }} */
const { module } = await runnerImport('./bench/diagnosis/index.ts');
const parts = await module.benchDiagnosis();
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
for (const name of wanted) {
  const part = parts[name];
  if (!part) {
    console.error(`prism: There is no part "${name}". There are ${Object.keys(parts).join(', ')}.`);
    process.exit(2);
  }
  console.log(`\n## ${name}\n${await part()}`);
}
