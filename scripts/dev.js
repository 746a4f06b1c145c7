// Starts electron-vite with hot reload, on the same Electron binary that `npm start` would use.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';

if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  console.error(
    'prism: Hot reload needs a display. Without one, "npm start" serves the workbench for a browser.',
  );
  process.exit(2);
}

// Under plain Node, the package gives its binary's path, and downloads that first if it must.
const electron = String(createRequire(import.meta.url)('electron'));
if (!existsSync(electron)) {
  console.error(`prism: There is no Electron binary at ${electron}.`);
  process.exit(2);
}

// The development build replaces the one that `npm start` opens.
rmSync('out/.built', { force: true });
const flags = process.getuid?.() === 0 ? ['--noSandbox'] : [];
const { status } = spawnSync(
  process.execPath,
  [
    'node_modules/electron-vite/bin/electron-vite.js',
    'dev',
    '--watch',
    ...flags,
    ...process.argv.slice(2),
  ],
  { stdio: 'inherit', env: { ...process.env, ELECTRON_EXEC_PATH: electron } },
);
process.exit(status ?? 1);
