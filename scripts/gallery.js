// Draws a contact sheet of every asset, a view of every room and each apartment from above.
//
//   npm run gallery [-- FOLDER [PATTERN]]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { createServer, runnerImport } from 'vite';

const [folder = 'out/gallery', pattern = ''] = process.argv.slice(2);
/** @type {{ module: typeof import('../src/host/programs') }} */
const { module: programs } = await runnerImport(
  join(import.meta.dirname, '../src/host/programs.ts'),
);
const executablePath = programs.findChromium();
if (!executablePath) {
  console.error('prism: The gallery needs Chromium or Chrome. Set PRISM_BROWSER to its path.');
  process.exit(2);
}

const root = join(import.meta.dirname, 'gallery');
const server = await createServer({
  root,
  configFile: false,
  logLevel: 'warn',
  server: { host: '127.0.0.1' },
});
const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader'] });
try {
  const page = await browser.newPage();
  page.on('pageerror', (error) => console.error(error.message));
  await page.goto((await server.listen()).resolvedUrls?.local[0] ?? '');
  await page.waitForFunction('window.pictures');
  mkdirSync(folder, { recursive: true });
  const names = String(await page.evaluate('Object.keys(pictures).join()')).split(',');
  for (const name of names.filter((each) => new RegExp(pattern).test(each))) {
    const url = String(await page.evaluate(`pictures["${name}"]().toDataURL("image/jpeg", 0.86)`));
    const file = join(folder, `${name}.jpg`);
    writeFileSync(file, url.slice(url.indexOf(',')), 'base64');
    console.log(file);
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
