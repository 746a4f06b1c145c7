import { BrowserWindow, dialog, Menu, type MenuItemConstructorOptions } from 'electron';
import { COMMAND, SCREENS, type MenuCommand } from '../service/channel';
import { recentDatabases } from '../service/recent';

const FILTERS = [
  { name: 'PRISM Workbench databases', extensions: ['db'] },
  { name: 'All files', extensions: ['*'] },
];

function send(command: MenuCommand): void {
  BrowserWindow.getAllWindows()[0]?.webContents.send(COMMAND, command);
}

/** The page handles the key itself, as it does in a browser. The menu only shows it. */
function item(
  label: string,
  accelerator: string,
  command: MenuCommand,
): MenuItemConstructorOptions {
  return { label, accelerator, registerAccelerator: false, click: () => send(command) };
}

async function chooseDatabase(create: boolean): Promise<void> {
  const file = create
    ? (
        await dialog.showSaveDialog({
          title: 'New database',
          defaultPath: 'prism.db',
          filters: FILTERS,
        })
      ).filePath
    : (
        await dialog.showOpenDialog({
          title: 'Open a database',
          properties: ['openFile'],
          filters: FILTERS,
        })
      ).filePaths[0];
  if (file) send({ name: 'open-database', file, create });
}

export function setMenu(): void {
  const isMac = process.platform === 'darwin';
  const separator = { type: 'separator' } as const;
  const recent = recentDatabases().map((file) => ({
    label: file.replaceAll('&', '&&'),
    click: () => send({ name: 'open-database', file, create: false }),
  }));
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [
          { label: 'New Run…', accelerator: 'CmdOrCtrl+N', click: () => send({ name: 'new-run' }) },
          separator,
          { label: 'New Database…', click: () => void chooseDatabase(true) },
          {
            label: 'Open Database…',
            accelerator: 'CmdOrCtrl+O',
            click: () => void chooseDatabase(false),
          },
          { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
          separator,
          item('Settings…', 'CmdOrCtrl+,', { name: 'settings' }),
          { role: isMac ? 'close' : 'quit' },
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
            item(screen, `Alt+${index + 1}`, { name: 'go', path: screen.toLowerCase() }),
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
