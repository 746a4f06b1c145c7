import { join } from 'node:path';
import { BrowserWindow, Menu, nativeTheme } from 'electron';
import { PACKAGE_ROOT } from '../authoring/shipped';
import { PAGE_URL } from './security';

export async function createWindow(): Promise<void> {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      { role: 'viewMenu' },
      { role: 'windowMenu' },
    ]),
  );
  const window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 1080,
    minHeight: 680,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#131417' : '#f6f6f7',
    icon: join(PACKAGE_ROOT, 'build/icon.png'),
    webPreferences: {
      preload: join(PACKAGE_ROOT, 'out/preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  await window.loadURL(PAGE_URL);
}
