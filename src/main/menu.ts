import { BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { COMMAND, SCREENS, type MenuCommand } from '../host/channel';
import { recentDatabases } from '../host/recent';
import { chooseDatabase } from './dialogs';
import type { Supervisor } from './supervisor';

function send(command: MenuCommand): void {
  BrowserWindow.getAllWindows()[0]?.webContents.send(COMMAND, command);
}

/**
 * The page handles the key itself, as it does in a browser, and the menu only shows it. On macOS a menu's
 * keys are always live, so there they must not be ones that type or move the caret, as those with Option do.
 */
function item(
  label: string,
  accelerator: string,
  command: MenuCommand,
): MenuItemConstructorOptions {
  return { label, accelerator, registerAccelerator: false, click: () => send(command) };
}

async function openDatabase(create: boolean, current: string): Promise<void> {
  const file = await chooseDatabase(create, current);
  if (file) send({ name: 'open-database', file, create });
}

/** Closes the window, which asks first if a run is playing. The app then quits. */
const QUIT: MenuItemConstructorOptions = {
  label: 'Quit',
  accelerator: 'CmdOrCtrl+Q',
  click: () => BrowserWindow.getAllWindows()[0]?.close(),
};

const MAC_APP_MENU: MenuItemConstructorOptions = {
  role: 'appMenu',
  submenu: [
    { role: 'about' },
    { type: 'separator' },
    { role: 'services' },
    { type: 'separator' },
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    { type: 'separator' },
    QUIT,
  ],
};

export function setMenu(service: Pick<Supervisor, 'database'>): void {
  const isMac = process.platform === 'darwin';
  const separator = { type: 'separator' } as const;
  const recent = recentDatabases().map((file) => ({
    label: file.replaceAll('&', '&&'),
    click: () => send({ name: 'open-database', file, create: false }),
  }));
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [MAC_APP_MENU] : []),
      {
        label: '&File',
        submenu: [
          { label: 'New Run…', accelerator: 'CmdOrCtrl+N', click: () => send({ name: 'new-run' }) },
          separator,
          { label: 'New Database…', click: () => void openDatabase(true, service.database) },
          {
            label: 'Open Database…',
            accelerator: 'CmdOrCtrl+O',
            click: () => void openDatabase(false, service.database),
          },
          { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
          separator,
          item('Settings…', 'CmdOrCtrl+,', { name: 'settings' }),
          isMac ? { role: 'close' } : QUIT,
        ],
      },
      { role: 'editMenu' },
      { role: 'viewMenu' },
      {
        label: '&Go',
        submenu: [
          item('Search and Commands…', 'CmdOrCtrl+K', { name: 'palette' }),
          item('Back', isMac ? 'Cmd+[' : 'Alt+Left', { name: 'back' }),
          item('Forward', isMac ? 'Cmd+]' : 'Alt+Right', { name: 'forward' }),
          separator,
          ...SCREENS.map((screen, index) =>
            item(screen, `${isMac ? 'Cmd' : 'Alt'}+${index + 1}`, {
              name: 'go',
              path: screen.toLowerCase(),
            }),
          ),
        ],
      },
      { role: 'windowMenu' },
      {
        role: 'help',
        submenu: [
          { label: 'Keyboard Shortcuts', click: () => send({ name: 'shortcuts' }) },
          { role: 'about' },
        ],
      },
    ]),
  );
}
