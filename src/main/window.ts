import { join } from 'node:path';
import { BrowserWindow, nativeTheme } from 'electron';
import { PACKAGE_ROOT } from '../host/paths';
import { saveBounds, savedBounds } from './window-bounds';

export function createWindow(): BrowserWindow {
  const { isMaximised, ...bounds } = savedBounds() ?? {
    width: 1440,
    height: 900,
    isMaximised: false,
  };
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 1080,
    minHeight: 680,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#131417' : '#f6f6f7',
    icon: join(PACKAGE_ROOT, 'build/icon.png'),
    webPreferences: {
      preload: join(PACKAGE_ROOT, 'out/preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
      // By default a script is cached only at its second launch.
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
  if (isMaximised) window.maximize();
  window.on('close', () => saveBounds(window));
  return window;
}
