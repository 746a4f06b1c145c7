// Writes the fixture of today's storage format, if there is none. An existing one is never rewritten.
import { join } from 'node:path';
import { createServer } from 'vite';

process.chdir(join(import.meta.dirname, '..'));
// The service imports some modules only when it needs them, so the loader must outlast the import.
const loader = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { writeFixture } = /** @type {typeof import('./fixtures/write')} */ (
  await loader.ssrLoadModule('./scripts/fixtures/write.ts')
);
console.log(await writeFixture());
await loader.close();
