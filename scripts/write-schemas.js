// Writes the JSON Schemas in `schemas` afresh, from the zod schemas that read the files.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';

process.chdir(join(import.meta.dirname, '..'));
/** @type {{ module: typeof import('./schemas/json-schemas') }} */
const { module } = await runnerImport('./scripts/schemas/json-schemas.ts');
for (const [name, schema] of Object.entries(module.jsonSchemas())) {
  const file = join('schemas', `${name}.schema.json`);
  const options = { ...(await resolveConfig(file)), filepath: file };
  writeFileSync(file, await format(JSON.stringify(schema), options));
}
